#pragma once

// Verdicts that stay true however many comparisons a table has, and however often it is read while
// it fills in.

#include <string_view>

#include "core/experiments/statistics/estimates.h"

namespace hexmarch::experiments {

struct Scrutiny {
    std::int64_t comparisons = 1;
    /// The part of the planned seeds that has been played. Nothing if a stop rule ends the run.
    std::optional<double> progress = 1;
    /// The most that the table ever shows a false verdict.
    double error = 0.05;
};

/// The estimate with its verdict against `reference`.
Estimate judged(Estimate estimate, double reference, const Scrutiny& scrutiny);

/// The same for a share. Far from a half its interval is lopsided, and tells too little about the
/// chance of so large a gap, so this also tries the exact binomial test with a seed as one trial.
Estimate judged_share(Estimate share, double fair, const Scrutiny& scrutiny);

/// "higher", "lower" or empty.
std::string_view verdict_key(Judgement verdict);

/// How many seeds a new run would need to give a verdict four times in five, if the estimate's
/// distance from zero were the truth. Nothing without an interval, or if there is no distance.
std::optional<std::int64_t> seeds_for_verdict(const Estimate& estimate, Scrutiny scrutiny);

}  // namespace hexmarch::experiments
