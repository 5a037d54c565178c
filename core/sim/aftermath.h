#pragma once

// What follows by itself from an order, or from the phases of a turn.

#include "core/sim/game.h"

namespace hexmarch {

/// What has just happened, as far as its aftermath needs to know.
struct Occasion {
    Set<TeamId> living_before;
    PlayerId actor;  ///< Who gave the order; none for a phase.
    bool attack = false;
    bool harmless = false;  ///< It changed no owner, border, deal or relation.
};

/// Tells of defeats, lets the story go on, and mends what has come to be at odds with the rules:
/// the land of the dead, vassalage, deals and trespass. Only then is a victory judged, so a loss
/// comes before a win, and teams that win in the same instant share it.
void run_aftermath(Game& game, const Occasion& occasion);

}  // namespace hexmarch
