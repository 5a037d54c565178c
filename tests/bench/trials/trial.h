#pragma once

// One all-AI game on a generated world, with what the trials measure of it.

#include "core/session/standing.h"

namespace hexmarch::trials {

struct Setup {
    int seed = 1;
    int width = 80;
    int height = 52;
    int players = 8;
    std::vector<std::string> settings;  ///< As for --set.
};

/// The world that `hexmarch-cli generate` makes with the same options.
GameState world_of(const Setup& setup);

struct Seat {
    std::string personality;
    Standing standing;
    int wars_declared = 0;
    bool won = false;
};

struct Outcome {
    std::vector<Seat> seats;
    std::optional<Victory> victory;
    int victory_turn = 0;
    int wonders = 0;
    int cities_taken = 0;  ///< Before the victory.
    int vassals = 0;
    int crossings = 0;  ///< Unit-turns that land units ended afloat.
    int camps_cleared = 0;
    int civilians_lost = 0;
    std::int64_t refused_orders = 0;
    std::int64_t longest_turn = 0;  ///< In decisions.
    std::int64_t unit_turns = 0;
    std::int64_t idle_turns = 0;  ///< Those that ended with no role, or asleep for want of work.
};

/// Plays on after a victory, or stops at it.
Outcome play(GameState state, int turns, bool to_the_end);

}  // namespace hexmarch::trials
