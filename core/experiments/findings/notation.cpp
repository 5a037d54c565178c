#include "core/experiments/findings/notation.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace hexmarch::experiments {
namespace {

std::string digits_of(double value, const Estimate& estimate, Notation notation) {
    // A running mean leaves rounding error where the sum is zero.
    if (std::abs(value) < 1e-9) value = 0;
    const double size = std::max(std::abs(estimate.value),
                                 estimate.interval ? estimate.interval->high - estimate.value : 0);
    const int decimals = notation.percent ? 1 : size >= 1000 ? 0 : size >= 100 ? 1 : 2;
    const std::string digits =
        fmt::format("{:.{}f}", std::abs(value) * (notation.percent ? 100 : 1), decimals);
    return (value < 0 ? "−" : value > 0 && notation.difference ? "+" : "") + digits;
}

}  // namespace

std::string Notation::value(const Estimate& estimate) const {
    if (estimate.seeds == 0) return "–";
    return digits_of(estimate.value, estimate, *this) + (!percent     ? ""
                                                         : difference ? " points"
                                                                      : "%");
}

std::string Notation::interval(const Estimate& estimate) const {
    if (!estimate.interval) return {};
    return fmt::format("{} to {}", digits_of(estimate.interval->low, estimate, *this),
                       digits_of(estimate.interval->high, estimate, *this));
}

std::string Notation::operator()(const Estimate& estimate) const {
    return value(estimate) + (estimate.interval ? " (" + interval(estimate) + ")" : "");
}

}  // namespace hexmarch::experiments
