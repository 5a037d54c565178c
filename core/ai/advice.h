#pragma once

// AI help for a human player: scored options as advice, and control of automated units.

#include "core/ai/decision.h"
#include "core/view/player_view.h"

namespace hexmarch {

/// Each list is best first, with its reasons in words, and leaves out what is ruled out.
std::vector<Option> advise_research(const PlayerView& view);
std::vector<Option> advise_production(const PlayerView& view, const City& own);
/// Each option's `target` is a site, and its order sets out for it or founds the city.
std::vector<Option> advise_sites(const PlayerView& view, const Unit& settler);

/// The next decision about a unit that has a role; nothing once all of those are settled.
std::optional<Decision> decide_automated(const PlayerView& view, Explain explain);

}  // namespace hexmarch
