#pragma once

#include <string>

#include "core/experiments/statistics/estimates.h"

namespace hexmarch::experiments {

/// How a number is put in words.
struct Notation {
    bool percent = false;
    /// A difference is written with a sign, and in points instead of percent.
    bool difference = false;

    /// "5.22", "31.0%", "−0.74" or "+4.2 points"; a dash for no value.
    std::string value(const Estimate& estimate) const;
    /// "4.90 to 5.54"; empty if there is none.
    std::string interval(const Estimate& estimate) const;
    /// Both, the interval in brackets.
    std::string operator()(const Estimate& estimate) const;
};

inline constexpr Notation as_percent{.percent = true};
inline constexpr Notation as_points{.percent = true, .difference = true};
inline constexpr Notation as_difference{.difference = true};

}  // namespace hexmarch::experiments
