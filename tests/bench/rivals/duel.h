#pragma once

// A game between a scripted bot and the AI.

#include <functional>

#include "core/session/standing.h"

namespace hexmarch::rivals {

HEXMARCH_ENUM(Style, rush, greedy, horde, turtle)

/// The 40x26 pangaea of the seed, for two. The bot's seat is the seed modulo 2, and is `human`.
Result<GameState> duel_world(const RulesetPtr& rules, int seed);

struct Duel {
    bool bot_won = false;
    int turn = 0;
    std::optional<Victory> victory;
    Standing bot;
    Standing ai;
};

/// Plays a world from `duel_world` until the game is over. `at_round` sees each round's start.
Duel play_duel(Style style, GameState world, const std::function<void(const Game&)>& at_round = {});

}  // namespace hexmarch::rivals
