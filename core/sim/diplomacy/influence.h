#pragma once

// Influence with city-states: what moves it, and the favour that follows from it.

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

/// Makes the player's tie with the city-state if it has none, and lets `change` alter it.
template <std::invocable<CityStateTie&> Change>
void change_tie(Game& game, PlayerId player, PlayerId city_state, Change change) {
    game.change(player, [&](Player& patron) {
        std::vector<CityStateTie>& ties = patron.abroad.city_states;
        const auto known = std::ranges::find(ties, city_state, &CityStateTie::with);
        change(known == ties.end() ? ties.emplace_back(CityStateTie{city_state}) : *known);
    });
}

PlayerId ally_of(const Game& game, PlayerId city_state);
Set<PlayerId> protectors_of(const Game& game, PlayerId city_state);

// These three are in hundredths of a point.
int influence_for_gold(const Game& game, PlayerId player, int gold, Breakdown* why = nullptr);
int influence_for_unit(const Game& game, const Unit& soldier, Breakdown* why = nullptr);
/// What the start of the player's next turn adds or takes.
int influence_drift(const Game& game, PlayerId player, const CityStateTie& tie,
                    Breakdown* why = nullptr);
/// The least influence that gives this favour, which for an alliance exceeds the ally's.
Hundredths influence_needed(const Game& game, PlayerId player, PlayerId city_state, Favour favour);

void add_influence(Game& game, PlayerId player, PlayerId city_state, int hundredths);
/// City-states near the tile thank the player for the barbarian that it has killed there.
void thank_for_kill(Game& game, PlayerId player, Tile at);

/// Brings every civilization's favour in line with its influence and its wars.
void uphold_favours(Game& game);

}  // namespace hexmarch
