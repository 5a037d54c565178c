#pragma once

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

int wonders_held(const Game& game, PlayerId player);
int score(const Game& game, PlayerId player, Breakdown* why = nullptr);

/// Whether the player may begin the capstone project of this victory.
Result<> can_attempt(const Game& game, PlayerId player, Victory victory);

/// Names the winner, unless the game already has one or this victory is switched off.
void declare_victory(Game& game, TeamId team, Victory victory);

/// Tells of each of these teams that no longer lives.
void report_defeats(const Game& game, const Set<TeamId>& living_before, PlayerId victor);

/// Looks for a team that holds every first capital. It takes two teams that have had one.
void judge_conquest(Game& game);
/// At the turn limit the highest team score wins; a tie goes to the earlier team.
void judge_score(Game& game);

}  // namespace hexmarch
