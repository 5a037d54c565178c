#pragma once

#include <memory>

namespace hexmarch {

/// An optional value that is kept on the heap: for a large field that is seldom set. Copies share
/// the value, so only `emplace` gives access to change it.
template <class T>
class Boxed {
public:
    Boxed() = default;
    explicit Boxed(T value) : value_(std::make_shared<T>(std::move(value))) {}

    explicit operator bool() const { return value_ != nullptr; }
    const T& operator*() const { return *value_; }
    T& emplace() { return *(value_ = std::make_shared<T>()); }

    bool operator==(const Boxed& other) const {
        return value_ && other.value_ ? *value_ == *other.value_ : value_ == other.value_;
    }

private:
    std::shared_ptr<T> value_;
};

}  // namespace hexmarch
