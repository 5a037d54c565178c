#pragma once

#include <cstdint>
#include <string_view>

namespace hexmarch {

/// Folds `value` into `state` so that every input bit affects every output bit (SplitMix64).
constexpr std::uint64_t mix(std::uint64_t state, std::uint64_t value) {
    std::uint64_t z = (state ^ value) + 0x9E3779B97F4A7C15 + (state << 6);
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
}

constexpr std::uint64_t mix(std::uint64_t state, std::string_view text) {
    for (const char c : text) state = mix(state, static_cast<std::uint8_t>(c));
    return mix(state, text.size());
}

/// What a random draw is for. Each purpose has its own numbers, so adding one does not change
/// others.
struct Purpose {
    consteval Purpose(const char* name) : key(mix(0, std::string_view(name))) {}
    std::uint64_t key;
};

/// Random numbers that depend on their key alone, and are the same on every platform.
class Dice {
public:
    /// The key is the seed, the purpose and any further integers: turn, entity, counter.
    template <std::integral... Parts>
    constexpr Dice(std::uint64_t seed, Purpose purpose, Parts... parts)
        : key_(mix(mix(0, seed), purpose.key)) {
        ((key_ = mix(key_, static_cast<std::uint64_t>(parts))), ...);
    }

    constexpr std::uint64_t bits() { return mix(key_, ++drawn_); }

    /// A number in [0, end), for a positive `end`.
    constexpr int below(int end) {
        return static_cast<int>(((bits() >> 32) * static_cast<std::uint64_t>(end)) >> 32);
    }
    /// A number in [low, high].
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool chance(int percent) { return below(100) < percent; }

    /// A random element of a list, which must not be empty.
    constexpr auto pick(const auto& list) {
        return list[static_cast<std::size_t>(below(static_cast<int>(list.size())))];
    }
    /// The same, with each element as likely as its positive `weight` says.
    template <class Weight>
    constexpr auto pick(const auto& list, Weight weight) {
        int total = 0;
        for (const auto& element : list) total += weight(element);
        auto element = list.begin();
        for (int left = below(total); (left -= weight(*element)) >= 0;) ++element;
        return *element;
    }

private:
    std::uint64_t key_;
    std::uint64_t drawn_ = 0;
};

}  // namespace hexmarch
