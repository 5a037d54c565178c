#pragma once

#include <memory>
#include <vector>

#include <QString>

#include "core/model/game_state.h"

namespace hexmarch {

/// What the tool would do where the pointer is.
struct Preview {
    /// Set while the button is held, and for a paste or a proposal.
    std::shared_ptr<const GameState> state;
    Tile under_pointer;
    std::vector<Tile> cursor;
    std::vector<Tile> extent;
    std::vector<Tile> selection;
    std::vector<Tile> doomed;    ///< Where something would be removed.
    std::vector<Tile> explored;  ///< The tiles that the owner has explored, if the tool shows them.
    Tile centre;                 ///< The centre of symmetry, if there is one.
    bool refused = false;
    QString words;  ///< The refusal, or what would be removed.
};

}  // namespace hexmarch
