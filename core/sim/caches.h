#pragma once

#include <vector>

#include "core/sim/effect_index.h"
#include "core/sim/footing.h"

namespace hexmarch {

struct Occupants {
    UnitId military;
    UnitId civilian;
    CityId city;
    CampId camp;
    PlayerId owner;  ///< Of the units or the city; they never differ.
    bool operator==(const Occupants&) const = default;
};

/// What a team knows of a tile. `outdated` is an explored one that has changed since: see `Memory`.
enum class Fog : std::uint8_t { unexplored, outdated, explored, seen };

/// What one player holds.
struct Holdings {
    std::vector<CityId> cities;  ///< Oldest first, as are the units.
    std::vector<UnitId> units;
    CityId capital;
    int tiles = 0;
    int roads = 0;
    std::int64_t building_upkeep = 0;
    std::vector<int> resources;    ///< By resource: how much its improvements and cities bring in.
    std::vector<int> net_imports;  ///< By resource: what its deals bring, less what they take.
    std::vector<int> consumed;     ///< By resource: how much its units, buildings and works tie up.
    std::vector<Tile> supplying;   ///< In order: its improvements that have an effect on supply.
    std::vector<bool> road_network;  ///< By tile: known roads join it to the capital.
    EffectIndex effects;
    bool operator==(const Holdings&) const = default;
};

/// What its treaties and its vassalage mean for one team.
struct Ties {
    Set<TeamId> masters;
    Set<TeamId> open_land;  ///< The teams that let all its units in.
    Set<TeamId> passage;    ///< The teams that let its harmless units in.
    bool operator==(const Ties&) const = default;
};

/// Everything that follows from a state and is kept only for speed. Never saved.
struct Caches {
    std::vector<Occupants> occupants;  ///< By tile.
    std::vector<Footing> footings;     ///< By tile.
    std::vector<int> heights;          ///< By tile: see `height_of`.
    /// By tile: its owner's nearest city, if that is near enough to work it. The older wins a tie.
    std::vector<CityId> stewards;
    std::vector<Holdings> holdings;                 ///< By player.
    std::vector<std::vector<std::uint16_t>> sight;  ///< By team and tile: how many things see it.
    std::vector<std::vector<Fog>> fog;              ///< By team and tile.
    std::vector<std::uint8_t> watchers;             ///< By tile: civilized teams that see it.
    std::vector<Set<TeamId>> met;                   ///< By team.
    std::vector<Set<TeamId>> enemies;               ///< By team.
    std::vector<Ties> ties;                         ///< By team.
    Set<PlayerId> living_players;                   ///< The barbarians too.
    Set<TeamId> living_teams;  ///< Those with a living member, but no barbarians or city-states.
    Set<PlayerId> minors;      ///< The city-states, the fallen too.
    std::vector<Tile> natural_wonders;  ///< In order.
    std::vector<UnitId> guests;         ///< The units on another player's land, oldest first.
    std::vector<int> buildings;         ///< By building: how many cities have it.
    bool operator==(const Caches&) const = default;
};

}  // namespace hexmarch
