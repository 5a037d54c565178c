#include "core/model/land.h"

namespace hexmarch {
namespace {

bool has_trait(const GameState& state, TileTrait trait, Tile tile, const Ground& ground,
               PlayerId player) {
    const Ruleset& rules = *state.rules;
    const bool owned = player && ground.owner;
    switch (trait) {
        case TileTrait::land: return is_land(rules, ground);
        case TileTrait::water: return is_water(rules, ground);
        case TileTrait::coastal: return is_land(rules, ground) && is_coastal(state, tile);
        case TileTrait::river: return state.map.beside_river(tile);
        case TileTrait::fresh_water: return has_fresh_water(state, tile);
        case TileTrait::rough: return is_rough(rules, ground);
        case TileTrait::open: return !is_rough(rules, ground);
        case TileTrait::featureless: return !ground.feature && ground.relief == Relief::flat;
        case TileTrait::improved: return static_cast<bool>(ground.working_improvement());
        case TileTrait::unimproved: return !ground.working_improvement();
        case TileTrait::own: return owned && state.team_of(ground.owner) == state.team_of(player);
        case TileTrait::abroad:
            return !owned || state.team_of(ground.owner) != state.team_of(player);
        case TileTrait::enemy:
            return owned && state.at_war(state.team_of(ground.owner), state.team_of(player));
    }
    return false;
}

}  // namespace

Ground well_formed(const Ruleset& rules, Ground ground) {
    if (!ground.terrain) return {};
    const bool water = is_water(rules, ground);
    if (water) ground.relief = Relief::flat;
    if (ground.feature && rules[ground.feature].water != water) ground.feature = {};
    if (ground.resource && rules[ground.resource].water != water) ground.resource = {};
    if (is_natural_wonder(rules, ground)) {
        ground.relief = Relief::flat;
        ground.resource = {};
    }
    if (!ground.resource) ground.amount = 0;

    const auto fits = [&](ImprovementId id) {
        return id && rules[id].water == water && !is_impassable(rules, ground) &&
               !is_natural_wonder(rules, ground);
    };
    if (!fits(ground.improvement) || ground.improvement == rules.road ||
        rules[ground.improvement].clearing)
        ground.improvement = {};
    if (!ground.improvement) ground.pillaged = false;
    if (!fits(rules.road)) ground.road = Road::none;
    if (!fits(ground.project)) ground.project = {};
    if (!ground.project) ground.progress = 0;
    if (ground.owner == barbarians) ground.owner = {};
    return ground;
}

bool matches(const Habitat& habitat, const Ground& ground) {
    if (ground.feature) return habitat.features.contains(ground.feature);
    if (ground.relief == Relief::flat) return habitat.terrains.contains(ground.terrain);
    return ground.relief == Relief::hill && habitat.hills;
}

bool matches(const GameState& state, const TileFilter& filter, Tile tile, const Ground& ground,
             PlayerId player) {
    const auto allows = [](const auto& listed, auto value) {
        return listed.contains(value) || listed.empty();
    };
    return ground.terrain && allows(filter.terrains, ground.terrain) &&
           allows(filter.reliefs, ground.relief) && allows(filter.features, ground.feature) &&
           allows(filter.resources, ground.resource) &&
           allows(filter.improvements, ground.working_improvement()) &&
           std::ranges::all_of(filter.is, [&](TileTrait trait) {
               return has_trait(state, trait, tile, ground, player);
           });
}

bool has_fresh_water(const GameState& state, Tile tile) {
    const Ruleset& rules = *state.rules;
    const auto fresh = [&](Tile near) {
        if (!state.map.exists(near)) return false;
        const FeatureId feature = state.map.feature[near];
        return rules[state.map.terrain[near]].fresh_water ||
               (feature && rules[feature].fresh_water);
    };
    return state.map.beside_river(tile) || fresh(tile) ||
           std::ranges::any_of(state.grid().neighbours(tile), fresh);
}

bool is_coastal(const GameState& state, Tile tile) {
    return std::ranges::any_of(state.grid().neighbours(tile), [&](Tile near) {
        return is_water(state, near) && !(*state.rules)[state.map.terrain[near]].fresh_water;
    });
}

}  // namespace hexmarch
