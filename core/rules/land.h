#pragma once

// What a tile can be made of. Each `key` is the entry's id in the ruleset.

#include <string>

#include "core/base/tables.h"
#include "core/rules/effect.h"
#include "core/rules/icon.h"
#include "core/rules/yields.h"

namespace hexmarch {

/// What an imported entry could do in its own game and cannot here, a sentence for each.
using Losses = std::vector<std::string>;

/// The kinds of water and of climate that the generator tells apart.
HEXMARCH_ENUM(Biome, deep_sea, shallows, lake, moist, dry, arid, cold, frozen)

struct Terrain {
    std::string key;
    std::string name;
    std::string symbol;  ///< Its letter in a scenario's map rows. It may have none.
    std::string color;   ///< "#rrggbb"
    bool water = false;
    bool deep = false;  ///< Only a unit with the statistic `ocean` can enter it.
    bool fresh_water = false;
    Yields yields;
    int defense = 0;
    Set<Biome> biomes;
    Losses lost;
};
HEXMARCH_FIELDS(Terrain, name, symbol, color, water, deep, fresh_water, yields, defense, biomes,
                lost)
HEXMARCH_FIELD(Terrain::symbol, .help = "The letter that stands for it in a saved map.");
HEXMARCH_FIELD(Terrain::deep, .help = "Only units that can cross the ocean enter it.");
HEXMARCH_FIELD(Terrain::defense, .min = -100, .max = 1000,
               .help = "Percent, for a defender on bare, flat ground.");
HEXMARCH_FIELD(Terrain::biomes, .help = "Where the generator lays it.");

/// What a relief or a feature does to the ground beneath it.
struct Cover {
    Yields yields;
    bool replaces_yields = false;  ///< If false, the yields add to the terrain's.
    int move_cost = 1;
    int height = 0;  ///< For lines of sight.
    bool rough = false;
    bool impassable = false;
    int defense = 0;
    bool operator==(const Cover&) const = default;
};
HEXMARCH_FIELDS(Cover, yields, replaces_yields, move_cost, height, rough, impassable, defense)
HEXMARCH_FIELD(Cover::defense, .min = -100, .max = 1000,
               .help = "Percent, besides that of rough ground.");
HEXMARCH_FIELD(Cover::move_cost, .min = 1, .max = 10);

struct Reliefs {
    Cover flat;
    Cover hill;
    Cover mountain;

    const Cover& operator[](Relief relief) const {
        return relief == Relief::flat ? flat : relief == Relief::hill ? hill : mountain;
    }
};
HEXMARCH_FIELDS(Reliefs, flat, hill, mountain)

/// How a feature is drawn, and in what weather the generator grows it.
HEXMARCH_ENUM(Growth, scrub, forest, jungle, marsh, oasis, flood_plains, ice)

/// The models that a natural wonder can be drawn with.
// clang-format off
HEXMARCH_ENUM(NaturalModel, peak, volcano, mesa, crater, geyser, falls, reef, rock, salt_flat,
              grove)
// clang-format on

/// A feature of the land, or a natural wonder.
struct Feature {
    std::string key;
    std::string name;
    Cover cover;
    bool water = false;
    bool fresh_water = false;
    Set<TerrainId> terrains;  ///< Where it grows by nature; a designer may put it elsewhere.
    TechId cleared_with;      ///< None if it cannot be cleared.
    int clear_turns = 0;
    int clear_production = 0;
    Growth growth = Growth::scrub;
    Losses lost;
    NaturalModel model = NaturalModel::peak;
    Effects effects;       ///< Of a natural wonder, for each player who has found it.
    Effects first_finder;  ///< Further gifts for the first of them.
    PromotionId blessing;

