#pragma once

// A Civilization V map as its file has it: in its own coordinates, numbers and names.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/hex/grid.h"

namespace hexmarch::civ5 {

/// In a one-byte field, "none".
inline constexpr std::uint8_t none = 255;
inline constexpr int first_city_state = 32;
inline constexpr int barbarian_owner = 96;
inline constexpr std::uint32_t full_health = 100'000;

/// A run of flags in the file's own bytes, lowest bit first.
struct Bits {
    std::string_view bytes;

    bool operator[](std::size_t bit) const {
        return bit / 8 < bytes.size() && ((bytes[bit / 8] >> (bit % 8)) & 1) != 0;
    }
    /// The positions of those that are set.
    std::vector<std::size_t> positions() const;
};

struct Plot {
    Tile tile;
    std::uint8_t terrain = 0;
    std::uint8_t resource = none;
    std::uint8_t feature = none;
    std::uint8_t flags = 0;
    std::uint8_t relief = 0;
    std::uint8_t natural_wonder = none;
    std::uint8_t amount = 0;
    std::uint8_t owner = none;
    std::uint8_t improvement = none;
    std::uint8_t route = none;
};

/// A record that the file refers to but does not hold has no owner.
struct UnitRecord {
    Tile at;
    bool named = false;
    std::uint32_t experience = 0;
    std::uint32_t health = 0;
    std::uint32_t type = 0;
    std::uint8_t owner = none;
    bool fortified = false;
    Bits promotions;
};

struct CityRecord {
    Tile at;
    std::string name;
    std::uint8_t owner = none;
    bool subjugated = false;  ///< A puppet, or occupied.
    std::uint16_t population = 0;
    std::uint32_t health = 0;
    Bits buildings;
};

struct TeamRecord {
    std::string name;
    Bits techs;
};

struct PlayerRecord {
    int number = 0;  ///< As tiles and pieces name it.
    Bits policies;
    std::string name;
    std::string civilization;
    std::string color;
    std::uint32_t culture = 0;
    std::uint32_t gold = 0;
    Tile start;
    std::uint8_t team = 0;
};

using Names = std::vector<std::string>;

/// Refers to the bytes that it was read from.
struct File {
    Grid grid;  ///< Ours: the file's rows turned over.
    std::string title;
    std::string description;
    bool scatters_resources = false;
    Names terrains, features, natural_wonders, resources;
    std::vector<Plot> plots;  ///< In the file's order.

    std::uint32_t first_turn = 0;
    std::uint32_t turn_limit = 0;
    Names improvements, unit_types, techs, policies, buildings, promotions, victories, options;
    Bits contact, war, permanent, open_borders, defensive_pact;
    int influences = 0;  ///< How many city-states favour or resent a player.
    Bits revealed;
    std::vector<TeamRecord> teams;
    std::vector<PlayerRecord> players;
    std::vector<CityRecord> cities;
    std::vector<UnitRecord> units;
};

/// Fails with the byte at which the file stops making sense.
Result<File> parse(std::string_view bytes, std::string_view name);

}  // namespace hexmarch::civ5
