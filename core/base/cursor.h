#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/base/result.h"
#include "core/base/value.h"

namespace hexmarch {

/// Thrown by a cursor and caught by `catching`, so it never escapes a reader.
struct ReadFailure {
    Error error;
};

/// A place in a JSON document. It gives the value there in the type wanted, or fails with the
/// file, line and path. A cursor refers to its parent, so it must not outlive it.
class Cursor {
public:
    explicit Cursor(const Value& root, std::string_view name = {}) : value_(&root), key_(name) {}

    const Value& value() const { return *value_; }

    bool boolean() const;
    std::int64_t integer(std::int64_t min, std::int64_t max) const;
    double number(double min, double max) const;
    const std::string& text() const;
    const Value::List& list() const;
    const Value::Object& members() const;

    /// The position of this text among `known`; `noun` says what they are.
    std::size_t choice(std::string_view noun, std::span<const std::string_view> known) const;
    /// Fails at the first key of this object that is not in `known`.
    void allow_only(std::span<const std::string_view> known) const;

    bool has(std::string_view key) const;
    /// The member `key`, which must exist.
    Cursor operator[](std::string_view key) const;
    Cursor operator[](std::size_t index) const;
    /// A cursor with the same path but the value `other`. Used to read an object's key as a value.
    Cursor holding(const Value& other) const;

    Error error(std::string cause) const;
    template <class... Args>
    [[noreturn]] void fail(fmt::format_string<Args...> cause, Args&&... args) const {
        throw ReadFailure{error(fmt::format(cause, std::forward<Args>(args)...))};
    }

private:
    template <class T>
    const T& expect(std::string_view wanted) const;
    std::string path() const;

    const Value* value_;
    const Cursor* parent_ = nullptr;
    std::string_view key_;
    std::size_t index_ = 0;
};

/// Returns the result's value, or throws its error as a `ReadFailure`. For use inside a reader.
template <class T>
T or_fail(Result<T> result) {
    if (!result) throw ReadFailure{std::move(result.error())};
    if constexpr (!std::is_void_v<T>) return *std::move(result);
}

/// Runs a reader built on cursors and returns what it returns, or its failure.
template <class Read>
auto catching(Read&& read) -> Result<decltype(read())> {
    try {
        if constexpr (std::is_void_v<decltype(read())>) {
            read();
            return {};
        } else {
            return read();
        }
    } catch (ReadFailure& failure) {
        return tl::unexpected(std::move(failure.error));
    }
}

}  // namespace hexmarch
