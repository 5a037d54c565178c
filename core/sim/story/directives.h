#pragma once

// Directives that are given in play: by an action, to spawned units, or to a camp's raiders.

#include "core/sim/game.h"

namespace hexmarch {

/// Its units leave their other directives. One without units replaces the last such of its player.
void issue_directive(Game& game, Directive directive);

/// Gives a new raider the directive of its camp, if that has one.
void direct_raider(Game& game, CampId camp, UnitId raider);

}  // namespace hexmarch
