#include "app/cli/context.h"
#include "app/cli/readable.h"
#include "core/base/encoding.h"
#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/edit/bulk_json.h"
#include "core/model/state_names.h"
#include "core/worldgen/rework.h"

namespace hexmarch::cli {
namespace {

/// The line without the blanks before it; empty if it is a comment.
std::string_view content_of(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t\r"), line.size()));
    return line.starts_with("//") ? std::string_view() : line;
}

/// Ends every line with a line feed, also one that ended with only a carriage return.
std::string with_line_feeds(std::string text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\r' && text[at + 1] != '\n') text[at] = '\n';
    }
    return text;
}

/// Places an error that is about an edit as a whole, and so has no place of its own.
Error on_line(Error error, const std::string& file, int number) {
    if (error.file == file) return error;
    return {std::move(error.cause), file,
            fmt::format("line {}{}{}", number, error.place.empty() ? "" : ", ", error.place)};
}

/// One edit a line, or one JSON list of them. Each has its line as its origin.
Result<Value::List> parse_edits(const std::string& script, const std::string& file) {
    Value::List edits;
    int number = 0;
    for (const auto part : std::views::split(script, '\n')) {
        const std::string_view line = content_of({part.begin(), part.end()});
        ++number;
        if (line.empty()) continue;
        if (edits.empty() && line.starts_with('[')) {
            return parse_json(script, file).map([](Value all) {
                return std::move(*all.as<Value::List>());
            });
        }
        Result<Value> edit = parse_json(line, file, number);
        if (!edit) return failure(edit);
        edits.push_back(*std::move(edit));
    }
    return edits;
}

Result<Edited> apply_line(const GameState& state, const Value& json) {
    if (is_bulk_edit(json)) return apply_bulk_edit(state, json);
    const Result<Edit> edit = worldgen::read_any_edit(state, json);
    return edit ? apply_edit(state, *edit) : failure(edit);
}

class EditCommand final : public Command {
    std::vector<Parameter> parameters() override {
        return {input_file(file_),
                {"EDITS", &edits_, "A file with one edit a line, or - for standard input", true},
                output_file(output_, false)};
    }

    Paths paths() const override {
        return {.inputs = {file_, edits_path()}, .outputs = {{output_, FileKind::scenario}}};
    }

    Result<Reply> run(const Context& context) const override {
        Result<Opened> opened = context.open(file_);
        if (!opened) return failure(opened);
        const std::string name = edits_ == "-" ? "standard input" : edits_;
        const Result<std::string> script = read_file(edits_path());
        if (!script) return failure(script);
        const Result<Value::List> edits = parse_edits(with_line_feeds(utf8_text(*script)), name);
        if (!edits) return failure(edits);

        GameState& state = opened->state;
        Value::List removed;
        for (const Value& json : *edits) {
            const int number = json.origin.line;
            Result<Edited> edited = apply_line(state, json);
            if (!edited) return tl::unexpected(on_line(edited.error(), name, number));
            for (const Casualty& lost : edited->removed) {
                const Tile at = edited->state.grid().has(lost.at) ? lost.at : Tile();
                removed.push_back(Value::object({{"line", number},
                                                 {"what", lost.what},
                                                 {"at", encode(at, StateNames{edited->state})}}));
            }
            state = std::move(edited->state);
        }
        if (const Result<> saved = save_if_asked(state, output_); !saved) return failure(saved);

        Value data = summary(state);
        data["edits"] = edits->size();
        data["removed"] = std::move(removed);
        return Reply{std::move(data)};
    }

    std::string edits_path() const { return edits_ == "-" ? "/dev/stdin" : edits_; }

    std::string file_;
    std::string edits_;
    std::string output_;
};

}  // namespace

std::unique_ptr<Command> edit_command() {
    return std::make_unique<EditCommand>();
}

}  // namespace hexmarch::cli
