#pragma once

// What the mends give a realm in hardship. Each tries gifts on the game and keeps those that the
// rules say help, so it works under any ruleset. Each does nothing where there is no hardship.

#include "core/sim/game.h"

namespace hexmarch::edit {

/// Free land, improvements and buildings; then resources. A city that is still hungry shrinks.
void feed_city(Game& game, CityId city);
/// Its own luxuries, buildings, and new luxuries, until the people are not unhappy. If misery
/// remains, the largest cities shrink.
void content_people(Game& game, PlayerId player);
/// Works or enlarges the deposits at hand, or adds one, with the tech that reveals it.
void supply_resource(Game& game, PlayerId player, ResourceId resource);
/// Buildings that bring more than they cost, and a treasury for what they do not cover.
void balance_budget(Game& game, PlayerId player);

}  // namespace hexmarch::edit
