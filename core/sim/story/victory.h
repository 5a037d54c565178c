#pragma once

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

int wonders_held(const Game& game, PlayerId player);
int score(const Game& game, PlayerId player, Breakdown* why = nullptr);

/// Whether the player may begin the capstone project of this victory.
Result<> can_attempt(const Game& game, PlayerId player, Victory victory);

/// Names the winners, who share the victory if they are several. Nothing happens if the game is
/// decided, if this victory is switched off, or if none of them lives.
void declare_victory(Game& game, const Set<TeamId>& teams, Victory victory);

/// Tells of each of these teams that no longer lives.
void report_defeats(const Game& game, const Set<TeamId>& living_before, PlayerId victor);

/// The team that holds every first capital, if one does. It takes two teams that have had one.
Set<TeamId> conqueror(const Game& game);
/// The living teams with the highest team score.
Set<TeamId> score_leaders(const Game& game);
/// At the turn limit they win.
void judge_score(Game& game);

}  // namespace hexmarch
