#pragma once

#include "core/experiments/design/audit.h"
#include "core/experiments/design/outline.h"

namespace hexmarch::experiments {

/// An experiment whose rules have all been checked, from which any of its games can begin.
class Design {
public:
    /// `rules` apply to generated worlds as they would to a file, and `experiment()` then includes
    /// the resulting rules. Refuses a scenario in which there is nothing to play, and any
    /// treatment, rule or measure that does not exist.
    static Result<Design> of(Experiment experiment, const RulesetPtr& rules);

    const Experiment& experiment() const { return experiment_; }
    const Outline& outline() const { return outline_; }
    const RulesetPtr& rules(std::size_t variant) const { return setups_[variant].start.rules; }

    /// Fails if that seed's world has no room for the players.
    Result<GameState> start_of(GameKey game) const;
    /// What an audit gives the seats in that game; nothing in any other game.
    std::vector<DealtEntry> dealt_in(GameKey game) const;

private:
    struct Setup {
        /// The variant's scenario. For generated worlds it is a blank with their rules and seats.
        GameState start;
        RulesetPtr treated_rules;
    };

    Result<> set_up(const GameState& base, const Variant& variant);
    Result<> complete_outline();

    Experiment experiment_;
    Outline outline_;
    std::vector<Setup> setups_;  ///< By variant.
};

}  // namespace hexmarch::experiments
