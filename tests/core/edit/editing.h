#pragma once

#include "core/edit/edit.h"
#include "core/edit/problems.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {

/// Makes an edit that must be accepted and leave all well. Gives its casualties: "Farm, River".
inline std::string make(Board& board, const Edit& edit) {
    const Edited edited = must(apply_edit(board.state, edit));
    board.state = edited.state;
    for (const Problem& problem : broken_invariants(board.state)) {
        qFatal("broken: %s", problem.message.c_str());
    }
    std::string names;
    for (const Casualty& lost : edited.removed) names += (names.empty() ? "" : ", ") + lost.what;
    return names;
}

}  // namespace hexmarch::test
