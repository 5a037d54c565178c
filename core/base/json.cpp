#include "core/base/json.h"

#include <algorithm>
#include <fstream>
#include <set>

#include <nlohmann/json.hpp>

#include "core/base/encoding.h"
#include "core/base/names.h"
#include "core/base/platform/files.h"
#include "core/base/platform/memory.h"

namespace hexmarch {
namespace {

using Json = nlohmann::json;

/// Separates JSON's significant bytes from white space, comments and the contents of strings.
class Lexer {
public:
    bool is_token(char next) {
        const Place before = place_;
        place_ = after(next);
        return before == Place::outside && place_ != Place::slash && next != ' ' && next != '\n' &&
               next != '\r' && next != '\t';
    }

private:
    enum class Place : std::uint8_t { outside, string, escape, slash, line, block, star };

    Place after(char next) const {
        using enum Place;
        switch (place_) {
            case outside: return next == '"' ? string : next == '/' ? slash : outside;
            case string: return next == '"' ? outside : next == '\\' ? escape : string;
            case escape: return string;
            case slash: return next == '/' ? line : next == '*' ? block : outside;
            case line: return next == '\n' || next == '\r' ? outside : line;
            case block: return next == '*' ? star : block;
            case star: return next == '/' ? outside : next == '*' ? star : block;
        }
        return outside;
    }

    Place place_ = Place::outside;
};

bool closes(char token) {
    return token == ']' || token == '}';
}
bool awaits_value(char token) {
    return token == ',' || token == '[' || token == '{';
}

/// Counts values without allocating, so that an oversized document is refused before memory is
/// spent on it.
std::size_t count_values(std::string_view text) {
    std::size_t values = 1;
    Lexer lexer;
    char last = ' ';
    for (const char next : text) {
        if (!lexer.is_token(next)) continue;
        values += awaits_value(std::exchange(last, next)) && !closes(next) ? 1 : 0;
    }
    return values;
}

/// Gives the next piece of a text, and an empty one at its end.
using NextPiece = std::function<std::string_view()>;

constexpr std::size_t piece_size = 1 << 16;

NextPiece pieces_of(std::string_view text) {
    return [text]() mutable {
        const std::string_view piece = text.substr(0, piece_size);
        text.remove_prefix(piece.size());
        return piece;
    };
}

/// Feeds the parser. It holds each comma back until it is known not to be a trailing one, which the
/// parser would reject, and counts lines, which the parser does not report.
class Feed {
public:
    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = const char&;

        Feed* feed = nullptr;

        reference operator*() const { return feed->ready_[feed->at_]; }
        Iterator& operator++() {
            // A number ends only once the parser has read past it, so line breaks are counted one
            // byte late.
            feed->line_ = feed->breaks_ + 1;
            if (feed->ready_[feed->at_++] == '\n') ++feed->breaks_;
            return *this;
        }
        /// Only ever compared with the end iterator.
        bool operator==(const Iterator&) const { return !feed->has_more(); }
    };

    Feed(NextPiece next_piece, int first_line)
        : next_piece_(std::move(next_piece)), lines_before_(first_line - 1) {}

    int line() const { return lines_before_ + line_; }

private:
    bool has_more() {
        if (at_ < ready_.size()) return true;
        ready_.clear();
        at_ = 0;
        const std::string_view piece = next_piece_();
        for (const char next : piece) pass_on(next);
        if (piece.empty() && std::exchange(comma_held_, false)) ready_ += ',';
        return !ready_.empty();
    }

    void pass_on(char next) {
        if (lexer_.is_token(next)) {
            if (comma_held_ && !closes(next)) ready_ += ',';
            comma_held_ = !awaits_value(std::exchange(last_, next)) && next == ',';
            if (comma_held_) next = ' ';
        }
        ready_ += next;
    }

