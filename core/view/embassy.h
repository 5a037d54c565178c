#pragma once

#include <optional>

#include "core/sim/game.h"

namespace hexmarch {

/// What an embassy shows of another player.
struct EmbassyReport {
    PlayerId player;
    int gold = 0;
    SmallMap<ResourceId, int>
        spare;  ///< Only what can be traded, and what the viewer can recognise.
    bool operator==(const EmbassyReport&) const = default;
};
HEXMARCH_FIELDS(EmbassyReport, player, gold, spare)
HEXMARCH_FIELD(EmbassyReport::gold, .max = max_store);
HEXMARCH_FIELD(EmbassyReport::spare, .max = max_store);

/// Nothing unless the viewer's team has an embassy with the other's, and the rules let it show
/// this.
std::optional<EmbassyReport> embassy_report(const Game& game, PlayerId viewer, PlayerId other);

}  // namespace hexmarch
