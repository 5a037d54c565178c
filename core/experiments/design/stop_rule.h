#pragma once

#include "core/base/cursor.h"
#include "core/base/fields.h"

namespace hexmarch::experiments {

/// When a run has played enough: a sequential test between two `bounds`, or else a `width`.
struct StopRule {
    /// What is watched: each variant's paired difference in this measure, or its mean if there is
    /// one variant. If empty, each treatment's gain in win share.
    std::string measure;
    std::vector<double> bounds;
    double alpha = 0.05;  ///< The most that something no better than the first bound passes.
    double beta = 0.05;   ///< The most that something as good as the second bound fails.
    double width = 0;     ///< Of the 95% interval, from end to end.
    bool operator==(const StopRule&) const = default;
};
HEXMARCH_FIELDS(StopRule, measure, bounds, alpha, beta, width)

/// Throws `ReadFailure` unless the rule, which was read at the cursor, makes sense.
void check_stop_rule(const StopRule& rule, const Cursor& at);

}  // namespace hexmarch::experiments
