#pragma once

#include "core/lab/outline.h"

namespace hexmarch::lab {

/// An experiment whose rules have all been checked, from which any of its games can begin.
class Design {
public:
    /// `rules` are those that a generated world's variants change; a scenario has its own.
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

}  // namespace hexmarch::lab
