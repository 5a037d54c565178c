#pragma once

// Each struct lists its fields once. Saving, loading, hashing, comparing and the window's forms
// all walk that list, so a new field reaches every one of them.

#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

#include <boost/describe.hpp>
#include <boost/mp11.hpp>

#define HEXMARCH_FIELDS(Type, ...) BOOST_DESCRIBE_STRUCT(Type, (), (__VA_ARGS__))

/// Inside one alternative of a variant: gives its "type" in files and lists its fields.
#define HEXMARCH_KIND(Type, name, ...)             \
    static constexpr std::string_view kind = name; \
    bool operator==(const Type&) const = default;  \
    BOOST_DESCRIBE_CLASS(Type, (), (__VA_ARGS__), (), ())

/// Says more about one field: `HEXMARCH_FIELD(Unit::hp, .min = 1, .max = 100);`
// NOLINTBEGIN(bugprone-macro-parentheses): &(A::b) is no pointer to a member.
#define HEXMARCH_FIELD(member, ...)                  \
    template <>                                      \
    inline constexpr FieldInfo field_info<&member> { \
        __VA_ARGS__                                  \
    }
// NOLINTEND(bugprone-macro-parentheses)

/// A one-byte enum whose values can be listed and named.
#define HEXMARCH_ENUM(Type, ...) BOOST_DEFINE_FIXED_ENUM_CLASS(Type, std::uint8_t, __VA_ARGS__)

/// The same for more values. Boost.Describe takes at most 52 at a time, so there are four lists.
#define HEXMARCH_LONG_ENUM(Type, first, second, third, fourth) \
    enum class Type : std::uint8_t {                           \
        HEXMARCH_LIST first,                                   \
        HEXMARCH_LIST second,                                  \
        HEXMARCH_LIST third,                                   \
        HEXMARCH_LIST fourth                                   \
    };                                                         \
    BOOST_DESCRIBE_ENUM_BEGIN(Type)                            \
    HEXMARCH_ENTRIES(Type, HEXMARCH_LIST first)                \
    HEXMARCH_ENTRIES(Type, HEXMARCH_LIST second)               \
    HEXMARCH_ENTRIES(Type, HEXMARCH_LIST third)                \
    HEXMARCH_ENTRIES(Type, HEXMARCH_LIST fourth) BOOST_DESCRIBE_ENUM_END(Type)
#define HEXMARCH_LIST(...) __VA_ARGS__
#define HEXMARCH_ENTRIES(Type, ...) \
    BOOST_DESCRIBE_PP_FOR_EACH(BOOST_DESCRIBE_ENUM_ENTRY, Type, __VA_ARGS__)

namespace hexmarch {

struct FieldInfo {
    std::int64_t min = 0;  ///< The range holds for a number and for each number in a container.
    std::int64_t max = 10'000;
    std::string_view key;    ///< The name in files, if it differs from the member's name.
    std::string_view label;  ///< The name in forms, if the key is not suitable.
    std::string_view help;
    bool required = false;  ///< A file must state it.
    bool internal = false;  ///< The game's own bookkeeping: saved, but in no form.
    int since = 1;          ///< The file format version that added the field.
};

/// The top of the range for treasuries and stores: far above play, and far below overflow.
inline constexpr int max_store = 100'000'000;

template <auto Member>
inline constexpr FieldInfo field_info{};

template <class T>
concept Described = boost::describe::has_describe_members<T>::value;

/// Calls `visit(info, member_pointer)` for each field of `T`, with `info.key` filled in.
template <Described T, class Visit>
constexpr void for_each_field(Visit&& visit) {
    using Members = boost::describe::describe_members<T, boost::describe::mod_public>;
    boost::mp11::mp_for_each<Members>([&]<class Member>(Member) {
        FieldInfo info = field_info<Member::pointer>;
        if (info.key.empty()) info.key = Member::name;
        visit(std::as_const(info), Member::pointer);
    });
}

template <class E>
concept DescribedEnum = boost::describe::has_describe_enumerators<E>::value;

template <DescribedEnum E>
inline constexpr auto enum_names = []<template <class...> class List, class... D>(List<D...>) {
    return std::array<std::string_view, sizeof...(D)>{D::name...};
}(boost::describe::describe_enumerators<E>());

template <DescribedEnum E>
inline constexpr auto enum_values = []<template <class...> class List, class... D>(List<D...>) {
    return std::array<E, sizeof...(D)>{D::value...};
}(boost::describe::describe_enumerators<E>());

template <DescribedEnum E>
constexpr std::size_t index_of(E value) {
    return static_cast<std::size_t>(value);
}

template <DescribedEnum E>
constexpr std::string_view key_of(E value) {
    return enum_names<E>[index_of(value)];
}

/// Whether `T` is `Template<...>`.
template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Args>
inline constexpr bool is_a<Template<Args...>, Template> = true;

/// One visitor made of several lambdas.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace hexmarch
