#pragma once

// A neglected city grows restless, falls into unrest, and at last rebels or breaks away. Each step
// is announced, and none follows another sooner than `unrest.warning_turns`.

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

/// What the end of its owner's turn adds to the city's discontent, or takes from it.
int discontent_rate(const Game& game, const City& city, Breakdown* why = nullptr);
/// The turns until the city takes its next step at this rate; nothing if it never would.
std::optional<int> turns_to_next_step(const Game& game, const City& city, int rate);

void add_discontent(Game& game, CityId city, int amount);
/// Barbarian soldiers rise around the city.
void raise_rebels(Game& game, CityId city, int count);

/// A phase of the turn.
void advance_discontent(Game& game, PlayerId player);

}  // namespace hexmarch
