#pragma once

#include "core/experiments/record/measures.h"
#include "core/experiments/record/seed_games.h"
#include "core/experiments/statistics/sequential.h"

namespace hexmarch::experiments {

/// One thing that a stop rule waits for.
struct StopTest {
    std::size_t variant = 0;
    std::optional<std::size_t> treatment;  ///< Without one it is about the rule's measure.
    SequentialTest test;
};

/// Applies an outline's stop rule to the seeds in their order, so that a run stops at the same seed
/// however its games were shared out.
class Stopping {
public:
    explicit Stopping(const Outline& outline);

    void add(const SeedGames& seed);
    /// Whether every test has an outcome. Never, without a stop rule.
    bool met() const;
    const std::vector<StopTest>& tests() const { return tests_; }

private:
    std::optional<Estimate> estimate_with(const SeedGames& seed, std::size_t test);

    const Outline& outline_;
    std::optional<Measure> measure_;
    std::vector<StopTest> tests_;
    std::vector<Difference> differences_;  ///< By test.
    Mean mean_;                            ///< For the measure of a single variant.
};

}  // namespace hexmarch::experiments
