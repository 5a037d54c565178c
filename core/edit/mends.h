#pragma once

// Turns what the problem list offers into edits.

#include <string>
#include <vector>

#include "core/edit/edit.h"
#include "core/edit/problems.h"

namespace hexmarch {

struct Mended {
    GameState state;
    std::vector<Edit> edits;        ///< They lead from the state that was given to `state`.
    std::vector<std::string> done;  ///< "Roma gets 9 tiles, 3 × Farm and Granary"
};

/// A command: "Make this city viable".
std::string_view title_of(MendKind kind);

/// Refuses a mend that finds nothing to give. The state must be well formed.
Result<Mended> mend_problem(const GameState& state, const Mend& mend);

/// Makes every mend that is offered, and then those that these call for, as when new buildings
/// bring debt. With nothing to mend, there are no edits.
Result<Mended> mend_all(const GameState& state);

}  // namespace hexmarch
