#pragma once

// The replies of `explain`.

#include "app/cli/command.h"
#include "core/view/figures.h"

namespace hexmarch::cli {

Reply explain_figures(const std::string& subject, const Figures& figures);
Reply explain_fight(const Game& game, UnitId unit, const FightFigures& fight);
Reply explain_diffusion(const Game& game, PlayerId player, TechId tech);

}  // namespace hexmarch::cli
