#pragma once

#include "core/experiments/design/outline.h"

namespace hexmarch::experiments {

/// The seats that an experiment is about: not idle, and in the game or yet to come into it.
std::vector<PlayerId> playing_seats(const GameState& start);

/// An experiment whose rules have all been checked, from which any of its games can begin.
class Design {
public:
    /// `rules` apply to generated worlds as they would to a file, and `experiment()` then includes
    /// the resulting rules. Refuses a scenario in which there is nothing to play.
    static Result<Design> of(Experiment experiment, const RulesetPtr& rules);

    const Experiment& experiment() const { return experiment_; }
    const Outline& outline() const { return outline_; }

    /// Fails if that seed's world has no room for the players.
    Result<GameState> start_of(GameKey game) const;

private:
    Experiment experiment_;
    Outline outline_;
    std::vector<RulesetPtr> rules_;     ///< By variant, for generated worlds.
    std::vector<GameState> scenarios_;  ///< By variant, otherwise.
};

}  // namespace hexmarch::experiments
