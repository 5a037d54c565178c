#pragma once

// The replies of `explain`.

#include "app/cli/command.h"
#include "core/view/breakdowns.h"

namespace hexmarch::cli {

Reply explain_figures(const std::string& subject, const Figures& figures);
Reply explain_fight(const Game& game, UnitId unit, const FightFigures& fight);
Reply explain_diffusion(const Game& game, PlayerId player, TechId tech);
/// The other models, and each change to a treaty.
Reply explain_what_if(const Game& game, PlayerId player, TechId tech);
/// Which teams speed up whose research.
Reply explain_flow(const Game& game);
/// Why no camp may appear on the tile.
Reply explain_camp(const Game& game, Tile tile);

}  // namespace hexmarch::cli
