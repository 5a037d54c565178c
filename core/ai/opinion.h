#pragma once

// What the AI thinks of a rival. Every term rests on something that the rival knows too, so the
// rival may be told them all.

#include "core/ai/decision.h"
#include "core/view/player_view.h"

namespace hexmarch {

class Reasoner;
class Score;

/// Around 0.
Score liking_for(const Reasoner& reasoner, PlayerId rival);

/// From 0 to 100.
Score trust_in(const Reasoner& reasoner, PlayerId rival);

/// The rival's line soldiers who stand on the player's land or beside it.
int soldiers_at_border(const Reasoner& reasoner, PlayerId rival);

/// Whether the rival's team has done this within so many turns.
bool did_lately(const Reasoner& reasoner, PlayerId rival, Deed deed, int turns);

struct Opinion {
    int liking = 0;
    int trust = 0;
    std::vector<ScoreTerm> liking_terms;
    std::vector<ScoreTerm> trust_terms;
};

/// For a rival that the player has met.
Opinion explain_opinion(const PlayerView& view, PlayerId rival);

}  // namespace hexmarch
