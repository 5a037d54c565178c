#pragma once

// Directives that are given in play: by an action, to spawned units, or to a camp's raiders.

#include "core/sim/game.h"

namespace hexmarch {

/// Its units leave their other directives. One without units replaces the last such of its player.
void issue_directive(Game& game, Directive directive);

/// A phase of the turn: those that were given in play go with their last unit.
void retire_directives(Game& game, PlayerId player);

/// Gives a new raider the directive of its camp, if that has one.
void direct_raider(Game& game, CampId camp, UnitId raider);

}  // namespace hexmarch
