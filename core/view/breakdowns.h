#pragma once

// All the figures of one thing with their breakdowns, computed by the same functions that the game
// uses.

#include <vector>

#include "core/base/breakdown.h"
#include "core/sim/plan.h"

namespace hexmarch {

using Figures = std::vector<Breakdown>;

/// Its yields: to the city that it belongs to, if there is one.
Figures figures_of(const Game& game, Tile tile);
Figures figures_of(const Game& game, UnitId unit);
Figures figures_of(const Game& game, CityId city);
/// Also the pressure of each religion, which tells of cities that a seat may not know.
Figures whole_figures_of(const Game& game, CityId city);
/// Empty for the barbarians, who have no economy.
Figures figures_of(const Game& game, PlayerId player);

/// Base science and the diffusion bonus, apart, as this turn would put them into `tech`.
Breakdown research_figure(const Game& game, PlayerId player, TechId tech);

struct FightFigures {
    Tile from;
    Forecast forecast;
    Breakdown attack;
    Breakdown defense;
};

/// The fight that an attack order would bring about, or the reason it would be refused.
Allowed<FightFigures> figures_of_attack(const Game& game, UnitId unit, Tile target);

}  // namespace hexmarch
