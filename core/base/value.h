#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace hexmarch {

/// A JSON value that keeps its keys in order and remembers the file and line it came from, so
/// that a complaint about a merged ruleset still points at the right place.
class Value {
public:
    struct Member;
    using List = std::vector<Value>;
    using Object = std::vector<Member>;

    struct Origin {
        std::shared_ptr<const std::string> file;
        int line = 0;
    };

    Value();
    template <std::integral T>
    Value(T whole);
    Value(double number);
    Value(std::string text);
    Value(std::string_view text);
    Value(const char* text);
    Value(List items);
    Value(Object members);

    Value(const Value&);
    Value(Value&&) noexcept;
    Value& operator=(const Value&);
    Value& operator=(Value&&) noexcept;
    ~Value();

    /// `Value::object({{"turn", 3}, {"name", name}})`
    static Value object(Object members);
    static Value object();

    /// The contents as bool, std::int64_t, double, std::string, List or Object; else null.
    template <class T>
    const T* as() const {
        return std::get_if<T>(&data_);
    }
    template <class T>
    T* as() {
        return std::get_if<T>(&data_);
    }
    bool is_null() const { return data_.index() == 0; }
    /// "a number", "text", "a list" ...
    std::string_view kind_name() const;

    /// The member `key` of an object, or null.
    const Value* find(std::string_view key) const;
    /// The member `key`, added last if missing. Anything but an object becomes one first.
    Value& operator[](std::string_view key);
    void erase(std::string_view key);

    /// Applies a JSON merge patch (RFC 7386): objects merge, null removes, the rest replaces.
    void merge(const Value& patch);
    /// Extends this merge patch so that it also does what `later` does.
    void compose(const Value& later);

    /// Compares contents, not origins.
    bool operator==(const Value& other) const;

    Origin origin;

private:
    std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Object> data_;
};

struct Value::Member {
    std::string key;
    Value value;
    bool operator==(const Member&) const = default;
};

/// The merge patch that turns `before` into `after`, but for the order of keys.
Value patch_between(const Value& before, const Value& after);

// Defined outside the class, because inside it Clang would need the size of Member too early.
template <std::integral T>
Value::Value(T whole)
    : data_(static_cast<std::conditional_t<std::same_as<T, bool>, bool, std::int64_t>>(whole)) {}

}  // namespace hexmarch