    bool wonder = false;  ///< Listed under "natural_wonders".
};
HEXMARCH_FIELDS(Feature, name, cover, water, fresh_water, terrains, cleared_with, clear_turns,
                clear_production, growth, lost, model, effects, first_finder, blessing)
HEXMARCH_FIELD(Feature::model, .help = "How a natural wonder is drawn.");
HEXMARCH_FIELD(Feature::effects, .help = "For each player who has found the natural wonder.");
HEXMARCH_FIELD(Feature::blessing, .help = "Soldiers who begin a turn beside the wonder gain it.");
HEXMARCH_FIELD(Feature::terrains, .label = "Grows on");
HEXMARCH_FIELD(Feature::growth, .label = "Grows and looks like");

/// Which tiles suit something. A tile matches by its feature, or if it has none, by its terrain or
/// by being a hill.
struct Habitat {
    Set<TerrainId> terrains;
    Set<FeatureId> features;
    bool hills = false;
    bool operator==(const Habitat&) const = default;
};
HEXMARCH_FIELDS(Habitat, terrains, features, hills)

HEXMARCH_ENUM(ResourceKind, bonus, luxury, strategic)

struct Resource {
    std::string key;
    std::string name;
    ResourceKind kind = ResourceKind::bonus;
    bool water = false;
    Habitat found_on;
    TechId revealed_by;
    ImprovementId improvement;  ///< The improvement that makes the resource available.
    int usual_amount = 1;
    Yields yields;
    Yields improved_yields;  ///< Added once its improvement stands.
    bool stockpiled = false;
    bool tradable = true;
    Effects effects;  ///< In force while the player has some to spare.
    Icon icon;
    Losses lost;

    Effects effects_if_spare;  ///< The same effects, each with that requirement.

    bool can_be_traded() const { return tradable && !stockpiled && kind != ResourceKind::bonus; }
};
HEXMARCH_FIELDS(Resource, name, kind, water, found_on, revealed_by, improvement, usual_amount,
                yields, improved_yields, stockpiled, tradable, effects, icon, lost)
HEXMARCH_FIELD(Resource::stockpiled, .help = "What comes in each turn is added to a store.");
HEXMARCH_FIELD(Resource::usual_amount, .min = 1, .max = 255);

/// The models that an improvement can be drawn with.
HEXMARCH_ENUM(WorksModel, workshop, farm, mine, pasture, plantation, quarry, hunting_camp,
              fishing_boats, lumber_mill, trading_post, fort, ruins, academy, manufactory,
              customs_house, holy_site, citadel, terraces)

struct Improvement {
    std::string key;
    std::string name;
    TechId tech;
    int turns = 0;
    bool water = false;
    /// Marks the one improvement that coexists with the others instead of replacing them.
    bool road = false;
    Habitat built_on;      ///< Workers also build it on any resource that it brings in.
    Set<FeatureId> keeps;  ///< Other features are cleared first, if they can be.
    Yields yields;
    int defense = 0;  ///< Percent.
    int upkeep = 0;
    CivilizationId unique_to;
    ImprovementId replaces;
    TechId obsolete;
    bool buildable = true;
    bool by_fresh_water = false;
    bool abroad = false;
    bool sturdy = false;
    std::optional<int> loot;
    int claims = 0;
    int harm = 0;
    SmallMap<ResourceId, int> uses;
    Availability available;
    Effects effects;  ///< On the yields of its own tile, and on the empire's supply.
    WorksModel model = WorksModel::workshop;
    Icon icon;
    Losses lost;
    bool ruins = false;
    bool clearing = false;

    Set<ImprovementId> variants;  ///< Those that replace it.
};
HEXMARCH_FIELDS(Improvement, name, tech, turns, water, road, built_on, keeps, yields, defense,
                upkeep, unique_to, replaces, obsolete, buildable, by_fresh_water, abroad, sturdy,
                loot, claims, harm, uses, available, effects, model, icon, lost, ruins, clearing)
HEXMARCH_FIELD(Improvement::ruins,
               .help = "The first unit to enter takes a reward, and it is gone.");
HEXMARCH_FIELD(Improvement::clearing,
               .help = "The work only clears a feature, and leaves nothing.");
HEXMARCH_FIELD(Improvement::obsolete, .label = "Obsolete with");
HEXMARCH_FIELD(Improvement::buildable, .help = "If not, only a unit that creates it can make one.");
HEXMARCH_FIELD(Improvement::by_fresh_water,
               .help = "It can also be built on any land by fresh water.");
HEXMARCH_FIELD(Improvement::abroad, .help = "It can be built on land that nobody owns.");
HEXMARCH_FIELD(Improvement::sturdy, .help = "It cannot be pillaged.");
HEXMARCH_FIELD(Improvement::loot, .help = "The gold for pillaging it, if not the usual.");
HEXMARCH_FIELD(Improvement::claims, .max = 3,
               .help = "Its builder gains the free tiles this near.");
HEXMARCH_FIELD(Improvement::harm, .max = 100,
               .help = "Damage to enemies who end a turn beside it.");
HEXMARCH_FIELD(Improvement::uses, .min = 1, .max = 1000, .help = "Resources that it ties up.");
HEXMARCH_FIELD(Improvement::turns, .min = 1, .max = 100);

}  // namespace hexmarch
