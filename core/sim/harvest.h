#pragma once

#include "core/sim/yields.h"

namespace hexmarch {

/// Every `city_yield` at once, which reads each tile once and not six times.
Yields city_yields(const Game& game, const City& city, const Citizens& citizens);

}  // namespace hexmarch
