#pragma once

// The lie of the land, and routes over it that ignore the units in the way.

#include "core/ai/reasoner.h"

namespace hexmarch::operations {

AgentChart draw_chart(const Reasoner& reasoner);

/// The land that a known city stands on, or the largest sea on whose coast it lies. Null if the
/// chart has none.
const ChartedRegion* land_of(const AgentChart& chart, Tile city);
const ChartedRegion* sea_of(const AgentChart& chart, Tile city);

/// The tiles from a soldier to the goal, over water if it can embark. It may cross the closed land
/// of `against`, which a war would open, and takes the unexplored as passable.
std::optional<std::vector<Tile>> plan_route(const Reasoner& reasoner, const Unit& soldier,
                                            Tile goal, PlayerId against);

}  // namespace hexmarch::operations
