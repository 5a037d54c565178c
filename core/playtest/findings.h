#pragma once

// A playtest's report in words, for the window and the command line alike.

#include "core/playtest/report.h"

namespace hexmarch::playtest {

HEXMARCH_ENUM(Chapter, trouble, sides, objectives, events, choices, fighting)

struct Finding {
    Chapter chapter{};
    std::string subject;  ///< "Rome", or an objective's title.
    std::string outcome;  ///< "wins", "achieved", "never fires"
    std::string games;    ///< "42 (42%)"; empty for none.
    std::string turns;    ///< When it first came about: "31 (24 to 40)"; empty for never.
    std::string remark;   ///< "95% interval 33% to 52%"
    /// A game that shows it. What never came about is shown by a game's end.
    std::optional<Scene> scene;
    bool worrying = false;
    PlayerId player;
};

/// By chapter. Of the fighting, only the tiles with the most.
std::vector<Finding> findings_of(const GameState& scenario, const Report& report);

/// "100 games. Rome wins 42, Carthage wins 51, and 7 are undecided. 2 events never fire."
std::string verdict_of(const GameState& scenario, const Report& report);

}  // namespace hexmarch::playtest
