#pragma once

// Estimates how a war would go, from what the player sees and remembers.

#include "core/ai/reasoner.h"

namespace hexmarch {

using Soldiers = boost::container::small_vector<const Unit*, 16>;

/// The power of the best soldier that a player could raise without a resource.
int soldier_power(const Reasoner& reasoner, PlayerId player);

int power_of(const Ruleset& rules, const Soldiers& soldiers);

/// In hundredths.
int strength_against_cities(const UnitType& type);

/// A known city's strength in hundredths: as it is seen, as it was last seen, or a guess.
int likely_strength(const Reasoner& reasoner, Tile city);

/// Null if the city has never been in sight, and no embassy has shown it.
const CitySighting* sighting_of(const Reasoner& reasoner, Tile city);

/// How the player's army compares with one rival's.
struct Balance {
    std::int64_t ours = 0;
    std::int64_t theirs = 0;  ///< The soldiers that it remembers, or a guess if that is more.
    int cities = 0;           ///< Those of the rival that are known.
    int distance = std::numeric_limits<int>::max();  ///< Between the nearest two cities.

    int percent() const {
        return static_cast<int>(
            std::min<std::int64_t>(1000, ours * 100 / std::max<std::int64_t>(1, theirs)));
    }
};
Balance balance_with(const Reasoner& reasoner, PlayerId rival, std::span<const KnownCity> cities);

/// The power of the rival's soldiers that were last seen near a tile.
int power_near(const Reasoner& reasoner, PlayerId rival, Tile place);

/// False for a stranger, and for one whom a permanent peace or vassalage binds.
bool is_free_to_attack(const Reasoner& reasoner, PlayerId other);

/// The foreign soldiers lately seen near a place who are free to attack it, in war or in peace.
struct Menace {
    int power = 0;
    int soldiers = 0;
    PlayerId chief;  ///< The owner of the nearest.
    Tile nearest;
};
Menace menace_at(const Reasoner& reasoner, Tile place);

/// What some soldiers could do to a city.
struct Siege {
    int damage = 0;    ///< In one turn.
    int stormers = 0;  ///< Melee units, one of which must take it.
    int shooters = 0;
};
Siege siege_by(const Reasoner& reasoner, Tile city, const Soldiers& soldiers);

/// The damage that an army must be able to deal the city in a turn.
int damage_needed(const Reasoner& reasoner, Tile city);

/// The techs by which a rival leads in the last third of the race to know them all.
int tech_lead_of(const Reasoner& reasoner, PlayerId rival);

}  // namespace hexmarch
