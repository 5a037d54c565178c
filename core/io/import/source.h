#pragma once

// Another program's map as its reader gives it: on our grid, but in that program's names.

#include <set>

#include "core/io/import/notes.h"

namespace hexmarch::foreign {

/// One of the source's `names`; null for none.
using Name = const std::string*;
/// The file's own number for a player.
using Owner = Id<struct OwnerTag, std::int32_t>;

/// An amount of something, or of progress toward it.
struct Amount {
    Name name = nullptr;
    std::int64_t count = 0;
};

struct Plot {
    Tile tile;
    Name terrain = nullptr;  ///< None where the file does not say what lies beneath the relief.
    Relief relief = Relief::flat;
    std::vector<Name> features;  ///< The topmost last.
    Name natural_wonder = nullptr;
    Name resource = nullptr;
    std::int64_t amount = 0;
    Name improvement = nullptr;
    bool pillaged = false;
    Name project = nullptr;          ///< The improvement that is being built.
    std::int64_t project_turns = 0;  ///< The turns of work that `project` still needs.
    bool camp = false;
    std::int64_t camp_timer = 0;
    Road road = Road::none;
    bool railway = false;
    Owner owner;
    std::array<Flow, 3> rivers{};  ///< On its first three sides.
};

struct UnitRecord {
    Tile at;
    Owner owner;
    Name type = nullptr;
    std::int64_t hp = unit_health;
    std::int64_t experience = 0;
    std::vector<Name> promotions;
    bool resting = false;
    bool named = false;
    std::int64_t turns_fortified = 0;
    Owner first_owner;
    Tile destination;
    Role role = Role::none;
};

struct CityRecord {
    Tile at;
    Owner owner;
    std::string name;
    std::int64_t size = 1;
    std::int64_t hp = city_health;
    std::vector<Name> buildings;
    bool subjugated = false;  ///< A puppet, or occupied.
    Owner founder;
    /// It is its founder's original capital. If none of a player's cities has this set, the palace
    /// decides.
    bool first_capital = false;
    bool razing = false;
    std::vector<Name> queue;
    std::vector<Amount> progress;
    std::int64_t production = 0;
    std::int64_t food = 0;
    std::int64_t culture = 0;
    int tiles_claimed = 0;
    Focus focus = Focus::balanced;
    std::vector<Tile> locked;
    std::vector<Amount> specialists;
    std::string religion;
    bool holy = false;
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
    std::int64_t peace_turns = 0;        ///< The turns during which neither can declare war.
    std::vector<std::size_t> embassies;  ///< Which of the two teams have an embassy.
};

/// What one player hands another each turn.
struct DealRecord {
    Owner from;
    Owner to;
    Name resource = nullptr;  ///< None for gold.
    std::int64_t amount = 0;
    std::int64_t turns = 0;  ///< Turns left; the usual number if the file gives none.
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
    std::string ruler;
    std::size_t eras_behind = 0;  ///< It knows every tech of this many eras.
    std::vector<Name> research_queue;
    std::vector<Amount> research_done;
    std::int64_t science = 0;
    std::string religion;
    std::int64_t faith = 0;
    std::int64_t golden_age_points = 0;
    std::int64_t golden_age_turns = 0;
    std::int64_t golden_ages = 0;
    std::vector<Amount> great_points;
    std::int64_t free_techs = 0;
    std::int64_t free_policies = 0;
    std::int64_t free_great_people = 0;
};

/// A start that belongs to no player of the file.
struct StartRecord {
    Tile at;
    std::string nation;  ///< Empty if it is open to anyone.
    bool city_state = false;
    bool human = false;
};

struct Source {
    Source() = default;
    Source(Source&&) = default;  // Move only, since a copy's records would point into the original.

    Name name(std::string_view text);

    Grid grid;
    std::string title;
    std::string description;
    std::int64_t turn = 0;
    Owner active;  ///< The player whose turn it is.
    std::vector<Name> options;

    std::vector<Plot> plots;  ///< A tile without one is void.
    bool has_lakes = true;    ///< If false, any small body of water is a lake.
    bool has_flow = true;     ///< If false, rivers have no direction.

    bool marks_city_states = true;  ///< If false, only their names tell them from other players.
    Owner barbarian_owner;
    std::vector<PlayerRecord> players;
    std::vector<TeamRecord> teams;
    std::vector<RelationRecord> relations;
    std::vector<DealRecord> deals;
    std::vector<StartRecord> starts;
    std::vector<CityRecord> cities;
    std::vector<UnitRecord> units;

    std::set<std::string, std::less<>> names;
    Notes dropped;  ///< What the reader could not represent even in this struct.
    Notes changed;
};

}  // namespace hexmarch::foreign
