#pragma once

// One fight of the combat bench: two armies on a small board that is alike everywhere.

#include <string>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch::experiments {

HEXMARCH_ENUM(BattleGround, open, hills, cover, water)

struct Battlefield {
    BattleGround kind{};
    std::string name;  ///< "Grassland", "Forest"
    Ground ground;
};

/// Those that the ruleset has, each made of the first terrain or feature that suits.
std::vector<Battlefield> battlefields_of(const Ruleset& rules);

struct Army {
    UnitTypeId type;
    int count = 0;
};

/// The two armies, of 8 to 14 units together, whose costs are most nearly equal. Both types must
/// have a cost.
std::pair<Army, Army> armies_of_equal_cost(const Ruleset& rules, UnitTypeId a, UnitTypeId b);

/// The rules without what an empire adds to a fight: barbarians, generals, unhappiness and
/// shortages.
Result<RulesetPtr> battle_rules(const RulesetPtr& rules);

inline constexpr int battle_turns = 30;

/// Plays until an army is gone or `battle_turns` are over; `first` moves first. The seed decides
/// the dice and how far apart they start. Gives the share of `second` that was destroyed, less the
/// share of `first`.
double fight_battle(const RulesetPtr& rules, const Ground& ground, Army first, Army second,
                    int seed);

}  // namespace hexmarch::experiments
