#pragma once

// How a game went for its seats: what they chose, found and suffered, and the race in research.

#include <optional>
#include <vector>

#include "core/base/codec.h"

namespace hexmarch::experiments {

/// A seat's choices are counted in so many turns.
inline constexpr int opening_turns = 40;

struct SeatCourse {
    int early_choices = 0;
    int ruins_explored = 0;
    int natural_wonders_found = 0;
    int dilemmas = 0;
    int cities_restless = 0;
    int cities_in_unrest = 0;
    int rebellions = 0;
    int cities_broke_away = 0;
    int alliances = 0;
    int quests_done = 0;
    int city_states_conquered = 0;
    int religions_founded = 0;
    int puppets_made = 0;
    bool operator==(const SeatCourse&) const = default;
};
HEXMARCH_FIELDS(SeatCourse, early_choices, ruins_explored, natural_wonders_found, dilemmas,
                cities_restless, cities_in_unrest, rebellions, cities_broke_away, alliances,
                quests_done, city_states_conquered, religions_founded, puppets_made)

struct GameCourse {
    std::vector<SeatCourse> seats;  ///< Those that play. With none, nothing was recorded.
    int midgame_gap = 0;            ///< The tech gap after half of the turns that were played.
    /// For each seat that came first, the last turns in which it had nothing to research.
    std::vector<int> turns_without_research;
    bool operator==(const GameCourse&) const = default;
};
HEXMARCH_FIELDS(GameCourse, seats, midgame_gap, turns_without_research)

}  // namespace hexmarch::experiments