    NextPiece next_piece_;
    int lines_before_;
    Lexer lexer_;
    char last_ = ' ';
    bool comma_held_ = false;
    std::string ready_;
    std::size_t at_ = 0;
    int breaks_ = 0;
    int line_ = 1;
};

class TreeBuilder final : public Json::json_sax_t {
public:
    /// Returns true to discard an item of the list at `key` in the object `so_far`.
    using Offer = std::function<bool(const Value& so_far, std::string_view key, const Value& item)>;

    TreeBuilder(NextPiece text, std::string_view file, Offer offer = {}, int first_line = 1)
        : feed_(std::move(text), first_line),
          file_(std::make_shared<std::string>(file)),
          offer_(std::move(offer)) {}

    Result<Value> parse() && {
        if (Json::sax_parse(Feed::Iterator{&feed_}, Feed::Iterator(), this,
                            Json::input_format_t::json, true, true)) {
            return std::move(root_);
        }
        return tl::unexpected(Error{cause_, *file_, fmt::format("line {}", feed_.line())});
    }

    bool null() override { return put({}); }
    bool boolean(bool flag) override { return put(flag); }
    bool number_integer(std::int64_t number) override { return put(number); }
    bool number_unsigned(std::uint64_t number) override {
        return number > INT64_MAX ? put(static_cast<double>(number)) : put(number);
    }
    bool number_float(double number, const std::string&) override { return put(number); }
    bool string(std::string& text) override { return put(std::move(text)); }
    bool binary(binary_t&) override { return fail("binary data is not JSON"); }
    bool start_object(std::size_t) override { return open(Value::object()); }
    bool start_array(std::size_t) override { return open(Value::List()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        if (!open_.back().keys.insert(name).second) {
            return fail(fmt::format("the key {} appears twice", json_line(name)));
        }
        open_.back().value.as<Value::Object>()->push_back({std::move(name), {}});
        return true;
    }

    bool parse_error(std::size_t, const std::string&, const Json::exception& error) override {
        // Keep only the cause from the library's message, without its code or the raw bytes last
        // read.
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != cause.npos ? dash + 3 : cause.find("] ") + 2);
        if (cause.find("ill-formed UTF-8") != cause.npos) {
            return fail("the text is not UTF-8; save the file with that encoding");
        }
        return fail(fmt::format("not valid JSON: {}", cause.substr(0, cause.find("; last read"))));
    }

private:
    struct Level {
        Value value;
        std::set<std::string> keys;
    };

    bool fail(std::string cause) {
        cause_ = std::move(cause);
        return false;
    }
    bool put(Value value) {
        if (++values_ > max_json_values) {
            return fail(fmt::format("holds more than the limit of {} values", max_json_values));
        }
        if (!value.origin.file) value.origin = {file_, feed_.line()};
        if (open_.empty()) {
            root_ = std::move(value);
        } else if (auto* list = open_.back().value.as<Value::List>()) {
            if (is_taken(value)) {
                values_ = values_kept_;
            } else {
                list->push_back(std::move(value));
            }
        } else {
            open_.back().value.as<Value::Object>()->back().value = std::move(value);
        }
        if (open_.size() <= 2) values_kept_ = values_;
        return true;
    }
    bool is_taken(const Value& item) const {
        const auto* root =
            offer_ && open_.size() == 2 ? open_[0].value.as<Value::Object>() : nullptr;
        return root && offer_(open_[0].value, root->back().key, item);
    }
    bool open(Value container) {
        if (open_.size() == max_json_depth) {
            return fail(
                fmt::format("nested {} deep; the limit is {}", max_json_depth + 1, max_json_depth));
        }
        container.origin = {file_, feed_.line()};
        open_.push_back({std::move(container), {}});
        return true;
    }
    bool close() {
        Value finished = std::move(open_.back().value);
        open_.pop_back();
        return put(std::move(finished));
    }

