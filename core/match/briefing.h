#pragma once

// The data that a match exchanges with a human seat, apart from the view and the orders.

#include <string>
#include <vector>

#include "core/session/standing.h"

namespace hexmarch {

/// A moment of another player's turn, as one seat saw it.
struct WatchedMove {
    GameState board;
    std::vector<std::uint8_t> fog;
    Events events;  ///< The moves and blows that led to it.
    bool hostile = false;
};

struct PlayerSeries {
    PlayerId player;
    std::vector<Standing> turns;  ///< From the first turn of the match to now.
};

/// The game so far. Until it is over, a seat learns only of its own team.
struct Chronicle {
    int first_turn = 0;
    std::vector<PlayerSeries> players;
    bool over = false;
    Set<TeamId> winners;  ///< Several share a tie. None if it ended in defeat or retirement.
    std::optional<Victory> victory;
    std::optional<int> won_on;  ///< The turn of the victory, unless the scenario began with it.
};

/// Events that return control to the human player before the automatic turns are over.
HEXMARCH_ENUM(Alarm, war, offer, contact, city_lost, unit_lost, tech)

struct Autoplay {
    int turns = 0;
    Set<Alarm> alarms;
};

}  // namespace hexmarch
