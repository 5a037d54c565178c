#pragma once

// What a tile can be made of. Each `key` is the entry's id in the ruleset.

#include <string>

#include "core/rules/ids.h"
#include "core/rules/yields.h"

namespace hexmarch {

struct Terrain {
    std::string key;
    std::string name;
    std::string symbol;  ///< Its letter in a scenario's map rows.
    std::string color;   ///< "#rrggbb"
    bool water = false;
    bool deep = false;  ///< No ship of these eras can enter it.
    bool fresh_water = false;
    Yields yields;
};
HEXMARCH_FIELDS(Terrain, name, symbol, color, water, deep, fresh_water, yields)

HEXMARCH_ENUM(Relief, flat, hill, mountain)

/// What a relief or a feature does to the ground beneath it.
struct Cover {
    Yields yields;
    bool replaces_yields = false;  ///< If false, the yields add to the terrain's.
    int move_cost = 1;
    int height = 0;  ///< For lines of sight.
    bool rough = false;
    bool impassable = false;
};
HEXMARCH_FIELDS(Cover, yields, replaces_yields, move_cost, height, rough, impassable)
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
};
HEXMARCH_FIELDS(Feature, name, cover, water, fresh_water, terrains, cleared_with, clear_turns,
                clear_production)

/// Which tiles suit something. A tile matches by its feature, or if it has none, by its terrain or
/// by being a hill.
struct Habitat {
    Set<TerrainId> terrains;
    Set<FeatureId> features;
    bool hills = false;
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
};
HEXMARCH_FIELDS(Resource, name, kind, water, found_on, revealed_by, improvement, usual_amount,
                yields, improved_yields)
HEXMARCH_FIELD(Resource::usual_amount, .min = 1, .max = 255);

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
};
HEXMARCH_FIELDS(Improvement, name, tech, turns, water, road, built_on, keeps, yields, defense,
                upkeep)
HEXMARCH_FIELD(Improvement::turns, .min = 1, .max = 100);

}  // namespace hexmarch
