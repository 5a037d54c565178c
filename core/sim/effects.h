#pragma once

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

/// What a statistic is being worked out for. With a city, the effects of scope local, capital and
/// cities count; without one, those of scope empire and the unit's own.
struct Situation {
    PlayerId player;
    const City* city = nullptr;
    const Unit* unit = nullptr;
    Item item;  ///< What is being built or earned.
    Tile tile;
    /// Circumstances that only the caller knows, such as those of a fight.
    Set<Circumstance> facts;
    std::optional<Occupation> occupation;

    static Situation of(const City& city, Item item = {}) { return {city.owner, &city, {}, item}; }
    static Situation of(const Unit& unit) { return {unit.owner, {}, &unit, {unit.type}}; }
};

bool applies(const Game& game, const ActiveEffect& active, const Situation& situation);

/// Adds the effects on `stat` to a tally: the sums, each times `scale`, then the percentages.
void add_effects(Tally& tally, const Game& game, Stat stat, const Situation& situation,
                 int scale = 1);

/// `base` after the effects on `stat`.
int with_effects(int base, const Game& game, Stat stat, const Situation& situation);

/// Whether an on/off statistic is switched on for the player.
inline bool has_effect(const Game& game, PlayerId player, Stat stat) {
    return with_effects(0, game, stat, {player}) > 0;
}

}  // namespace hexmarch
