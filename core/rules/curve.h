#pragma once

#include <algorithm>
#include <vector>

#include "core/rules/constants.h"

namespace hexmarch {

/// A curve worked out once, in integers, so that every platform gets the same costs.
class CurveTable {
public:
    CurveTable() = default;
    CurveTable(const Curve& curve, int steps, int percent = 100);

    /// Past the last step the curve stays level.
    int operator[](int step) const {
        return values_[std::min(static_cast<std::size_t>(step), values_.size() - 1)];
    }

private:
    std::vector<int> values_;
};

}  // namespace hexmarch
