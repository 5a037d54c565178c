#pragma once

// Questions about tiles that the game's rules and the editor both ask.

#include "core/model/game_state.h"

namespace hexmarch {

inline bool is_water(const Ruleset& rules, const Ground& ground) {
    return ground.terrain && rules[ground.terrain].water;
}
inline bool is_land(const Ruleset& rules, const Ground& ground) {
    return ground.terrain && !rules[ground.terrain].water;
}
inline bool is_water(const GameState& state, Tile tile) {
    return state.map.exists(tile) && (*state.rules)[state.map.terrain[tile]].water;
}
inline bool is_land(const GameState& state, Tile tile) {
    return state.map.exists(tile) && !(*state.rules)[state.map.terrain[tile]].water;
}

/// True for void, mountains and ice, where nothing can stand or be built.
inline bool is_impassable(const Ruleset& rules, const Ground& ground) {
    return !ground.terrain || rules.reliefs[ground.relief].impassable ||
           (ground.feature && rules[ground.feature].cover.impassable);
}
inline bool is_natural_wonder(const Ruleset& rules, const Ground& ground) {
    return ground.feature && rules[ground.feature].wonder;
}

inline bool has_ruins(const Ruleset& rules, const Ground& ground) {
    return ground.improvement && rules[ground.improvement].ruins;
}

inline bool is_rough(const Ruleset& rules, const Ground& ground) {
    return rules.reliefs[ground.relief].rough ||
           (ground.feature && rules[ground.feature].cover.rough);
}

/// Whether a city or a camp can stand there.
inline bool is_habitable(const Ruleset& rules, const Ground& ground) {
    return is_land(rules, ground) && !is_impassable(rules, ground) &&
           !is_natural_wonder(rules, ground);
}

/// Whether a unit type can be on this ground at all, whatever techs its owner has. A land unit on
/// water is embarked; a ship needs water or a city.
inline bool can_stand(const Ruleset& rules, UnitTypeId type, const Ground& ground, bool city) {
    return !is_impassable(rules, ground) && (!rules[type].sails || city || is_water(rules, ground));
}

/// A river needs land on both banks.
inline bool can_hold_river(const GameState& state, Edge edge) {
    return is_land(state, edge.tile) &&
           is_land(state, state.grid().neighbour(edge.tile, edge.side));
}

/// `ground` with anything removed that cannot be on its terrain and relief, such as a forest at sea
/// or a farm on a mountain. A tile is well formed if this changes nothing. It is deliberately
/// lenient: the rules for what workers build and what grows where are stricter.
Ground well_formed(const Ruleset& rules, Ground ground);

bool matches(const Habitat& habitat, const Ground& ground);

/// Whether a tile with this ground matches, as `player` sees whose land it is.
bool matches(const GameState& state, const TileFilter& filter, Tile tile, const Ground& ground,
             PlayerId player = {});

/// Whether the improvement, which may be none, makes the resource available.
inline bool brings_in(const Ruleset& rules, ImprovementId works, ResourceId resource) {
    const ImprovementId needed = rules[resource].improvement;
    return works && needed && (works == needed || rules[works].replaces == needed);
}

/// The improvement that a raider could wreck there, if any.
inline ImprovementId works_to_pillage(const Ruleset& rules, const Ground& ground) {
    const ImprovementId works = ground.working_improvement();
    return works && !rules[works].sturdy ? works : ImprovementId();
}

/// What the ground gives a defender in percent, besides the bonus of rough ground.
inline int cover_of(const Ruleset& rules, const Ground& ground) {
    if (!ground.feature && ground.relief == Relief::flat) return rules[ground.terrain].defense;
    const int relief = rules.reliefs[ground.relief].defense;
    if (!ground.feature) return relief;
    const int feature = rules[ground.feature].cover.defense;
    return ground.relief == Relief::flat ? feature : std::max(relief, feature);
}

/// Beside a river, a lake or an oasis.
bool has_fresh_water(const GameState& state, Tile tile);
/// Beside the sea.
bool is_coastal(const GameState& state, Tile tile);

/// The amount of the tile's resource: its own if set, or else the resource's usual amount.
inline int resource_amount(const Ruleset& rules, const Ground& ground) {
    return ground.amount > 0 ? ground.amount : rules[ground.resource].usual_amount;
}

}  // namespace hexmarch
