#pragma once

#include "core/ai/decision.h"
#include "core/view/player_view.h"

namespace hexmarch {

/// A baseline: one legal order at random for the empire, each city and each unit. It does keep its
/// cities and scholars busy, lets workers finish, and disbands and razes nothing.
std::optional<Decision> decide_at_random(const PlayerView& view, Explain explain);

}  // namespace hexmarch
