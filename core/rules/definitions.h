#pragma once

// What a player can learn, build and adopt. Each `key` is the entry's id in the ruleset.

#include <string>
#include <vector>

#include "core/base/tables.h"
#include "core/rules/effect.h"
#include "core/rules/land.h"

namespace hexmarch {

/// What a player who begins in an era is given. With no cities, that is settlers and a guard.
struct EraStart {
    int cities = 0;
    int capital_size = 1;
    int town_size = 1;
    int capital_rings = 2;  ///< Towns hold two.
    int explored_radius = 7;
    int workers = 0;
    int gold = 0;
    int policies = 0;  ///< For the player to choose.
    bool first_techs = true;
    bool operator==(const EraStart&) const = default;
};
HEXMARCH_FIELDS(EraStart, cities, capital_size, town_size, capital_rings, explored_radius, workers,
                gold, policies, first_techs)
HEXMARCH_FIELD(EraStart::cities, .max = 20);
HEXMARCH_FIELD(EraStart::capital_size, .min = 1, .max = 40);
HEXMARCH_FIELD(EraStart::town_size, .min = 1, .max = 40);
HEXMARCH_FIELD(EraStart::capital_rings, .min = 1, .max = 5);
HEXMARCH_FIELD(EraStart::explored_radius, .max = 30);
HEXMARCH_FIELD(EraStart::workers, .max = 20);
HEXMARCH_FIELD(EraStart::policies, .max = 100);
HEXMARCH_FIELD(EraStart::first_techs, .help = "It knows the era's techs that need no others.");

struct Era {
    std::string key;
    std::string name;
    int order = 1000;
    EraStart start;
    Losses lost;

    Set<TechId> techs_from_here;  ///< Of this era and the later ones.
};
HEXMARCH_FIELDS(Era, name, order, start, lost)
HEXMARCH_FIELD(Era::order, .max = 1'000'000, .help = "Eras follow each other by this number.");

struct Tech {
    std::string key;
    std::string name;
    EraId era;  ///< The rules may leave it out, for the first.
    int cost = 0;
    Set<TechId> needs;
    Effects effects;
    Icon icon;
    Losses lost;
};
HEXMARCH_FIELDS(Tech, name, era, cost, needs, effects, icon, lost)
HEXMARCH_FIELD(Tech::cost, .min = 1, .max = 1'000'000);

/// A name for some unit types, by which effects and promotions can single them out.
struct UnitGroup {
    std::string key;
    std::string name;
};
HEXMARCH_FIELDS(UnitGroup, name)

HEXMARCH_ENUM(Body, troop, person, horse, camel, elephant, chariot, engine, wagon, boat, warship)
HEXMARCH_ENUM(Gear, nothing, club, sword, axe, spear, bow, gun, pick, banner)

/// The parts of a unit's figure on the map. What is left out follows from what the unit can do.
struct UnitModel {
    std::optional<Body> body;
    std::optional<Gear> holds;
    std::optional<bool> shield;
    bool operator==(const UnitModel&) const = default;
};
HEXMARCH_FIELDS(UnitModel, body, holds, shield)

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
    UnitTypeId replaces;     ///< For the barbarians, or for the civilization that it is unique to.
    Set<Ability> abilities;
    Effects effects;
    CivilizationId unique_to;
    Set<UnitGroupId> groups;
    Set<PromotionId> promotions;
    SmallMap<ResourceId, int> uses;
    TechId obsolete;
    int limit = 0;
    bool for_sale = true;
    bool civilized = false;
    Set<ImprovementId> builds;
    Set<ImprovementId> creates;
    Availability available;
    UnitModel model;
    Icon icon;
    Losses lost;

    Set<UnitTypeId> variants;  ///< Those that replace it.
    Set<Stat> stats;           ///< What its effects and its promotions change.

    bool civilian() const { return unit_class == UnitClass::civilian; }
    bool can(Ability ability) const { return abilities.contains(ability); }
};
HEXMARCH_FIELDS(UnitType, name, unit_class, sails, strength, ranged, range, moves, sight, cost,
                faith_cost, upkeep, charges, tech, resource, upgrade, great, barbarian, replaces,
                abilities, effects, unique_to, groups, promotions, uses, obsolete, limit, for_sale,
                civilized, builds, creates, available, model, icon, lost)
