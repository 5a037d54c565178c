#pragma once

// A measure that an experiment takes from the per-turn series, such as "red.citizens@60".

#include "core/base/cursor.h"
#include "core/model/game_state.h"

namespace hexmarch::experiments {

/// The measures that every experiment has.
inline constexpr auto standard_measure_keys = std::to_array<std::string_view>(
    {"checkpoint_gap", "tech_gap", "leader_won", "science", "cities_sacked", "civilians_lost",
     "tiles_pillaged", "camps_cleared", "wars", "cities_captured", "cities", "decided", "turns"});
inline constexpr int max_series_measures = 40;
/// Besides the columns of the series: a seat's part of the win.
inline constexpr std::string_view won_column = "won";

struct SeriesMeasure {
    std::string key;  ///< As it was written.
    std::string title;
    std::string column;
    int seat = 0;  ///< From 1. With 0 it is the mean of the seats that play, or the world's figure.
    int turns = 0;  ///< After how many turns it is taken. A game that ends sooner gives its last.
    bool operator==(const SeriesMeasure&) const = default;
};
HEXMARCH_FIELDS(SeriesMeasure, key, title, column, seat, turns)

/// Reads "[PLAYER.]COLUMN[@TURNS]" for games that last so many turns. A wrong name is answered with
/// the nearest column or standard measure.
SeriesMeasure read_series_measure(const Cursor& key, const GameState& start, int turns);

}  // namespace hexmarch::experiments

namespace hexmarch {
HEXMARCH_FIELD(experiments::SeriesMeasure::seat, .max = max_players);
HEXMARCH_FIELD(experiments::SeriesMeasure::turns, .max = max_turn);
}  // namespace hexmarch
