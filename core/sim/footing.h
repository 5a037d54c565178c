#pragma once

#include "core/model/map.h"
#include "core/rules/ruleset.h"

namespace hexmarch {

/// All that a tile means to those who cross it, in one word. A default-made one is unexplored.
struct Footing {
    bool known = false;
    bool water = false;
    bool deep = false;
    bool impassable = false;
    bool paved = false;      ///< It has a road or a city.
    std::uint8_t going = 1;  ///< The moves that it takes to enter off the road.
    PlayerId owner;
    PlayerId city_owner;
    bool operator==(const Footing&) const = default;
};

Footing footing_of(const Ruleset& rules, const Ground& ground, PlayerId city_owner);

/// How high the ground stands in a line of sight.
int height_of(const Ruleset& rules, const Ground& ground);

}  // namespace hexmarch
