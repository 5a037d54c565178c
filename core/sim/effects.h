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

/// Whether the tile meets the conditions on its terrain, feature, improvement and resource.
inline bool fits_tile(const Game& game, const Conditions& where, Tile tile) {
    if (!tile)
        return !where.terrain && !where.feature && !where.improvement && where.resources.empty();
    const Map& map = game.map();
    return (!where.improvement ||
            (where.improvement == map.improvement[tile] && !map.pillaged[tile])) &&
           (!where.terrain || where.terrain == map.terrain[tile]) &&
           (!where.feature || where.feature == map.feature[tile]) &&
           (where.resources.empty() || where.resources.contains(map.resource[tile]));
}
/// Whether all the conditions hold.
bool meets(const Game& game, const Conditions& where, const Situation& in);
/// Whether the effect is in scope, and its conditions hold.
bool applies(const Game& game, const ActiveEffect& active, const Situation& situation);

/// Calls `visit(active, conditional)` for the player's effects on `stat` that are in scope.
template <class Visit>
void for_each_in_scope(const Game& game, Stat stat, const Situation& in, Visit visit) {
    const Holdings& held = game.holdings(in.player);
    if (in.city) {
        held.effects.for_city(stat, in.city->id, in.city->id == held.capital, visit);
    } else {
        held.effects.for_empire(stat, visit);
    }
}

namespace detail {
void add_effects(Tally& tally, const Game& game, Stat stat, const Situation& situation, int scale);
}  // namespace detail

/// Adds the effects on `stat` to a tally: the sums, each times `scale`, then the percentages.
[[gnu::always_inline]] inline void add_effects(Tally& tally, const Game& game, Stat stat,
                                               const Situation& situation, int scale = 1) {
    const EffectIndex& effects = game.holdings(situation.player).effects;
    const Unit* unit = situation.unit;
    if ((situation.city ? effects.has_for_cities(stat) : effects.has_for_empire(stat)) ||
        (unit && !(unit->promotions.empty() && game.type_of(*unit).effects.empty()))) {
        detail::add_effects(tally, game, stat, situation, scale);
    }
}

/// `base` after the effects on `stat`.
inline int with_effects(int base, const Game& game, Stat stat, const Situation& situation) {
    Tally tally(nullptr, "");
    tally.add(base, "");
    add_effects(tally, game, stat, situation);
    return tally.finish();
}

/// Whether an on/off statistic is switched on for the player.
inline bool has_effect(const Game& game, PlayerId player, Stat stat) {
    return with_effects(0, game, stat, {player}) > 0;
}

}  // namespace hexmarch