    Feed feed_;
    std::shared_ptr<const std::string> file_;
    Offer offer_;
    std::vector<Level> open_;
    Value root_;
    std::string cause_;
    int values_ = 0;
    int values_kept_ = 0;
};

std::string quoted(const std::string& text) {
    const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, plain)) return '"' + text + '"';
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Writes the parts of a list or an object through `write`, between the given separators.
template <class Write>
std::string joined(const Value& value, std::string_view first, std::string_view between,
                   std::string_view last, Write write) {
    std::vector<std::string> parts;
    const auto* list = value.as<Value::List>();
    if (list) {
        for (const Value& item : *list) parts.push_back(write(item));
    } else {
        for (const auto& [key, item] : *value.as<Value::Object>()) {
            parts.push_back(quoted(key) + ": " + write(item));
        }
    }
    return fmt::format("{}{}{}{}{}", list ? '[' : '{', first, fmt::join(parts, between), last,
                       list ? ']' : '}');
}

std::string indented(const Value& value, std::size_t depth) {
    constexpr std::size_t width = 80;
    std::string line = json_line(value);
    const auto* list = value.as<Value::List>();
    const bool numbers = list && std::ranges::all_of(*list, [](const Value& item) {
                             return item.as<std::int64_t>() != nullptr;
                         });
    if (line.size() <= width || numbers || !(list || value.as<Value::Object>())) return line;
    const std::string outer = "\n" + std::string(2 * depth, ' ');
    return joined(value, outer + "  ", "," + outer + "  ", outer,
                  [depth](const Value& item) { return indented(item, depth + 1); });
}

}  // namespace

Result<Value> parse_json(std::string_view text, std::string_view file, int first_line) {
    return read_within_memory(file, [&]() -> Result<Value> {
        if (is_utf16(text)) return parse_json(utf8_text(text), file, first_line);
        if (const std::size_t values = count_values(text); values > max_json_values) {
            return tl::unexpected(
                Error{fmt::format("holds {} values; the limit is {}", values, max_json_values),
                      std::string(file)});
        }
        return TreeBuilder(pieces_of(text), file, {}, first_line).parse();
    });
}

Result<Value> stream_json_file(const std::filesystem::path& path, std::string_view list_key,
                               const TakeJsonItem& take) {
    std::ifstream file(path, std::ios::binary);
    // Windows tools write UTF-16, which `read_json_file` converts whole. It also gives the error
    // when nothing can be read.
    if (const int first = file.peek(); first == 0xFF || first == 0xFE || first == EOF) {
        return read_json_file(path);
    }
    std::string piece(piece_size, '\0');
    std::size_t bytes_kept = 0;
    const auto next_piece = [&] {
        const auto size = static_cast<std::size_t>(file.read(piece.data(), piece_size).gcount());
        bytes_kept += size;
        return std::string_view(piece.data(), bytes_kept > max_file_bytes ? 0 : size);
    };
    const auto offer = [&](const Value& so_far, std::string_view key, const Value& item) {
        const bool taken = same_name(key, list_key) && take(so_far, item);
        if (taken) bytes_kept = 0;
        return taken;
    };
    Result<Value> value = read_within_memory(
        path.string(), [&] { return TreeBuilder(next_piece, path.string(), offer).parse(); });
    if (bytes_kept <= max_file_bytes) return value;
    return tl::unexpected(
        Error{fmt::format("has a part past the limit of {} bytes (256 MiB)", max_file_bytes),
              path.string()});
}

Result<Value> read_json_file(const std::filesystem::path& path) {
    return read_file(path).and_then(
        [&](const std::string& text) { return parse_json(text, path.string()); });
}

std::string json_line(const Value& value) {
    if (value.is_null()) return "null";
    if (const auto* flag = value.as<bool>()) return *flag ? "true" : "false";
    if (const auto* number = value.as<std::int64_t>()) return std::to_string(*number);
    if (const auto* number = value.as<double>()) return Json(*number).dump();
    if (const auto* text = value.as<std::string>()) return quoted(*text);
    return joined(value, "", ", ", "", json_line);
}

std::string json_text(const Value& value) {
    return indented(value, 0) + "\n";
}

}  // namespace hexmarch
