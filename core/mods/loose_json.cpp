#include "core/mods/loose_json.h"

#include "core/base/cursor.h"
#include "core/base/encoding.h"
#include "core/base/json.h"
#include "core/rules/ids.h"

namespace hexmarch::mods {
namespace {

class LooseParser {
public:
    LooseParser(std::string_view text, const std::string& file)
        : rest_(text), file_(std::make_shared<std::string>(file)) {}

    Value whole() {
        skip_blanks();
        if (rest_.empty()) return Value::List();
        Value root = value(0);
        skip_blanks();
        if (!rest_.empty()) fail(line_, "there is more after the closing bracket");
        return root;
    }

private:
    [[noreturn]] void fail(int line, std::string cause) const {
        throw ReadFailure{{std::move(cause), *file_, fmt::format("line {}", line)}};
    }
    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        line_ += static_cast<int>(std::ranges::count(taken, '\n'));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// Commas count as blanks.
    void skip_blanks() {
        for (;;) {
            take(rest_.find_first_not_of(" \t\r\n,"));
            if (rest_.starts_with("//")) {
                take(rest_.find('\n'));
            } else if (rest_.starts_with("/*")) {
                const std::size_t end = rest_.find("*/", 2);
                if (end == rest_.npos) fail(line_, "this comment is never closed");
                take(end + 2);
            } else {
                return;
            }
        }
    }

    /// Takes the closing bracket, if that comes next.
    bool closes(char bracket, int opened) {
        skip_blanks();
        if (rest_.empty())
            fail(opened,
                 fmt::format("this is never closed: the file ends before its \"{}\"", bracket));
        return rest_.front() == bracket && !take(1).empty();
    }

    Value value(int depth) {
        if (depth > max_json_depth)
            fail(line_, fmt::format("nested past the limit of {}", max_json_depth));
        if (++values_ > max_json_values)
            fail(line_, fmt::format("more than the limit of {} values", max_json_values));
        const int line = line_;
        Value found = rest_.starts_with('{')   ? object(depth)
                      : rest_.starts_with('[') ? list(depth)
                      : rest_.starts_with('"') ? Value(quoted())
                                               : bare();
        found.origin = {file_, line};
        return found;
    }

    Value list(int depth) {
        const int opened = line_;
        take(1);
        Value::List items;
        while (!closes(']', opened)) items.push_back(value(depth + 1));
        return items;
    }

    Value object(int depth) {
        const int opened = line_;
        take(1);
        Value members = Value::object();
        while (!closes('}', opened)) {
            const int line = line_;
            const std::string key = rest_.starts_with('"') ? quoted() : std::string(word(":"));
            skip_blanks();
            if (take(1) != ":")
                fail(line, fmt::format("expected a colon after \"{:.40}\"; is a quote or a bracket "
                                       "missing before it?",
                                       key));
            if (members.as<Value::Object>()->size() > max_table_entries)
                fail(opened, "this has too many keys");
            skip_blanks();
            members[key] = value(depth + 1);
        }
        return members;
    }

    std::string quoted() {
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != '"') end += rest_[end] == '\\' ? 2 : 1;
        const int line = line_;
        if (end >= rest_.size()) fail(line, "this text has no closing quote");
        std::string text;
        for (const char letter : take(end + 1)) {
            text += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
        if (std::ranges::all_of(
                text, [](char c) { return c != '\\' && static_cast<unsigned char>(c) < 0x80; })) {
            return text.substr(1, text.size() - 2);
        }
        const Result<Value> strict = parse_json(text, {});
        if (!strict) fail(line, strict.error().cause);
        return *strict->as<std::string>();
    }

    std::string_view word(std::string_view more_ends) {
        const std::size_t end =
            std::min({rest_.find_first_of(std::string(",{}[]\"\r\n") += more_ends), rest_.size()});
        std::string_view text = rest_.substr(0, end);
        text = text.substr(0, std::min(text.find("//"), text.find("/*")));
        text = text.substr(0, text.find_last_not_of(" \t") + 1);
        if (text.empty()) {
            fail(line_, rest_.empty() ? "the file ends too soon"
                                      : fmt::format("unexpected \"{}\"", rest_.front()));
        }
        return take(text.size());
    }

    Value bare() {
        const std::string_view text = word(":");
        const Result<Value> plain = parse_json(text, {});
        return plain ? *plain : Value(text);
    }

    std::string_view rest_;
    std::shared_ptr<const std::string> file_;
    int line_ = 1;
    int values_ = 0;
};

}  // namespace

Result<Value> parse_loose_json(std::string_view bytes, const std::string& file) {
    const std::string text = utf8_text(bytes);
    return catching([&] { return LooseParser(text, file).whole(); });
}

}  // namespace hexmarch::mods
