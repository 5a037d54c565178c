#pragma once

// The pieces that a bot saw when it last looked. They are copies, so they outlast its orders.

#include "core/view/player_view.h"

namespace hexmarch::rivals {

bool is_shooter(const UnitType& type);
/// Fights hand to hand, on foot or mounted, and so can take a city.
bool is_melee(const UnitType& type);

/// Another player's city. One out of sight is taken to be unhurt.
struct Town {
    PlayerId owner;
    int hp = city_health;
    bool hostile = false;
    bool province = false;  ///< A city-state, or in sight and plainly no first capital.
};

struct Field {
    Field() = default;
    explicit Field(const PlayerView& view);

    std::vector<Unit> units;  ///< All the player's own.
    std::vector<Unit> army;   ///< Its shooters and melee units.
    SmallMap<Tile, Town> towns;
    SmallMap<Tile, int> foes;  ///< The health of each enemy soldier in sight.

    /// The health of the town or else the foe on a tile; 0 if there is neither.
    int health_at(Tile tile) const;
};

}  // namespace hexmarch::rivals
