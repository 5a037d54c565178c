#pragma once

// What a match tells a seat. It is all plain data, in the seat's own ids.

#include <string>
#include <vector>

#include "core/session/standing.h"
#include "core/view/seat_state.h"

namespace hexmarch {

struct NewsItem {
    Event event;
    /// Set only on the answer to the seat's own offer: how the other side weighed it, if it says.
    std::optional<std::vector<std::string>> reasons;
    bool operator==(const NewsItem&) const = default;
};
HEXMARCH_FIELDS(NewsItem, event, reasons)

/// A moment of another player's turn, as one seat saw it.
struct WatchedMove {
    GameState board;
    std::vector<std::uint8_t> fog;
    Events events;  ///< The moves and blows that led to it.
    Tile place;     ///< Where the last of them was seen.
    bool hostile = false;
};

struct PlayerSeries {
    PlayerId player;
    std::vector<Standing> turns;  ///< From the first turn of the match to now.
    bool operator==(const PlayerSeries&) const = default;
};

/// The game so far. Until it is over, a seat learns only of its own team.
struct Chronicle {
    int first_turn = 0;
    std::vector<PlayerSeries> players;
    bool over = false;
    Set<TeamId> winners;  ///< Several share a tie. None if it ended in defeat or retirement.
    std::optional<Victory> victory;
    std::optional<int> won_on;  ///< The turn of the victory, unless the scenario began with it.
    bool operator==(const Chronicle&) const = default;
};
// The series are written as rows.
HEXMARCH_FIELDS(Chronicle, first_turn, over, winners, victory, won_on)
HEXMARCH_FIELD(Chronicle::first_turn, .max = max_turn);
HEXMARCH_FIELD(Chronicle::won_on, .max = max_turn);

/// A match never says `autoplaying` or `defeated`. Those are for a client that has the AI play its
/// seat, or shows a fallen seat its last news while others play on.
HEXMARCH_ENUM(Phase, moving, waiting, autoplaying, defeated, over)

/// What a seat is told besides its state. A program is told only the phase.
struct Briefing {
    Phase phase = Phase::waiting;
    std::vector<NewsItem> news;  ///< Oldest first.
    /// How many entries at the end of `news` are new since the person last ended a turn.
    std::size_t fresh = 0;
    Chronicle chronicle;
    Allowed<> undo;       ///< Whether an order can be taken back, or why not.
    bool shared = false;  ///< Several people play this match at one screen.
    bool hosted = false;  ///< A host holds the match, and its history.
    bool can_play_on = false;
    bool has_sequel = false;  ///< A person at this screen has won, and another scenario follows.

    std::span<const NewsItem> fresh_news() const { return std::span(news).last(fresh); }
};

struct SeatUpdate {
    SeatState state;
    Events events;  ///< All that the seat has learnt of since its last update, moves included.
    Briefing briefing;
    /// By place in `events`: how the other side weighed each offer of the seat that it answered.
    SmallMap<std::size_t, std::vector<std::string>> reasons;
};

}  // namespace hexmarch
