#pragma once

// The facts of land and people that can be laid over the map.

#include <string>
#include <vector>

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

HEXMARCH_ENUM(AtlasLayer, height, plates, rainfall, fertility, population, culture, religion)

struct LayerValues {
    std::string title;        ///< Says what the numbers count.
    std::vector<int> values;  ///< One for each tile.
};

/// The first four layers come from the generator, and are refused for a map that was not generated.
/// The last two show, over each city's land, how much of it has `player`'s culture or state
/// religion.
Result<LayerValues> atlas_layer(const Game& game, AtlasLayer layer, PlayerId player);

/// A city's people, counted in each way. Each part's rows add up to the head count.
struct Demography {
    std::array<int, enum_values<Age>.size()> ages{};
    int health = 0;
    std::vector<Breakdown> parts;  ///< Ages, cultures, religions, occupations.
};

Demography demography(const Game& game, CityId city);

}  // namespace hexmarch
