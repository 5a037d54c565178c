#pragma once

#include "core/base/breakdown.h"
#include "core/sim/requirements.h"

namespace hexmarch {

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
/// The same for an effect that gives something, whose other conditions only name the gift.
bool holds_besides_subject(const Game& game, const Conditions& where, const Situation& in);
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

/// The effect's amount in this situation, where it counts once for each of something.
int amount_of(const Game& game, const Effect& effect, const Situation& in);

using VisitEffect = std::function<void(const Effect&, std::string_view source)>;
/// Visits the effects on `stat` that apply, the unit's own among them.
void for_each_effect(const Game& game, Stat stat, const Situation& in, const VisitEffect& visit);

/// Adds what an item does to its own cost or price, or an improvement to its own tile.
void add_own_effects(Tally& tally, const Game& game, const Effects& own, Stat stat,
                     const Situation& in, std::string_view source);

namespace detail {
/// Never inlined, since a flattened caller would take in every rule that a requirement can ask
/// about.
[[gnu::noinline]] void add_effects(Tally& tally, const Game& game, Stat stat,
                                   const Situation& situation, int scale);
}  // namespace detail

/// Adds the effects on `stat` to a tally: the sums, each times `scale`, then the percentages.
[[gnu::always_inline]] inline void add_effects(Tally& tally, const Game& game, Stat stat,
                                               const Situation& situation, int scale = 1) {
    const EffectIndex& effects = game.holdings(situation.player).effects;
    const Unit* unit = situation.unit;
    if ((situation.city ? effects.has_for_cities(stat) : effects.has_for_empire(stat)) ||
        (unit && (game.type_of(*unit).stats.contains(stat) ||
                  (!unit->promotions.empty() && game.rules().stats_in_use.contains(stat))))) {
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

/// The sum of the effects on one of a unit's statistics.
inline int bonus_of(const Game& game, const Unit& unit, Stat stat) {
    return game.rules().stats_in_use.contains(stat)
               ? with_effects(0, game, stat, Situation::of(unit))
               : 0;
}

/// By its type, or by an effect.
inline bool has_ability(const Game& game, const Unit& unit, Ability ability) {
    if (game.type_of(unit).can(ability)) return true;
    if (!game.rules().granted_abilities.contains(ability)) return false;
    Situation situation = Situation::of(unit);
    situation.ability = ability;
    return with_effects(0, game, Stat::ability, situation) > 0;
}

/// Whether an on/off statistic is switched on for the player.
inline bool has_effect(const Game& game, PlayerId player, Stat stat) {
    return with_effects(0, game, stat, {player}) > 0;
}

}  // namespace hexmarch
