#pragma once

#include <vector>

#include "core/sim/plan.h"

namespace hexmarch {

/// What one team is worth to one player's research, in diffusion points, before and after.
struct ResearchShift {
    PlayerId researcher;
    TeamId giver;
    int before = 0;
    int after = 0;
};

/// One of the player's own figures, before and after.
struct EmpireShift {
    enum class What : std::uint8_t { happiness, treasury, income, great_acts };
    What what{};
    int before = 0;
    int after = 0;
    bool operator==(const EmpireShift&) const = default;
};

struct Consequences {
    /// What ends, who is drawn in and who must withdraw, as far as the player could know.
    Events events;
    /// For the player, and for those who learn from its team.
    std::vector<ResearchShift> research;
    /// The player's own figures that change, ignoring what unmet teams would do.
    std::vector<EmpireShift> empire;
    /// True if the order starts a war while an unmet team is alive, since that team's pacts are
    /// unknown.
    bool strangers_may_join = false;
    /// The turn before which the player could not end what it agrees to; 0 if it is not bound.
    int bound_until = 0;
};

/// Tries a diplomatic order on a copy of the game. A proposal is tried as if it were accepted.
Allowed<Consequences> consequences_of(const Game& game, PlayerId player, const Order& order);

}  // namespace hexmarch
