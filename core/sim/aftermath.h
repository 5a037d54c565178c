#pragma once

// The automatic consequences of an order or of the phases of a turn.

#include "core/sim/story/story_outcome.h"

namespace hexmarch {

/// What has just happened, as far as its aftermath needs to know.
struct Occasion {
    Set<TeamId> living_before;
    PlayerId actor;  ///< Who gave the order; none for a phase.
    bool attack = false;
    bool harmless = false;  ///< It changed no owner, border, deal or relation.
};

/// Reports defeats, advances the story, and fixes whatever now breaks the rules: dead players'
/// land, vassalage, deals and trespassing units. Victory is judged last, so a loss takes precedence
/// over a win, and teams that win at the same moment share it.
void run_aftermath(Game& game, const Occasion& occasion, StoryOutcome story = {});

/// Answers the player's oldest choice, and runs the aftermath. With no option the choice lapses.
void settle_choice(Game& game, PlayerId player, std::optional<int> option);

}  // namespace hexmarch
