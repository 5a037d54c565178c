#pragma once

// Whether the requirements of effects and entries hold in a game.

#include "core/model/refusal.h"
#include "core/sim/game.h"
#include "core/sim/situation.h"

namespace hexmarch {

bool holds(const Game& game, Circumstance circumstance, const Situation& in);

/// What the requirement counts; 1 or 0 for one that only holds or does not.
int measure(const Game& game, const Requirement& wanted, const Situation& in);

/// Whether each of `all` holds, and none of `none`.
bool holds(const Game& game, std::span<const Requirement> all, std::span<const Requirement> none,
           const Situation& in);

/// Whether a unit, building, improvement, policy or promotion is available.
template <AnyId I>
Allowed<> check_available(const Game& game, I id, const Situation& in) {
    const Availability& when = game.rules()[id].available;
    if (when.empty() || holds(game, when.all, when.none, in)) return {};
    return refuse(RefusalCode::not_available, {.what = id});
}

/// What the player has in the place of this unit, building or improvement: see `version_for`.
template <AnyId I>
I own_version(const Game& game, PlayerId player, I id) {
    return version_for(game.rules(), game[player].civilization, id);
}

/// Earned, or had by its whole type.
inline bool has_promotion(const Game& game, const Unit& unit, PromotionId promotion) {
    return unit.promotions.contains(promotion) || game.type_of(unit).promotions.contains(promotion);
}

/// How many of the player's cities have the building, or one that replaces it.
int cities_with(const Game& game, PlayerId player, BuildingId building);

}  // namespace hexmarch
