#pragma once

// Another program's map as its reader gives it: on our grid, but in that program's names.

#include <set>

#include "core/io/import/notes.h"

namespace hexmarch::foreign {

/// One of the source's `names`; null for none.
using Name = const std::string*;
/// The file's own number for a player.
using Owner = Id<struct OwnerTag, std::int32_t>;

struct Plot {
    Tile tile;
    Name terrain = nullptr;  ///< None where the file does not say what lies beneath the relief.
    Relief relief = Relief::flat;
    std::vector<Name> features;  ///< The topmost last.
    Name natural_wonder = nullptr;
    Name resource = nullptr;
    std::uint8_t amount = 0;
    Name improvement = nullptr;
    bool pillaged = false;
    bool camp = false;
    Road road = Road::none;
    bool railway = false;
    Owner owner;
    std::array<Flow, 3> rivers{};  ///< On its first three sides.
};

struct UnitRecord {
    Tile at;
    Owner owner;
    Name type = nullptr;
    int hp = unit_health;
    std::int64_t experience = 0;
    std::vector<Name> promotions;
    bool resting = false;
    bool named = false;
};

struct CityRecord {
    Tile at;
    Owner owner;
    std::string name;
    std::int64_t size = 1;
    int hp = city_health;
    std::vector<Name> buildings;
    bool subjugated = false;  ///< A puppet, or occupied.
};

struct TeamRecord {
    std::string name;
    std::vector<Name> techs;
    Layer<bool> explored;
};

/// How two teams, by their positions, stand to each other.
struct RelationRecord {
    std::size_t a = 0;
    std::size_t b = 0;
    Relation terms;
};

struct PlayerRecord {
    Owner number;  ///< None if nothing in the file can refer to it.
    std::string name;
    Name civilization = nullptr;
    std::string color;
    bool city_state = false;
    Control control = Control::ai;
    std::size_t team = 0;
    Tile start;
    std::int64_t gold = 0;
    std::int64_t culture = 0;
    std::vector<Name> policies;
};

/// A start that belongs to no player of the file.
struct StartRecord {
    Tile at;
    std::string nation;  ///< Empty if it is open to anyone.
    bool city_state = false;
};

struct Source {
    Source() = default;
    Source(Source&&) = default;  // A copy's records would point into the original.

    Name name(std::string_view text);

    Grid grid;
    std::string title;
    std::string description;
    std::int64_t turn = 0;
    std::vector<Name> options;

    std::vector<Plot> plots;  ///< A tile without one is void.
    bool has_lakes = true;    ///< Otherwise any small body of water is one.
    bool has_flow = true;     ///< Otherwise rivers only say where they are.

    Owner barbarian_owner;
    std::vector<PlayerRecord> players;
    std::vector<TeamRecord> teams;
    std::vector<RelationRecord> relations;
    std::vector<StartRecord> starts;
    std::vector<CityRecord> cities;
    std::vector<UnitRecord> units;

    std::set<std::string, std::less<>> names;
    Notes dropped;  ///< What has no place even here.
};

}  // namespace hexmarch::foreign
