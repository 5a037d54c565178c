#pragma once

// Something plainly foolish that the AI did in a game.

#include <string>

#include "core/base/fields.h"

namespace hexmarch::experiments {

HEXMARCH_ENUM(AnomalyKind, idle_unit, pacing, role_loop, unspent_great_person, unspent_settler,
              bankruptcy, stalled_army, empty_capital)

struct Anomaly {
    AnomalyKind kind{};
    std::string player;  ///< Its key.
    int turn = 0;        ///< `header.turn` at `step`.
    /// After this many steps from the game's start, the next is the first decision of the case.
    std::int64_t step = 0;
    int unit = 0;         ///< The unit that the decision is about; 0 if none.
    std::string subject;  ///< "Warrior 12", or a city's name.
    int x = 0;
    int y = 0;
    int turns = 0;  ///< How long this case lasted in all.
    int cases = 1;  ///< How many cases of this kind the player had in the game.
    bool operator==(const Anomaly&) const = default;
};
HEXMARCH_FIELDS(Anomaly, kind, player, turn, step, unit, subject, x, y, turns, cases)

/// One plain sentence.
std::string describe(const Anomaly& anomaly);
std::string_view title_of(AnomalyKind kind);

}  // namespace hexmarch::experiments