HEXMARCH_FIELD(UnitType::cost, .help = "In production. With 0, no city builds it.");
HEXMARCH_FIELD(UnitType::ranged, .max = 1000, .label = "Ranged strength");
HEXMARCH_FIELD(UnitType::faith_cost, .help = "With more than 0, it is bought with faith.");
HEXMARCH_FIELD(UnitType::upgrade, .label = "Upgrades to");
HEXMARCH_FIELD(UnitType::great, .label = "Great person");
HEXMARCH_FIELD(UnitType::barbarian, .help = "Only barbarians raise it.");
HEXMARCH_FIELD(UnitType::civilized, .help = "Barbarians never raise it.");
HEXMARCH_FIELD(UnitType::unique_to, .help = "No other civilization can have it.");
HEXMARCH_FIELD(UnitType::replaces,
               .help = "Its civilization, or the barbarians, get it instead of this one.");
HEXMARCH_FIELD(UnitType::promotions, .help = "Every unit of the type has these.");
HEXMARCH_FIELD(UnitType::uses, .min = 1, .max = 1000, .help = "Further resources that it ties up.");
HEXMARCH_FIELD(UnitType::obsolete, .label = "Obsolete with",
               .help = "Without one, it is obsolete once its upgrade can be built.");
HEXMARCH_FIELD(UnitType::limit, .help = "How many one player can have; 0 for any number.");
HEXMARCH_FIELD(UnitType::builds,
               .help = "If it lists any, it can build these improvements and no others.");
HEXMARCH_FIELD(UnitType::creates, .help = "It can be spent to make one of these at once.");
HEXMARCH_FIELD(UnitType::unit_class, .key = "class");
HEXMARCH_FIELD(UnitType::strength, .max = 1000);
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
    Set<UnitGroupId> groups;  ///< These can earn it too.
    bool needs_any = false;
    Availability available;
    Icon icon;
    Losses lost;

    Set<Stat> stats;  ///< What its effects change.

    bool suits(const UnitType& type) const {
        return classes.contains(type.unit_class) || groups.intersects(type.groups);
    }
};
HEXMARCH_FIELDS(Promotion, name, classes, needs, effects, groups, needs_any, available, icon, lost)
HEXMARCH_FIELD(Promotion::needs_any, .help = "One of the promotions that it needs is enough.");

HEXMARCH_ENUM(Site, coast, river, mountain, holy_city)

/// The models that a building can stand on the map with.
// clang-format off
HEXMARCH_ENUM(BuildingModel, monument, temple_of_artemis, stonehenge, great_library, pyramids,
              mausoleum, statue_of_zeus, great_lighthouse, colossus, hanging_gardens,
              terracotta_army, oracle, parthenon, petra, great_wall, hagia_sophia, borobudur,
              great_mosque_of_djenne, chichen_itza, machu_picchu, angkor_wat, alhambra, notre_dame,
              grand_academy, eternal_forum)
// clang-format on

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
    CivilizationId unique_to;
    BuildingId replaces;
    SmallMap<ResourceId, int> uses;
    TechId obsolete;
    int limit = 0;
    bool buildable = true;
    bool for_sale = true;
    bool automatic = false;
    bool fragile = false;
    Availability available;
    std::optional<BuildingModel> model;
    Icon icon;
    Losses lost;

    Set<BuildingId> variants;  ///< Those that replace it.
};
HEXMARCH_FIELDS(Building, name, cost, upkeep, tech, needs, policy, site, beside, wins, specialists,
                effects, unique_to, replaces, uses, obsolete, limit, buildable, for_sale, automatic,
                fragile, available, model, icon, lost)
HEXMARCH_FIELD(Building::unique_to, .help = "No other civilization can have it.");
HEXMARCH_FIELD(Building::replaces, .help = "Its civilization gets it instead of this one.");
HEXMARCH_FIELD(Building::uses, .min = 1, .max = 1000, .help = "Resources that it ties up.");
HEXMARCH_FIELD(Building::obsolete, .label = "Obsolete with");
HEXMARCH_FIELD(Building::limit, .help = "How many one player can have; 0 for one in each city.");
HEXMARCH_FIELD(Building::buildable, .help = "If not, it can only be given.");
HEXMARCH_FIELD(Building::automatic,
               .help = "A city gets it for nothing as soon as it could build it.");
