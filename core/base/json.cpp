#include "core/base/json.h"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/memory.h"

namespace hexmarch {
namespace {

using Json = nlohmann::json;

/// What one pass over the text tells before anything is allocated for it.
struct Outline {
    std::size_t values = 1;
    std::vector<std::size_t> trailing_commas;  ///< Which the parser would not take.
};

/// The position of the last byte of the string or comment that starts at `at`; else `at`.
std::size_t end_of_run(std::string_view text, std::size_t at) {
    const std::string_view two = text.substr(at, 2);
    if (two == "//") return std::min(text.find_first_of("\r\n", at), text.size());
    if (two == "/*") return std::min(text.find("*/", at + 2), text.size()) + 1;
    if (text[at] != '"') return at;
    for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
    return at;
}

Outline outline_of(std::string_view text) {
    Outline outline;
    char last = ' ';
    std::size_t comma = text.npos;
    for (std::size_t at = 0; at < text.size(); at = end_of_run(text, at) + 1) {
        const char next = text[at];
        if (next == ' ' || next == '\n' || next == '\r' || next == '\t' || next == '/') continue;
        const bool closes = next == ']' || next == '}';
        const bool due = last == ',' || last == '[' || last == '{';
        if (due && !closes) ++outline.values;
        if (closes && comma != text.npos && outline.values <= max_json_values) {
            outline.trailing_commas.push_back(comma);
        }
        comma = next == ',' && !due ? at : text.npos;
        last = next;
    }
    return outline;
}

/// Feeds the parser and counts the lines that it has reached, which it does not tell.
struct LineCounter {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    std::string_view::const_iterator at;
    int* line;
    int breaks = 0;

    reference operator*() const { return *at; }
    LineCounter& operator++() {
        // A number ends only when the parser has read past it, so a break counts one step late.
        *line = breaks + 1;
        if (*at++ == '\n') ++breaks;
        return *this;
    }
    bool operator==(const LineCounter& other) const { return at == other.at; }
};

class TreeBuilder final : public Json::json_sax_t {
public:
    explicit TreeBuilder(std::string_view file) : file_(std::make_shared<std::string>(file)) {}

    Result<Value> parse(std::string_view text) {
        const LineCounter begin{text.begin(), &line_};
        const LineCounter end{text.end(), &line_};
        if (Json::sax_parse(begin, end, this, Json::input_format_t::json, true, true)) {
            return std::move(root_);
        }
        return tl::unexpected(Error{cause_, *file_, fmt::format("line {}", line_)});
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
        // Of the library's message keep the cause: not its code, nor the raw bytes it last read.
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
        if (!value.origin.file) value.origin = {file_, line_};
        if (open_.empty()) {
            root_ = std::move(value);
        } else if (auto* list = open_.back().value.as<Value::List>()) {
            list->push_back(std::move(value));
        } else {
            open_.back().value.as<Value::Object>()->back().value = std::move(value);
        }
        return true;
    }
    bool open(Value container) {
        if (open_.size() == max_json_depth) {
            return fail(
                fmt::format("nested {} deep; the limit is {}", max_json_depth + 1, max_json_depth));
        }
        container.origin = {file_, line_};
        open_.push_back({std::move(container), {}});
        return true;
    }
    bool close() {
        Value finished = std::move(open_.back().value);
        open_.pop_back();
        return put(std::move(finished));
    }

    std::shared_ptr<const std::string> file_;
    std::vector<Level> open_;
    Value root_;
    std::string cause_;
    int line_ = 1;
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

Result<Value> parse_json(std::string_view text, std::string_view file) {
    return read_within_memory(file, [&]() -> Result<Value> {
        if (is_utf16(text)) return parse_json(utf8_text(text), file);
        const Outline outline = outline_of(text);
        if (outline.values > max_json_values) {
            return tl::unexpected(Error{
                fmt::format("holds {} values; the limit is {}", outline.values, max_json_values),
                std::string(file)});
        }
        if (outline.trailing_commas.empty()) return TreeBuilder(file).parse(text);
        std::string strict(text);
        for (const std::size_t comma : outline.trailing_commas) strict[comma] = ' ';
        return TreeBuilder(file).parse(strict);
    });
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
