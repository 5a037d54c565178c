#pragma once

// The rarer improvements: ruins, the works of great people, and terraces.

#include "editor/map/site.h"

namespace hexmarch::scene {

void model_ruins(const Site& site);
void model_academy(const Site& site);
void model_manufactory(const Site& site);
void model_customs_house(const Site& site);
void model_holy_site(const Site& site);
void model_citadel(const Site& site);
/// Fields that climb in steps or, if the look is `sunken`, steps that lead down to a pool.
void model_terraces(const Site& site);

}  // namespace hexmarch::scene
