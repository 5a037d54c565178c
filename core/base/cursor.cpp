#include "core/base/cursor.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/base/names.h"
#include "core/base/text.h"

namespace hexmarch {
namespace {

/// The number that a string value spells in full; null if the value is not such a string.
Value number_in_quotes(const Cursor& at) {
    const auto* quoted = at.value().as<std::string>();
    if (!quoted) return {};
    std::string_view text = *quoted;
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    if (text.starts_with('+')) text.remove_prefix(1);
    const auto spells = [&](auto& number) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        return error == std::errc() && end == text.data() + text.size();
    };
    if (std::int64_t whole = 0; spells(whole)) return whole;

    constexpr std::size_t longest = 30;
    const bool digits =
        text.size() <= longest && text.find_first_not_of("-0123456789., ") == text.npos;
    const std::size_t mark = text.find_first_of("., ");
    if (digits && mark != text.npos &&
        (text[mark] != '.' || (text.size() == mark + 4 && !text.starts_with('0')))) {
        at.fail("\"{}\" could mean two numbers; write it without quotes, as 1500 or 1.5", text);
    }
    if (double real = 0; spells(real) && std::isfinite(real)) return real;
    return {};
}

/// The position of `word` among `known`, spelled exactly or else as `same_name` allows.
std::size_t position_of(const Cursor& at, std::string_view noun, std::string_view word,
                        std::span<const std::string_view> known) {
    auto it = std::ranges::find(known, word);
    if (it == known.end()) {
        const auto alike = [&](std::string_view name) { return same_name(name, word); };
        it = std::ranges::find_if(known, alike);
        if (it == known.end()) at.fail("{}", unknown_name(noun, word, known));
        if (const auto other = std::find_if(it + 1, known.end(), alike); other != known.end()) {
            at.fail(R"(this {} could be "{}" or "{}")", noun, *it, *other);
        }
    }
    return static_cast<std::size_t>(it - known.begin());
}

}  // namespace

template <class T>
const T& Cursor::expect(std::string_view wanted) const {
    const T* found = value_->as<T>();
    if (!found) fail("expected {}, found {}", wanted, value_->kind_name());
    return *found;
}

bool Cursor::boolean() const {
    if (const auto* word = value_->as<std::string>()) {
        if (same_name(*word, "true") || same_name(*word, "false")) return same_name(*word, "true");
    }
    return expect<bool>("true or false");
}

std::int64_t Cursor::integer(std::int64_t min, std::int64_t max) const {
    if (const Value plain = number_in_quotes(*this); !plain.is_null()) {
        return holding(plain).integer(min, max);
    }
    // Other programs write whole numbers as 3.0 or 1e3.
    if (const auto* real = value_->as<double>(); real && *real == std::floor(*real)) {
        constexpr double exact_limit = 9e15;
        if (std::abs(*real) > exact_limit)
            fail("{} is outside the range {} to {}", *real, min, max);
        return holding(static_cast<std::int64_t>(*real)).integer(min, max);
    }
    const std::int64_t found = expect<std::int64_t>("a whole number");
    if (found < min || found > max) fail("{} is outside the range {} to {}", found, min, max);
    return found;
}

double Cursor::number(double min, double max) const {
    if (const Value plain = number_in_quotes(*this); !plain.is_null()) {
        return holding(plain).number(min, max);
    }
    const auto* whole = value_->as<std::int64_t>();
    const double found = whole ? static_cast<double>(*whole) : expect<double>("a number");
    if (found < min || found > max) fail("{} is outside the range {} to {}", found, min, max);
    return found;
}

const std::string& Cursor::text() const {
    return expect<std::string>("text");
}

const Value::List& Cursor::list() const {
    return expect<Value::List>("a list");
}

const Value::Object& Cursor::members() const {
    return expect<Value::Object>("an object");
}

std::size_t Cursor::choice(std::string_view noun, std::span<const std::string_view> known) const {
    return position_of(*this, noun, text(), known);
}

void Cursor::allow_only(std::span<const std::string_view> known) const {
    for (const Value::Member& member : members()) {
        if (std::ranges::find(known, member.key) != known.end()) continue;
        const Cursor at = (*this)[member.key];
        const std::string_view key = known[position_of(at, "key", member.key, known)];
        if (find_member(*value_, key) != &member) at.fail("the key \"{}\" appears twice", key);
    }
}

bool Cursor::has(std::string_view key) const {
    return find_member(*value_, key) != nullptr;
}

Cursor Cursor::operator[](std::string_view key) const {
    members();
    const Value::Member* it = find_member(*value_, key);
    if (!it) fail("the key \"{}\" is missing", key);
    Cursor child(it->value, it->key);
    child.parent_ = this;
    return child;
}

Cursor Cursor::operator[](std::size_t index) const {
    if (index >= list().size())
        fail("expected at least {}", counted(index + 1, "entry", "entries"));
    Cursor child(list()[index]);
    child.parent_ = this;
    child.index_ = index;
    return child;
}

Cursor Cursor::holding(const Value& other) const {
    Cursor stand_in(other);
    stand_in.parent_ = this;
    stand_in.index_ = std::string_view::npos;
    return stand_in;
}

std::string Cursor::path() const {
    if (!parent_) return std::string(key_);
    std::string above = parent_->path();
    if (index_ == std::string_view::npos) return above;
    if (parent_->value_->as<Value::List>()) return fmt::format("{}[{}]", above, index_);
    return above.empty() ? std::string(key_) : fmt::format("{}.{}", above, key_);
}

Error Cursor::error(std::string cause) const {
    const Cursor* known = this;
    while (!known->value_->origin.file && known->parent_) known = known->parent_;
    const auto& [file, line] = known->value_->origin;
    std::string place = path();
    if (line > 0) place = fmt::format("line {}{}{}", line, place.empty() ? "" : ", ", place);
    return {std::move(cause), file ? *file : "", std::move(place)};
}

}  // namespace hexmarch
