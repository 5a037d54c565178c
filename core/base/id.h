#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <ranges>
#include <type_traits>

namespace hexmarch {

/// A number that names one thing of kind `Tag`. A default-made id names nothing and tests false.
template <class Tag, class Rep>
struct Id {
    using tag = Tag;
    static constexpr Rep none = std::numeric_limits<Rep>::max();

    Rep value = none;

    constexpr Id() = default;
    constexpr explicit Id(std::integral auto number) : value(static_cast<Rep>(number)) {}

    constexpr explicit operator bool() const { return value != none; }
    constexpr std::size_t index() const { return static_cast<std::size_t>(value); }
    friend constexpr auto operator<=>(Id, Id) = default;
    friend constexpr std::size_t hash_value(Id id) { return id.index(); }
};

template <class T>
concept AnyId = std::same_as<T, Id<typename T::tag, decltype(T::value)>>;

/// The ids from `first` up to, but without, `end`.
template <AnyId I>
constexpr auto id_range(std::size_t first, std::size_t end) {
    return std::views::iota(static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end)) |
           std::views::transform([](std::uint32_t index) { return I(index); });
}

}  // namespace hexmarch
