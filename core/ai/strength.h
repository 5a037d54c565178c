#pragma once

// Estimates how a war would go, from what the player has seen.

#include "core/ai/reasoner.h"

namespace hexmarch {

/// How the player's army compares with one rival's.
struct Balance {
    std::int64_t ours = 0;
    std::int64_t theirs = 0;  ///< Their visible soldiers, plus a guess for each city out of sight.
    int distance = std::numeric_limits<int>::max();  ///< Between the nearest two cities.

    int percent() const {
        return static_cast<int>(
            std::min<std::int64_t>(1000, ours * 100 / std::max<std::int64_t>(1, theirs)));
    }
};
Balance balance_with(const Reasoner& reasoner, PlayerId rival, std::span<const KnownCity> cities);

/// What some soldiers could do to a city.
struct Siege {
    int soldiers = 0;
    int damage = 0;  ///< In one turn.
    bool can_capture = false;
    bool has_shooters = false;

    bool reaches(int needed) const { return can_capture && damage >= needed; }
};
/// What the player's attackers within `radius` could do to the city.
Siege siege_of(const Reasoner& reasoner, Tile city, int radius = std::numeric_limits<int>::max());
/// What these soldiers could do to the city.
Siege siege_by(const Reasoner& reasoner, Tile city, std::span<const Unit* const> soldiers);

/// How much the player would like a war with a rival that it is at peace with; above 0 it wants
/// one. With `recruits`, it counts on so many more soldiers like its best.
Score appetite_for(const Reasoner& reasoner, PlayerId rival, const Balance& balance,
                   int recruits = 0);
/// Whether there is a neighbour that it would attack if it raised an army for it.
bool has_prey(const Reasoner& reasoner);

/// The city that the player's attackers are bound for; none if there are none.
Tile campaign_target(const Reasoner& reasoner);

}  // namespace hexmarch
