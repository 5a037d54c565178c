#pragma once

#include "core/experiments/record/game_result.h"

namespace hexmarch::experiments {

/// The recorded games of one seed, which is the unit of all statistics.
class SeedGames {
public:
    explicit SeedGames(const Outline& outline) : outline_(outline) {}

    /// They must come in the outline's order.
    void add(GameResult game) { games_.push_back(std::move(game)); }
    void clear() { games_.clear(); }

    const std::vector<GameResult>& all() const { return games_; }
    bool whole() const { return std::ssize(games_) == outline_.games_per_seed(); }
    /// A variant's games with that treatment, or with none. Empty unless all of them were played.
    std::span<const GameResult> played(std::size_t variant,
                                       std::optional<std::size_t> treatment = {}) const;

private:
    const Outline& outline_;
    std::vector<GameResult> games_;
};

/// How the treated seats of one seed did, against the same seats in the untreated games.
struct TreatedOutcome {
    double win = 0;
    double untreated_win = 0;
    double score = 0;
    double untreated_score = 0;
    std::int64_t games = 0;
};

/// Nothing unless all of those games were played.
std::optional<TreatedOutcome> treated_outcome(const SeedGames& seed, std::size_t variant,
                                              std::size_t treatment);

}  // namespace hexmarch::experiments
