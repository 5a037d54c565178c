#pragma once

#include "editor/sandbox/experiments/question.h"

namespace hexmarch {

/// Sets up the question how strong one entry of the scenario's rules is. A soldier fights those
/// nearest to it in cost. Anything else is given to one seat at a time. `table` names an
/// `EntryKind`.
void askAboutEntry(LabQuestion& question, const GameState& scenario, const std::string& table,
                   const std::string& id);

}  // namespace hexmarch
