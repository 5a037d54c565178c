#pragma once

// Internal politics: rulers, their heirs, and the interest groups that judge them.

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

/// From 0 to 100; at 50 the group is indifferent.
int approval(const Game& game, PlayerId player, Occupation group, Breakdown* why = nullptr);
Set<Occupation> groups_below(const Game& game, PlayerId player, int least);
/// The happiness, in hundredths, that the interest groups and a regency add or take.
int court_happiness(const Game& game, PlayerId player, Breakdown* why = nullptr);

/// The great acts of state (a war, a civic, a state religion) that the ruler can still make.
int acts_left(const Game& game, PlayerId player, Breakdown* why = nullptr);
Allowed<> can_make_great_act(const Game& game, PlayerId player);
void note_great_act(Game& game, PlayerId player);
void note_broken_treaty(Game& game, PlayerId player);

/// A stranger takes the throne, with an heir of its own.
void depose_ruler(Game& game, PlayerId player);

// Phases of a turn.
void fill_court(Game& game, PlayerId player);
/// A year passes. The old may die, and the heir succeeds.
void age_court(Game& game, PlayerId player);

}  // namespace hexmarch
