#pragma once

#include <optional>
#include <vector>

#include "core/base/fields.h"
#include "core/rules/requirement.h"

namespace hexmarch {

/// What an effect changes. `docs/modding.md` says what each means.
// clang-format off
HEXMARCH_LONG_ENUM(Stat,
    // A city's yields, then a worked tile's, both in the order of Yield; then its other figures.
    (food, production, gold, science, culture, faith,
     tile_food, tile_production, tile_gold, tile_science, tile_culture, tile_faith,
     growth, food_kept, build_speed, item_cost, gold_price, faith_price, tile_cost, tile_price,
     city_strength, city_attack, new_unit_experience, new_unit_promotion, new_unit_charges,
     citizen_unhappiness, city_unhappiness, conquest_unhappiness, health, calling, building_upkeep,
     standing_building, sea_route, great_person_points, discontent,
     supply, happiness),
    // The empire's
    (policy_cost, policy_cost_per_city, golden_age_length, connection_gold, unit_upkeep,
     road_upkeep, road_cost, luxury_happiness, great_person_gold, camp_gold, raze_speed,
     diffusion_in, diffusion_out, enemy_move_cost, reveal_camps, bridges, approval, acts_of_state,
     religious_pressure, influence_gain, influence_drift, resting_influence),
    // A unit's
    (strength, moves, sight, range, healing, experience, work_speed, upgrade_cost, upkeep, ability,
     promotion, embark, ocean, embarked_moves, landing_cost, move_cost, attacks, flanking,
     withdrawal, aura_strength, aura_healing, dread, trade_gold, plunder, kill_culture, kill_gold,
     kill_science, kill_faith, kill_bounty, kill_healing, kill_capture),
     // Gifts, given once when the effect is gained
    (free_units, free_building, free_techs, free_policies, free_great_people, free_golden_age,
     copy_army, free_map, free_golden_turns, free_gold, free_citizens, free_resource,
     free_culture, free_faith, free_science, free_production, free_sight, free_experience,
     free_influence, stir_discontent, raise_rebels, new_ruler))

HEXMARCH_ENUM(Ability,
    found_city, improve, spread_religion,
    lead, discover_tech, hurry_production, trade_mission, found_religion, bestow,
    ready_when_bought, passage,
    // An effect can grant those from here on.
    ignore_terrain, no_cover, move_after_attack,
    ignore_zones, slowed_by_rough, fords, lands, sets_up, indirect_fire, unshaken, always_heals,
    never_heals, free_pillage, no_pillage, uncapturable, no_conquest, no_attack, attacks_cities_only,
    attacks_water_only, self_destructs)
// clang-format on

/// Sums come first, then all percentages together. `multiply` scales by amount / 100 on its own.
HEXMARCH_ENUM(EffectOp, add, percent, multiply)

/// Where an effect applies. `local` is the city with the building, or the unit with the type or
/// promotion. `cities` is each of the owner's cities. `empire` is the owner, once, and each of its
/// units. `itself` is for the cost and the price of the unit or building that has the effect.
HEXMARCH_ENUM(Scope, local, capital, cities, empire, itself)

HEXMARCH_ENUM(UnitClass, civilian, recon, melee, mounted, ranged, siege, warship)

/// Everything stated must hold. If the effect gives something, `unit`, `building`, `promotion`,
/// `ability` or `resources` names it.
struct Conditions {
    Set<Circumstance> is;
    TerrainId terrain;
    FeatureId feature;
    Set<ResourceId> resources;  ///< Any of these.
    ImprovementId improvement;
    UnitTypeId unit;
    Set<UnitClass> classes;  ///< Any of these.
    BuildingId building;
    PromotionId promotion;
    std::optional<Occupation> occupation;
    int per_citizens = 0;  ///< The amount applies once per this many citizens.
    std::optional<Ability> ability;
    int radius = 1;  ///< Of an aura.
    std::vector<Requirement> all;
    std::vector<Requirement> none;
    /// The amount applies once for each time that this one's measure reaches its `at_least`.
    std::optional<Requirement> per;
    bool operator==(const Conditions&) const = default;
};
HEXMARCH_FIELDS(Conditions, is, terrain, feature, resources, improvement, unit, classes, building,
                promotion, occupation, per_citizens, ability, radius, all, none, per)
HEXMARCH_FIELD(Conditions::radius, .min = 1, .max = 6);
HEXMARCH_FIELD(Conditions::all, .label = "Only if");
HEXMARCH_FIELD(Conditions::none, .label = "Unless");
HEXMARCH_FIELD(Conditions::per, .label = "For each");

struct Effect {
    Stat stat{};
    EffectOp op = EffectOp::add;
    int amount = 0;
    Scope scope = Scope::local;
    Conditions where;
    bool operator==(const Effect&) const = default;
};
HEXMARCH_FIELDS(Effect, stat, op, amount, scope, where)
HEXMARCH_FIELD(Effect::stat, .required = true);
HEXMARCH_FIELD(Effect::amount, .min = -1000, .max = 1000, .required = true);

using Effects = std::vector<Effect>;

constexpr bool can_be_granted(Ability ability) {
    return ability >= Ability::ignore_terrain;
}

constexpr bool is_of_tile(Stat stat) {
    return stat >= Stat::tile_food && stat <= Stat::tile_faith;
}

/// Whether the gift goes to the cities in its scope, and not to the empire.
constexpr bool is_for_cities(Stat gift) {
    return gift == Stat::free_citizens || gift == Stat::free_production ||
           gift == Stat::stir_discontent || gift == Stat::raise_rebels;
}
constexpr bool is_gift(Stat stat) {
    return stat >= Stat::free_units;
}

}  // namespace hexmarch
