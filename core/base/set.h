#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <vector>

#include <boost/describe/enumerators.hpp>
#include <boost/mp11/list.hpp>

#include "core/base/id.h"

namespace hexmarch {
namespace detail {

/// The bits of a set with a small, known range.
template <std::size_t Count>
class FixedWords {
public:
    static constexpr std::size_t inline_words = Count;

    static constexpr std::size_t size() { return Count; }
    static constexpr bool has_grown() { return false; }
    constexpr std::uint64_t operator[](std::size_t i) const { return words_[i]; }
    constexpr void put(std::size_t i, std::uint64_t word) { words_[i] = word; }

private:
    std::array<std::uint64_t, Count> words_{};
};

/// The bits of a set of rules' entries. Those of an ordinary table need no allocation.
class GrowingWords {
public:
    static constexpr std::size_t inline_words = 3;

    GrowingWords() = default;
    GrowingWords(const GrowingWords& other)
        : first_(other.first_), rest_(other.rest_ ? other.copy_of_rest() : nullptr) {}
    GrowingWords(GrowingWords&&) noexcept = default;
    GrowingWords& operator=(const GrowingWords& other) { return *this = GrowingWords(other); }
    GrowingWords& operator=(GrowingWords&&) noexcept = default;
    ~GrowingWords() = default;

    std::size_t size() const { return rest_ ? inline_words + rest_->size() : inline_words; }
    bool has_grown() const { return rest_ != nullptr; }
    /// Zero beyond the size.
    std::uint64_t operator[](std::size_t i) const {
        if (i < inline_words) return first_[i];
        return i < size() ? (*rest_)[i - inline_words] : 0;
    }
    void put(std::size_t i, std::uint64_t word) {
        if (i < inline_words) {
            first_[i] = word;
        } else if (word != 0 || i < size()) {
            put_in_rest(i - inline_words, word);
        }
    }

private:
    using Rest = std::vector<std::uint64_t>;

    [[gnu::noinline]] std::unique_ptr<Rest> copy_of_rest() const {
        return std::make_unique<Rest>(*rest_);
    }
    [[gnu::noinline]] void put_in_rest(std::size_t i, std::uint64_t word) {
        if (!rest_) rest_ = std::make_unique<Rest>();
        rest_->resize(std::max(rest_->size(), i + 1));
        (*rest_)[i] = word;
    }

    std::array<std::uint64_t, inline_words> first_{};
    std::unique_ptr<Rest> rest_;
};

template <class T>
constexpr std::size_t words_of_one_byte() {
    if constexpr (boost::describe::has_describe_enumerators<T>::value) {
        if (boost::mp11::mp_size<boost::describe::describe_enumerators<T>>::value <= 64) return 1;
    }
    return 4;
}

}  // namespace detail

/// A set of ids or of enum values, which iterates in ascending order.
template <class T>
class Set {
    static_assert(sizeof(T) <= 2);
    using Words =
        std::conditional_t<sizeof(T) == 1, detail::FixedWords<detail::words_of_one_byte<T>()>,
                           detail::GrowingWords>;
    static constexpr std::size_t past_the_end = std::numeric_limits<std::size_t>::max();

public:
    using value_type = T;

    class iterator {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;

        constexpr iterator() = default;
        constexpr iterator(const Set* set, std::size_t at) : set_(set), at_(at) {}
        constexpr T operator*() const { return T(at_); }
        constexpr iterator& operator++() { return *this = iterator(set_, set_->next(at_ + 1)); }
        constexpr iterator operator++(int) {
            const iterator before = *this;
            ++*this;
            return before;
        }
        constexpr bool operator==(const iterator&) const = default;

    private:
        const Set* set_ = nullptr;
        std::size_t at_ = past_the_end;
    };

    constexpr Set() = default;
    constexpr Set(std::initializer_list<T> items) {
        for (const T item : items) insert(item);
    }

    constexpr bool contains(T item) const { return (words_[word(item)] & bit(item)) != 0; }
    constexpr void insert(T item) { words_.put(word(item), words_[word(item)] | bit(item)); }
    constexpr void erase(T item) { words_.put(word(item), words_[word(item)] & ~bit(item)); }
    constexpr void set(T item, bool present) { present ? insert(item) : erase(item); }

    constexpr bool empty() const { return !intersects(*this); }
    constexpr int size() const {
        int count = 0;
        for (std::size_t i = 0; i < words_.size(); ++i) {
            count += words_[i] == 0 ? 0 : std::popcount(words_[i]);
        }
        return count;
    }
    constexpr bool contains_all(const Set& other) const {
        return !any_bit(other, [](std::uint64_t a, std::uint64_t b) { return ~a & b; });
    }
    constexpr bool intersects(const Set& other) const { return any_bit(other, std::bit_and()); }

    constexpr iterator begin() const { return {this, next(0)}; }
    constexpr iterator end() const { return {this, past_the_end}; }

    friend constexpr Set operator|(Set a, const Set& b) {
        for (std::size_t i = 0; i < b.words_.size(); ++i)
            a.words_.put(i, a.words_[i] | b.words_[i]);
        return a;
    }
    friend constexpr Set operator-(Set a, const Set& b) {
        for (std::size_t i = 0; i < b.words_.size(); ++i)
            a.words_.put(i, a.words_[i] & ~b.words_[i]);
        return a;
    }
    friend constexpr Set operator&(Set a, const Set& b) {
        for (std::size_t i = 0; i < a.words_.size(); ++i)
            a.words_.put(i, a.words_[i] & b.words_[i]);
        return a;
    }
    constexpr bool operator==(const Set& other) const { return !any_bit(other, std::bit_xor()); }

private:
    static constexpr std::size_t slot(T item) {
        return std::bit_cast<std::conditional_t<sizeof(T) == 1, std::uint8_t, std::uint16_t>>(item);
    }
    static constexpr std::size_t word(T item) { return slot(item) / 64; }
    static constexpr std::uint64_t bit(T item) { return std::uint64_t{1} << (slot(item) % 64); }

    template <class Combine>
    constexpr bool any_bit(const Set& other, Combine combine) const {
        if (words_.has_grown() || other.words_.has_grown()) return any_grown_bit(other, combine);
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < Words::inline_words; ++i)
            bits |= combine(words_[i], other.words_[i]);
        return bits != 0;
    }
    template <class Combine>
    [[gnu::noinline]] constexpr bool any_grown_bit(const Set& other, Combine combine) const {
        for (std::size_t i = 0; i < std::max(words_.size(), other.words_.size()); ++i) {
            if (combine(words_[i], other.words_[i]) != 0) return true;
        }
        return false;
    }

    constexpr std::size_t next(std::size_t from) const {
        for (; from / 64 < words_.size(); from = (from / 64 + 1) * 64) {
            const std::uint64_t rest = words_[from / 64] >> (from % 64);
            if (rest != 0) return from + static_cast<std::size_t>(std::countr_zero(rest));
        }
        return past_the_end;
    }

    Words words_;
};

}  // namespace hexmarch
