#pragma once

#include <compare>
#include <cstdint>

namespace hexmarch {

/// An exact amount with two decimals. Research uses it so that a percentage of a small amount is
/// not rounded to zero.
struct Hundredths {
    std::int64_t count = 0;

    static constexpr Hundredths whole(std::int64_t amount) { return {amount * 100}; }
    friend constexpr auto operator<=>(Hundredths, Hundredths) = default;
};

}  // namespace hexmarch
