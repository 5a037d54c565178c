#pragma once

#include <optional>

#include "core/sim/game.h"

namespace hexmarch {

/// Nothing unless the viewer's team has an embassy with the other's, and the rules let it show
/// this. A seat's game lacks the other's stores, and answers from its viewpoint.
std::optional<EmbassyReport> embassy_report(const Game& game, PlayerId viewer, PlayerId other);

}  // namespace hexmarch
