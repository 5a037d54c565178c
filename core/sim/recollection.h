#pragma once

// Keeps each player's memory of what it has seen and what was done to it. No rule reads it.

#include "core/sim/game.h"

namespace hexmarch {

/// Notes the foreign soldiers and cities that are in sight, and forgets old sightings.
void note_sightings(Game& game, PlayerId player);

/// Notes whose capital a city is, as an embassy shows.
void note_capital(Game& game, TeamId visitor, const City& capital);

/// Takes a soldier that the player has killed out of its sightings.
void note_kill(Game& game, PlayerId player, const Unit& victim);

/// Makes each member of the team remember a deed of another civilization.
void note_deed(Game& game, TeamId done_to, PlayerId by, Deed deed, int amount = 1);

/// Notes what an offer and its answer say about each side: a gift, a demand or a trade.
void note_answer(Game& game, const Proposal& offer, bool accepted);

}  // namespace hexmarch
