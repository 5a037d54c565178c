#pragma once

// All players side by side, as they stand when their first income is counted.

#include <span>
#include <string_view>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch::playtest {

struct PlayerFigures {
    PlayerId player;
    int cities = 0;
    int citizens = 0;
    int tiles = 0;
    int food = 0;
    int starving = 0;
    int production = 0;
    int gold = 0;
    int gold_per_turn = 0;
    int science = 0;
    int culture = 0;
    int happiness = 0;
    int units = 0;
    int army = 0;
    int techs = 0;
    int score = 0;
};

struct FigureColumn {
    std::string_view key;
    int PlayerFigures::*figure;
    std::string_view help;
};

std::span<const FigureColumn> figure_columns();

/// The civilizations in turn order, and then the barbarians if they have a unit.
std::vector<PlayerFigures> compare_players(const GameState& state);

}  // namespace hexmarch::playtest