HEXMARCH_FIELD(Building::fragile, .help = "It is destroyed when its city is taken.");
HEXMARCH_FIELD(
    Building::model,
    .help = "How it stands in its city. Without one, only a wonder shows: as a monument.");
HEXMARCH_FIELD(Building::cost, .min = 1, .max = 100'000);

struct Specialist {
    std::string key;
    std::string name;
    Yields yields;
    UnitTypeId great_person;
    int points = 0;
    Losses lost;
};
HEXMARCH_FIELDS(Specialist, name, yields, great_person, points, lost)

struct Policy {
    std::string key;
    std::string name;
    PolicyId tree;  ///< The policy that opens its tree; none for that policy itself.
    Set<PolicyId> needs;
    /// Granted for free once all the other policies in its tree are adopted.
    bool finisher = false;
    Effects effects;
    Availability available;
    Icon icon;
    Losses lost;
};
HEXMARCH_FIELDS(Policy, name, tree, needs, finisher, effects, available, icon, lost)
HEXMARCH_FIELD(Policy::tree,
               .help = "The policy that opens its tree; none for that policy itself.");
HEXMARCH_FIELD(Policy::finisher, .help = "It comes free with the last of its tree.");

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
    std::string second_color;
    Icon emblem;
    std::vector<std::string> leaders;
    std::vector<TileFilter> starts_near;
    std::vector<TileFilter> starts_away_from;
    Set<TechId> techs;
    Set<PolicyId> policies;
    Losses lost;
};
HEXMARCH_FIELDS(Civilization, name, color, trait, personality, cities, second_color, emblem,
                leaders, starts_near, starts_away_from, techs, policies, lost)
HEXMARCH_FIELD(Civilization::second_color, .label = "Second colour",
               .help = "For what is drawn on its flags and banners.");
HEXMARCH_FIELD(Civilization::leaders, .help = "The names of its rulers, the first ruler's first.");
HEXMARCH_FIELD(Civilization::techs, .label = "First techs",
               .help = "It begins a new world with these.");
HEXMARCH_FIELD(Civilization::policies, .label = "First policies");

/// What sort of player somebody is, and so which rules hold for it.
struct PlayerKind {
    std::string key;
    std::string name;
    bool realm = true;
    bool takes_cities = true;
    bool clears_camps = true;
    bool learns = true;
    bool ransoms = false;
    bool outlaw = false;
    bool minor = false;
    Effects effects;
    Effects for_friends;
    Effects for_ally;
    int unit_rate = 0;
};
HEXMARCH_FIELDS(PlayerKind, name, realm, takes_cities, clears_camps, learns, ransoms, outlaw, minor,
                effects, for_friends, for_ally, unit_rate)
HEXMARCH_FIELD(PlayerKind::minor, .label = "City-state",
               .help = "It founds no second city, cannot win, and is courted with influence.");
HEXMARCH_FIELD(PlayerKind::for_friends,
               .help = "What a city-state gives its friends and its ally.");
HEXMARCH_FIELD(PlayerKind::for_ally, .help = "What it gives its ally besides.");
HEXMARCH_FIELD(PlayerKind::unit_rate, .max = 50,
               .help = "Hundredths of a soldier that a friend gets each turn, and the ally twice.");
HEXMARCH_FIELD(PlayerKind::realm,
               .help =
                   "It has cities, land, gold, techs, effects and diplomacy. Without a realm it "
                   "only moves, fights and pillages, and the AI raids with it.");
HEXMARCH_FIELD(PlayerKind::takes_cities, .help = "If not, it sacks a city that it storms.");
HEXMARCH_FIELD(PlayerKind::clears_camps, .help = "If not, its units can stand in camps.");
HEXMARCH_FIELD(PlayerKind::learns, .help = "Its units gain experience and follow generals.");
HEXMARCH_FIELD(PlayerKind::ransoms, .help = "It holds the civilians that it takes as prisoners.");
HEXMARCH_FIELD(
    PlayerKind::outlaw,
    .help = "It counts as barbarians for effects and experience, and nobody bears it a grudge.");

}  // namespace hexmarch
