#pragma once

// Round numbers for the axis of a plot, in the window and in reports alike.

#include <algorithm>
#include <cmath>
#include <limits>

namespace hexmarch {

struct Scale {
    double least = 0;
    double most = 1;
    double step = 1;  ///< Between ticks, one of which is at zero: 1, 2 or 5 times a power of ten.

    /// The digits after the point that the ticks need.
    int decimals() const { return std::max(0, static_cast<int>(-std::floor(std::log10(step)))); }
};

/// The values that an axis has to hold.
class Extent {
public:
    void add(double value) {
        least_ = std::min(least_, value);
        most_ = std::max(most_, value);
        whole_ &= value == std::floor(value);
    }

    /// A scale of at most `steps` steps. Each end that is not zero is padded by `margin` times the
    /// span.
    Scale scale(int steps, double margin) const {
        if (least_ > most_) return {};
        if (least_ == most_) return {least_, least_ + 1};
        const double span = most_ - least_;
        const double finest = span * (1 + margin) / std::max(2, steps);
        const double power = std::pow(10.0, std::floor(std::log10(finest)));
        const double ratio = finest / power;
        const double step = power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
        return {least_ == 0 ? 0 : least_ - span * margin, most_ == 0 ? 0 : most_ + span * margin,
                whole_ ? std::max(1.0, step) : step};
    }

private:
    double least_ = std::numeric_limits<double>::max();
    double most_ = std::numeric_limits<double>::lowest();
    bool whole_ = true;
};

}  // namespace hexmarch
