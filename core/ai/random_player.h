#pragma once

#include "core/ai/decision.h"
#include "core/view/player_view.h"

namespace hexmarch {

/// A baseline player that gives one random legal order for the empire, each city and each unit. It
/// does keep production and research going and lets workers finish, and it never disbands or razes.
std::optional<Decision> decide_at_random(const PlayerView& view, Explain explain);

}  // namespace hexmarch
