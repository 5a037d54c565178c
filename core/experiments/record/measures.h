#pragma once

#include "core/experiments/record/game_result.h"
#include "core/experiments/statistics/estimates.h"

namespace hexmarch::experiments {

/// A number that each game gives, and by which variants are compared.
struct Measure {
    std::string key;  ///< Its column in games.csv.
    std::string title;
    bool yes_or_no = false;  ///< Its mean is then a share.
    Interval possible;
    std::int64_t GameResult::*value = nullptr;  ///< Null for one from the per-turn series.
    std::size_t series = 0;

    /// With ties, "the leader wins" is the probability of that if they were broken at random.
    double of(const GameResult& game) const;
    double mean_of(std::span<const GameResult> games) const;
};

/// The standard measures, then the outline's own.
std::vector<Measure> measures_of(const Outline& outline);

}  // namespace hexmarch::experiments
