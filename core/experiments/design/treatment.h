#pragma once

// A treatment: what one seat is given, while the others play as they would have.

#include "core/base/cursor.h"
#include "core/experiments/design/catalogue.h"
#include "core/sim/game.h"

namespace hexmarch::experiments {

inline constexpr int max_treatments = 100;

struct Treatment {
    std::string name;
    Value gives = Value::object();  ///< An object with some of the `treatment_keys`.
    bool operator==(const Treatment&) const = default;
};
HEXMARCH_FIELDS(Treatment, name, gives)

inline constexpr auto treatment_keys =
    std::to_array<std::string_view>({"player", "ai", "prefer", "ban", "grant"});

/// The rules with an agent added for each treatment that has AI weights.
Result<RulesetPtr> with_agents_of(const RulesetPtr& rules, std::span<const Treatment> treatments);

/// Gives the treatment to a seat. The state's rules must come from `with_agents_of`.
Result<> treat(GameState& state, PlayerId seat, const Treatment& treatment);

/// Lets a wonder that is about to be granted stand in any city, or it might never come. Does
/// nothing for any other entry, whose site still binds the others that are built.
void waive_site(GameState& state, const Listing& entry);

/// Gives a prophet to a player who has neither one nor a religion of its own.
void provide_religion(Game& game, PlayerId seat);

/// Gives a player a unit, a building, a wonder, a tech, a policy or a belief, with its one-time
/// effects. What needs a city comes as soon as the player has one that suits it.
void grant(Game& game, PlayerId seat, const Listing& entry);
/// The ban of a unit or a building also covers what replaces it for the player's civilization.
void ban(Game& game, PlayerId seat, const Listing& entry);

}  // namespace hexmarch::experiments
