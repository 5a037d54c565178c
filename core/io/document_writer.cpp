#include "core/io/document_writer.h"

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/io/file_names.h"

namespace hexmarch {

void DocumentWriter::write(Output output, const Fill& fill) {
    DocumentWriter writer(std::move(output));
    writer.nest('{', '}', fill);
    writer.output_(writer.pending_ + '\n');
}

void DocumentWriter::put_format(std::string_view format) {
    put("format", format);
    put("version", format_version);
}

void DocumentWriter::put(std::string_view key, const Value& value, int levels) {
    begin_key(key);
    lay_out(value, levels);
}

void DocumentWriter::put_object(std::string_view key, const Fill& fill) {
    begin_key(key);
    nest('{', '}', fill);
}

void DocumentWriter::put_list(std::string_view key, const Fill& fill) {
    begin_key(key);
    nest('[', ']', fill);
}

void DocumentWriter::add(const Value& item, int levels) {
    begin_line();
    lay_out(item, levels);
}

void DocumentWriter::begin_line() {
    constexpr std::size_t piece_bytes = std::size_t{64} << 10;
    if (pending_.size() > piece_bytes) output_(std::exchange(pending_, {}));
    pending_.append(std::exchange(empty_, false) ? "\n" : ",\n").append(2 * depth_, ' ');
}

void DocumentWriter::begin_key(std::string_view key) {
    begin_line();
    pending_.append(json_line(key)).append(": ");
}

void DocumentWriter::lay_out(const Value& value, int levels) {
    if (const auto* list = value.as<Value::List>(); list && levels > 0) {
        nest('[', ']', [&](DocumentWriter&) {
            for (const Value& item : *list) add(item, levels - 1);
        });
    } else if (const auto* members = value.as<Value::Object>(); members && levels > 0) {
        nest('{', '}', [&](DocumentWriter&) {
            for (const Value::Member& member : *members) put(member.key, member.value, levels - 1);
        });
    } else {
        pending_ += json_line(value);
    }
}

void DocumentWriter::nest(char opening, char closing, const Fill& fill) {
    pending_ += opening;
    empty_ = true;
    ++depth_;
    fill(*this);
    --depth_;
    if (!std::exchange(empty_, false)) pending_.append("\n").append(2 * depth_, ' ');
    pending_ += closing;
}

std::string document_text(const DocumentWriter::Fill& fill) {
    std::string text;
    DocumentWriter::write([&](std::string_view piece) { text += piece; }, fill);
    return text;
}

Result<> write_document(const std::filesystem::path& path, SizeLimit limit,
                        const DocumentWriter::Fill& fill) {
    return write_file_in_pieces(path, [&](const AppendBytes& append) {
        std::size_t bytes = 0;
        const auto output = [&](std::string_view piece) {
            bytes += piece.size();
            if (limit == SizeLimit::max_file_bytes && bytes > max_file_bytes) {
                throw ReadFailure{
                    {fmt::format("would be past the limit of {} bytes", max_file_bytes),
                     path.string()}};
            }
            or_fail(append(piece));
        };
        return catching([&] { DocumentWriter::write(output, fill); });
    });
}

}  // namespace hexmarch
