#pragma once

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

int wonders_held(const Game& game, PlayerId player);
int score(const Game& game, PlayerId player, Breakdown* why = nullptr);

/// Whether the player may begin the capstone project of this victory.
Allowed<> can_attempt(const Game& game, PlayerId player, BuildingId project);

/// Declares the winners; several share the victory. Does nothing if the game is already decided,
/// this victory is disabled, or none of the teams is alive.
void declare_victory(Game& game, const Set<TeamId>& teams, Victory victory);

/// Reports the defeat of each team in `living_before` that is no longer alive.
void report_defeats(const Game& game, const Set<TeamId>& living_before, PlayerId victor);

/// The team for which the capitals in a team's hands count: itself, or its master.
TeamId counts_for(const Game& game, TeamId holder);
/// The team that holds every original capital, if any. At least two teams must have had one.
Set<TeamId> conqueror(const Game& game);
/// The living teams with the highest team score.
Set<TeamId> score_leaders(const Game& game);
/// At the turn limit, declares the score leaders the winners.
void judge_score(Game& game);

}  // namespace hexmarch
