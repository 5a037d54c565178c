#pragma once

// What a player can learn, build and adopt. Each `key` is the entry's id in the ruleset.

#include <string>
#include <vector>

#include "core/base/tables.h"
#include "core/rules/effect.h"
#include "core/rules/yields.h"

namespace hexmarch {

HEXMARCH_ENUM(Era, ancient, classical, medieval)

struct Tech {
    std::string key;
    std::string name;
    Era era = Era::ancient;
    int cost = 0;
    Set<TechId> needs;
    Effects effects;
};
HEXMARCH_FIELDS(Tech, name, era, cost, needs, effects)
HEXMARCH_FIELD(Tech::cost, .min = 1, .max = 1'000'000);

// clang-format off
HEXMARCH_ENUM(Ability,
    found_city, improve, spread_religion,
    lead, discover_tech, hurry_production, trade_mission, found_religion,
    ignore_terrain, no_cover, move_after_attack, passage)
// clang-format on

struct UnitType {
    std::string key;
    std::string name;
    UnitClass unit_class = UnitClass::civilian;
    bool sails = false;
    int strength = 0;
    int ranged = 0;
    int range = 0;
    int moves = 2;
    int sight = 2;
    int cost = 0;        ///< Production; with 0 no city builds it.
    int faith_cost = 0;  ///< With more than 0 a city of the state religion can buy it with faith.
    int upkeep = 0;
    int charges = 1;  ///< How often it can use the ability that spends it.
    TechId tech;
    ResourceId resource;
    UnitTypeId upgrade;
    bool great = false;
    bool barbarian = false;  ///< Only barbarians raise it.
    UnitTypeId replaces;     ///< The unit type that barbarians raise it instead of.
    Set<Ability> abilities;
    Effects effects;

    bool civilian() const { return unit_class == UnitClass::civilian; }
    bool can(Ability ability) const { return abilities.contains(ability); }
};
HEXMARCH_FIELDS(UnitType, name, unit_class, sails, strength, ranged, range, moves, sight, cost,
                faith_cost, upkeep, charges, tech, resource, upgrade, great, barbarian, replaces,
                abilities, effects)
HEXMARCH_FIELD(UnitType::unit_class, .key = "class");
HEXMARCH_FIELD(UnitType::strength, .max = 1000);
HEXMARCH_FIELD(UnitType::ranged, .max = 1000);
HEXMARCH_FIELD(UnitType::range, .max = 6);
HEXMARCH_FIELD(UnitType::moves, .min = 1, .max = 20);
HEXMARCH_FIELD(UnitType::sight, .min = 1, .max = 6);
HEXMARCH_FIELD(UnitType::charges, .min = 1, .max = 100);

struct Promotion {
    std::string key;
    std::string name;
    Set<UnitClass> classes;  ///< The classes that can earn it; if empty, it can only be granted.
    Set<PromotionId> needs;
    Effects effects;
};
HEXMARCH_FIELDS(Promotion, name, classes, needs, effects)

HEXMARCH_ENUM(Victory, capitals, science, culture, score, objectives)
HEXMARCH_ENUM(Site, coast, river, mountain, holy_city)

/// A building, a wonder or a victory's capstone project.
struct Building {
    std::string key;
    bool wonder = false;  ///< Listed under "wonders": only one is ever built.
    std::string name;
    int cost = 0;
    int upkeep = 0;
    TechId tech;
    BuildingId needs;
    PolicyId policy;
    Set<Site> site;
    TerrainId beside;  ///< The city stands on or next to this terrain.
    std::optional<Victory> wins;
    SmallMap<SpecialistId, int> specialists;  ///< How many of each it employs.
    Effects effects;
};
HEXMARCH_FIELDS(Building, name, cost, upkeep, tech, needs, policy, site, beside, wins, specialists,
                effects)
HEXMARCH_FIELD(Building::cost, .min = 1, .max = 100'000);

struct Specialist {
    std::string key;
    std::string name;
    Yields yields;
    UnitTypeId great_person;
    int points = 0;
};
HEXMARCH_FIELDS(Specialist, name, yields, great_person, points)

struct Policy {
    std::string key;
    std::string name;
    PolicyId tree;  ///< The policy that opens its tree; none for that policy itself.
    Set<PolicyId> needs;
    /// Granted for free once all the other policies in its tree are adopted.
    bool finisher = false;
    Effects effects;
};
HEXMARCH_FIELDS(Policy, name, tree, needs, finisher, effects)

struct Civic {
    std::string key;
    std::string name;
    std::string category;  ///< A player holds at most one civic of each.
    TechId tech;
    /// Players who share this civic get faster diffusion from each other.
    bool membership = false;
    Effects effects;
};
HEXMARCH_FIELDS(Civic, name, category, tech, membership, effects)
HEXMARCH_FIELD(Civic::category, .required = true);

struct Trait {
    std::string key;
    std::string name;
    Effects effects;
};
HEXMARCH_FIELDS(Trait, name, effects)

/// How much the AI cares for each thing, in percent of the usual.
struct Personality {
    std::string key;
    std::string name;
    int expansion = 100;
    int army = 100;
    int aggression = 100;
    int friendliness = 100;
    int science = 100;
    int culture = 100;
    int faith = 100;
    int wonders = 100;
};
HEXMARCH_FIELDS(Personality, name, expansion, army, aggression, friendliness, science, culture,
                faith, wonders)

struct Civilization {
    std::string key;
    std::string name;
    std::string color;
    TraitId trait;
    PersonalityId personality;
    std::vector<std::string> cities;
};
HEXMARCH_FIELDS(Civilization, name, color, trait, personality, cities)

}  // namespace hexmarch
