#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <ranges>
#include <type_traits>

#include <boost/describe/enumerators.hpp>
#include <boost/mp11/list.hpp>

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

/// An enum with at most 64 values needs one word of bits. Any other type gets 256 bits.
template <class T>
constexpr std::size_t set_capacity() {
    if constexpr (boost::describe::has_describe_enumerators<T>::value) {
        if (boost::mp11::mp_size<boost::describe::describe_enumerators<T>>::value <= 64) return 64;
    }
    return 256;
}

/// A set of one-byte ids or of enum values, which iterates in ascending order.
template <class T>
class Set {
    static_assert(sizeof(T) == 1);
    static constexpr std::size_t capacity = set_capacity<T>();

public:
    using value_type = T;

    class iterator {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;

        constexpr iterator() = default;
        constexpr iterator(const Set* set, std::size_t from) : set_(set), at_(set->next(from)) {}
        constexpr T operator*() const { return T(at_); }
        constexpr iterator& operator++() { return *this = iterator(set_, at_ + 1); }
        constexpr iterator operator++(int) {
            const iterator before = *this;
            ++*this;
            return before;
        }
        constexpr bool operator==(const iterator&) const = default;

    private:
        const Set* set_ = nullptr;
        std::size_t at_ = capacity;
    };

    constexpr Set() = default;
    constexpr Set(std::initializer_list<T> items) {
        for (const T item : items) insert(item);
    }

    constexpr bool contains(T item) const { return (words_[slot(item) / 64] & bit(item)) != 0; }
    constexpr void insert(T item) { words_[slot(item) / 64] |= bit(item); }
    constexpr void erase(T item) { words_[slot(item) / 64] &= ~bit(item); }
    constexpr void set(T item, bool present) { present ? insert(item) : erase(item); }

    constexpr bool empty() const { return *this == Set(); }
    constexpr int size() const {
        int count = 0;
        for (const std::uint64_t word : words_) count += word == 0 ? 0 : std::popcount(word);
        return count;
    }
    constexpr bool contains_all(const Set& other) const { return (other - *this).empty(); }

    constexpr iterator begin() const { return {this, 0}; }
    constexpr iterator end() const { return {this, capacity}; }

    friend constexpr Set operator|(Set a, const Set& b) {
        for (std::size_t i = 0; i < a.words_.size(); ++i) a.words_[i] |= b.words_[i];
        return a;
    }
    friend constexpr Set operator-(Set a, const Set& b) {
        for (std::size_t i = 0; i < a.words_.size(); ++i) a.words_[i] &= ~b.words_[i];
        return a;
    }
    friend constexpr Set operator&(const Set& a, const Set& b) { return a - (a - b); }
    /// Word by word, since comparing the arrays would call `memcmp`.
    constexpr bool operator==(const Set& other) const {
        std::uint64_t differences = 0;
        for (std::size_t i = 0; i < words_.size(); ++i) differences |= words_[i] ^ other.words_[i];
        return differences == 0;
    }

private:
    static constexpr std::size_t slot(T item) { return std::bit_cast<std::uint8_t>(item); }
    static constexpr std::uint64_t bit(T item) { return std::uint64_t{1} << (slot(item) % 64); }

    constexpr std::size_t next(std::size_t from) const {
        for (; from < capacity; from = (from / 64 + 1) * 64) {
            const std::uint64_t rest = words_[from / 64] >> (from % 64);
            if (rest != 0) return from + static_cast<std::size_t>(std::countr_zero(rest));
        }
        return capacity;
    }

    std::array<std::uint64_t, capacity / 64> words_{};
};

}  // namespace hexmarch
