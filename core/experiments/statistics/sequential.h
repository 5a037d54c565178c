#pragma once

// Deciding seed by seed whether enough has been played.

#include "core/experiments/design/stop_rule.h"
#include "core/experiments/statistics/estimates.h"

namespace hexmarch::experiments {

/// `passed` and `failed` end a test between bounds, and `narrow` a wait for a width.
HEXMARCH_ENUM(TestOutcome, open, passed, failed, narrow)

/// Wald's sequential probability ratio test with the variance taken from the data, or a wait for a
/// narrow interval. Once it has an outcome it keeps it.
struct SequentialTest {
    TestOutcome outcome = TestOutcome::open;
    Estimate estimate;
    double evidence = 0;  ///< The log-likelihood ratio of the second bound to the first.
    Interval ends;        ///< The evidence at which it fails, and at which it passes.
    /// The seeds that it took, or an estimate of those that it will take; 0 if there is none yet.
    std::int64_t seeds_needed = 0;

    /// Takes the estimate after one more seed. The error rates are split among `tests` tests.
    void update(const StopRule& rule, std::int64_t tests, const Estimate& now);
};

}  // namespace hexmarch::experiments
