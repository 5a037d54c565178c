#pragma once

#include <string>
#include <vector>

#include "core/session/history/entry.h"

namespace hexmarch {

/// Where a history's orders, played again, stop leading to what was recorded.
struct Mismatch {
    int turn = 0;
    /// The fields that differ after the turn, in the order of the state.
    std::vector<std::string> fields;
    std::string why;  ///< What went differently, as far as the record can tell.

    std::string text() const;
};

/// "units[3].hp" and the like: for each field that differs, the first entry in which it does.
std::vector<std::string> differing_fields(const GameState& a, const GameState& b);

/// The first of the steps or of their orders that is refused, and why; empty if none is.
std::string first_refusal(GameState before, const std::vector<TimelineStep>& steps);

/// Plays the log again to tell why it does not lead from `before` to `recorded`.
Mismatch explain_mismatch(const GameState& before, const StepLog& log, const GameState& recorded);

}  // namespace hexmarch
