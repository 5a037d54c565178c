#pragma once

#include <optional>
#include <vector>

#include "core/base/fields.h"
#include "core/rules/ids.h"

namespace hexmarch {

/// What an effect changes. `docs/modding.md` says what each means.
// clang-format off
HEXMARCH_LONG_ENUM(Stat,
    // A city's yields, then a worked tile's, both in the order of Yield; then its other figures.
    (food, production, gold, science, culture, faith,
     tile_food, tile_production, tile_gold, tile_science, tile_culture, tile_faith,
     growth, food_kept, build_speed, tile_cost, city_strength, city_attack, new_unit_experience,
     new_unit_promotion, new_unit_charges, citizen_unhappiness, health, calling,
     great_person_points, happiness),
    // The empire's
    (policy_cost_per_city, golden_age_length, connection_gold, unit_upkeep, great_person_gold,
     diffusion_in, diffusion_out, enemy_move_cost, reveal_camps, embark, bridges, approval,
     acts_of_state),
    // A unit's
    (strength, moves, sight, range, healing, experience, work_speed, upgrade_cost, kill_culture,
     kill_gold,
     // Gifts, given once when the effect is gained
     free_units, free_building, free_techs, free_policies, free_great_people, free_golden_age,
     copy_army))
// clang-format on

/// Sums come first, then all percentages together. `multiply` scales by amount / 100 on its own.
HEXMARCH_ENUM(EffectOp, add, percent, multiply)

/// Where an effect applies. `local` is the city with the building, or the unit with the type or
/// promotion. `cities` is each of the owner's cities. `empire` is the owner, once, and each of its
/// units.
HEXMARCH_ENUM(Scope, local, capital, cities, empire)

HEXMARCH_ENUM(UnitClass, civilian, recon, melee, mounted, ranged, siege, warship)

HEXMARCH_ENUM(Occupation, farmers, artisans, merchants, soldiers, clergy)

/// A condition that may be true at the moment when a statistic is calculated.
// clang-format off
HEXMARCH_ENUM(Circumstance,
    water, fresh_water, river, featureless,                        // of a tile
    garrisoned, connected, holy,                                   // of a city
    state_religion,                                                // of a player
    for_building, for_wonder, for_unit,                            // of what is being built
    attacking, defending, against_city, against_barbarians, against_mounted, against_wounded,
    rough_ground, open_ground, beside_friend, at_home)             // of a fight
// clang-format on

/// Everything stated must hold. For a gift, `unit`, `building` or `promotion` names what is given.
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
    bool operator==(const Conditions&) const = default;
};
HEXMARCH_FIELDS(Conditions, is, terrain, feature, resources, improvement, unit, classes, building,
                promotion, occupation, per_citizens)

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

constexpr bool is_gift(Stat stat) {
    return stat >= Stat::free_units;
}

}  // namespace hexmarch
