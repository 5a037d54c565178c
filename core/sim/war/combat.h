#pragma once

// The arithmetic of a fight. Strengths are in hundredths.

#include "core/base/breakdown.h"
#include "core/sim/knowledge.h"
#include "core/sim/plan.h"

namespace hexmarch {

/// One attack: by a unit standing on `from`, or by a city, against a city or else the soldier
/// on the target tile.
struct Fight {
    const Unit* unit = nullptr;
    const City* city = nullptr;
    Tile from;
    Tile target;
};

struct FightBreakdown {
    Breakdown attack;
    Breakdown defense;
};

int city_strength(const Game& game, const City& city, Breakdown* why = nullptr);

/// The strength with which a unit would hold its tile against nobody in particular.
int standing_strength(const Game& game, const Unit& unit, Breakdown* why = nullptr);

/// Forecasts a fight. The target must be in `known`'s sight, and supporting units that it cannot
/// see are not counted.
Forecast forecast_fight(const Game& game, const Knowledge& known, const Fight& fight,
                        FightBreakdown* why = nullptr);

/// The damage of one blow. `roll` is in hundredths; `health` is the dealer's, in percent.
int damage(const CombatRules& rules, int roll, int strength, int against, int health);

/// The damage dealt and taken for two rolls of the dice.
std::pair<int, int> blows(const Game& game, const Fight& fight, const Forecast& odds,
                          int attack_roll, int defense_roll);

}  // namespace hexmarch
