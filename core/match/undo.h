#pragma once

// How far back a person may take orders: never past a roll of the dice or a discovery.

#include <optional>

#include "core/sim/game.h"

namespace hexmarch {

/// What a player has found out so far, in a form that can be compared.
class Findings {
public:
    Findings(const Game& game, PlayerId player);
    bool exceeds(const Findings& before) const;

private:
    std::ptrdiff_t explored_ = 0;
    std::size_t outdated_ = 0;  ///< Tiles that have changed since it saw them.
    std::vector<UnitId> strangers_;
};

/// Why an order with these events cannot be taken back; nothing if it can.
std::optional<RefusalCode> undo_barrier(const Events& events, const Findings& before,
                                        const Findings& after);

}  // namespace hexmarch
