#pragma once

#include <optional>

#include "core/ai/decision.h"
#include "core/view/player_view.h"

namespace hexmarch {

/// The player's next decision in its open turn: the empire's questions first, then each city, then
/// each unit. Nothing once all are settled. Its orders are carried out before the next is asked
/// for.
std::optional<Decision> decide(const PlayerView& view, Explain explain);

}  // namespace hexmarch
