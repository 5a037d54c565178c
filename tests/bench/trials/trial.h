#pragma once

// One all-AI game on a generated world, with what the trials measure of it.

#include "core/experiments/record/anomaly.h"
#include "core/session/standing.h"
#include "core/worldgen/settings.h"
#include "tests/bench/trials/series.h"

namespace hexmarch::trials {

struct WorldSize {
    int width = 80;
    int height = 52;
    int players = 8;
    worldgen::Shape shape = worldgen::Settings().shape;
};

/// The world that `hexmarch-cli generate` makes with the same options.
GameState world_of(const RulesetPtr& rules, int seed, const WorldSize& size);

struct Seat {
    std::string personality;
    Standing standing;
    int wars_declared = 0;
    bool won = false;
};

inline auto of_seat(int Standing::*figure) {
    return [figure](const Seat& seat) { return seat.standing.*figure; };
}

struct Outcome {
    int seed = 0;
    std::vector<Seat> seats;
    std::optional<Victory> victory;
    int victory_turn = 0;
    int wonders = 0;
    int cities_taken = 0;          ///< Before the victory.
    std::optional<int> first_war;  ///< The turn of the first between civilizations.
    std::optional<int>
        first_taken_overseas;  ///< The turn on which a city was first taken across water.
    int settlers_left = 0;
    int missionaries_left = 0;
    int great_people_left = 0;  ///< Generals left out.
    std::vector<experiments::Anomaly> anomalies;
    int vassals = 0;
    int crossings = 0;  ///< Unit-turns that land units ended afloat.
    int camps_cleared = 0;
    int civilians_lost = 0;
    std::int64_t refused_orders = 0;
    std::int64_t longest_turn = 0;  ///< In decisions.
    std::int64_t unit_turns = 0;
    std::int64_t idle_turns = 0;  ///< Those that ended with no role, or asleep for want of work.
};

struct PlayOptions {
    int turns = 250;
    bool to_the_end = false;  ///< Plays on after a victory.
    bool finds_anomalies = false;
};

/// If the series saves its games, their files begin with `name`.
Outcome play(const Series& series, std::string_view name, GameState state,
             const PlayOptions& options);

}  // namespace hexmarch::trials
