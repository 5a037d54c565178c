#include "core/base/cursor.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"

namespace hexmarch {

template <class T>
const T& Cursor::expect(std::string_view wanted) const {
    const T* found = value_->as<T>();
    if (!found) fail("expected {}, found {}", wanted, value_->kind_name());
    return *found;
}

bool Cursor::boolean() const {
    return expect<bool>("true or false");
}

std::int64_t Cursor::integer(std::int64_t min, std::int64_t max) const {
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
    const auto it = std::ranges::find(known, text());
    if (it == known.end()) fail("{}", unknown_name(noun, text(), known));
    return static_cast<std::size_t>(it - known.begin());
}

void Cursor::allow_only(std::span<const std::string_view> known) const {
    for (const Value::Member& member : members()) {
        if (std::ranges::find(known, member.key) == known.end()) {
            (*this)[member.key].fail("{}", unknown_name("key", member.key, known));
        }
    }
}

bool Cursor::has(std::string_view key) const {
    return value_->find(key) != nullptr;
}

Cursor Cursor::operator[](std::string_view key) const {
    const auto it = std::ranges::find(members(), key, &Value::Member::key);
    if (it == members().end()) fail("the key \"{}\" is missing", key);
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
