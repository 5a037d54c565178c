#pragma once

// What stands on the map: units, cities and barbarian camps.

#include <optional>
#include <string>
#include <vector>

#include "core/base/fields.h"
#include "core/base/tables.h"
#include "core/hex/grid.h"
#include "core/model/ids.h"
#include "core/model/people.h"
#include "core/rules/court_rules.h"

namespace hexmarch {

inline constexpr int unit_health = 100;
inline constexpr int city_health = 200;
/// Movement is counted in sixths of a move, which roads divide evenly.
inline constexpr int move_scale = 6;
inline constexpr int max_turn = 1'000'000;

/// An `alert` unit wakes when an enemy is in sight, and a `healing` one when it is whole.
HEXMARCH_ENUM(Stance, ready, fortified, asleep, alert, healing)

/// Whether a unit that can fortify does so in this stance.
constexpr bool digs_in(Stance stance) {
    return stance != Stance::ready && stance != Stance::asleep;
}

/// The job that a unit has been given. A human player's units that have a role are automated.
HEXMARCH_ENUM(Role, none, explorer, settler, worker, envoy, garrison, escort, guard, attacker)

/// More movement points (sixths of a move) than any unit has.
inline constexpr int all_moves = 1000;

struct Unit {
    UnitId id;
    UnitTypeId type;
    PlayerId owner;
    Tile at;
    int hp = unit_health;
    int experience = 0;
    Set<PromotionId> promotions;
    int level = 0;
    Stance stance = Stance::ready;
    int turns_fortified = 0;
    PlayerId captured_from;
    int extra_charges = 0;
    Tile destination;
    ImprovementId job;
    Role role = Role::none;
    Tile target;
    int moves_used = 0;
    bool attacked = false;
    bool decided = false;     ///< The AI has dealt with it this turn.
    std::vector<Tile> trail;  ///< Where it began its last few moves, latest first.
    int draws = 0;            ///< Random draws made for it so far.
    PlayerId lost_by;         ///< Its original owner, while another player holds it captive.
    int attacks = 0;          ///< Made this turn, if it has more than one.
    std::string name;
    Tile road_to;
    bool operator==(const Unit&) const = default;
};
HEXMARCH_FIELDS(Unit, id, type, owner, at, hp, experience, promotions, level, stance,
                turns_fortified, captured_from, extra_charges, destination, job, role, target,
                moves_used, attacked, decided, trail, draws, lost_by, attacks, name, road_to)
HEXMARCH_FIELD(Unit::id, .internal = true);
HEXMARCH_FIELD(Unit::type, .required = true);
HEXMARCH_FIELD(Unit::owner, .required = true);
HEXMARCH_FIELD(Unit::at, .label = "Tile", .required = true);
HEXMARCH_FIELD(Unit::hp, .min = 1, .max = unit_health, .label = "Health");
HEXMARCH_FIELD(Unit::level, .max = 255,
               .help = "Promotions earned; each costs more than the last.");
HEXMARCH_FIELD(Unit::turns_fortified, .max = 10);
HEXMARCH_FIELD(Unit::captured_from,
               .help = "A prisoner goes back to this player if an ally frees it.");
HEXMARCH_FIELD(Unit::extra_charges, .min = -1000, .max = 1000,
               .help = "Uses of its ability beyond what its type has.");
HEXMARCH_FIELD(Unit::destination, .help = "It walks on toward this tile each turn.");
HEXMARCH_FIELD(Unit::job, .help = "What it is building or repairing.");
HEXMARCH_FIELD(Unit::role, .help = "The work that the AI does with it.");
HEXMARCH_FIELD(Unit::target, .help = "The city or site that its role is about.");
HEXMARCH_FIELD(Unit::moves_used, .internal = true);
HEXMARCH_FIELD(Unit::attacked, .internal = true);
HEXMARCH_FIELD(Unit::decided, .internal = true);
HEXMARCH_FIELD(Unit::trail, .internal = true);
HEXMARCH_FIELD(Unit::draws, .max = max_store, .internal = true);
HEXMARCH_FIELD(Unit::lost_by, .internal = true, .since = 2);
HEXMARCH_FIELD(Unit::attacks, .internal = true, .since = 2);
HEXMARCH_FIELD(Unit::road_to, .help = "It builds a road all the way to this tile.", .since = 2);
HEXMARCH_FIELD(Unit::name, .help = "With none, it is called by its type.", .since = 2);

/// Something a city can build: either a unit or a building. Files store its key.
struct Item {
    UnitTypeId unit;
    BuildingId building;
    auto operator<=>(const Item&) const = default;
};
HEXMARCH_FIELDS(Item, unit, building)

HEXMARCH_ENUM(Focus, balanced, food, production, gold, science, culture, faith)

/// The steps by which a discontented city goes toward a revolt.
HEXMARCH_ENUM(Mood, calm, restless, unrest)

struct City {
    CityId id;
    std::string name;
    PlayerId owner;
    Tile at;
    int size = 1;
    int hp = city_health;
    PlayerId capital_of;
    Set<BuildingId> buildings;
    std::vector<Item> queue;
    SmallMap<Item, int> progress;
    int production = 0;
    int food = 0;
    int culture = 0;
    int tiles_claimed = 0;
    Focus focus = Focus::balanced;
    std::vector<Tile> locked;
    SmallMap<SpecialistId, int> specialists;
    std::string religion;
    bool holy = false;
    /// Empty until first counted; then it sums to the population for the city's size.
    People people;
    bool hungry = false;
    PlayerId taken_from;
    bool razing = false;
    int safe_until = 0;
    bool attacked = false;
    bool decided = false;
    int draws = 0;
    /// Of a conquered city: the tiles that came with it, and those that it has claimed since.
    std::vector<Tile> land;
    Set<UnitTypeId> waiting;  ///< Queued unit types that the city cannot work on for now.
    bool puppet = false;
    int resists_until = 0;
    int discontent = 0;
    Mood mood = Mood::calm;
    int mood_since = 0;
    SmallMap<std::string, int> pressure;  ///< By religion, as it was in its owner's last turn.
    bool has_sold = false;                ///< A building, this turn.
    Set<BuildingId> given;                ///< Those that came free, and so cannot be sold.
    bool operator==(const City&) const = default;
};
HEXMARCH_FIELDS(City, id, name, owner, at, size, hp, capital_of, buildings, queue, progress,
                production, food, culture, tiles_claimed, focus, locked, specialists, religion,
                holy, people, hungry, taken_from, razing, safe_until, attacked, decided, draws,
                land, waiting, puppet, resists_until, discontent, mood, mood_since, pressure,
                has_sold, given)
HEXMARCH_FIELD(City::id, .internal = true);
HEXMARCH_FIELD(City::owner, .required = true);
HEXMARCH_FIELD(City::at, .label = "Tile", .required = true);
HEXMARCH_FIELD(City::size, .min = 1, .max = 255);
HEXMARCH_FIELD(City::hp, .min = 1, .max = city_health, .label = "Health");
HEXMARCH_FIELD(
    City::capital_of, .label = "First capital of",
    .help = "If no city names a player, its oldest becomes its capital when play starts.");
HEXMARCH_FIELD(City::progress, .max = max_store, .help = "Production already put into each item.");
HEXMARCH_FIELD(City::production, .max = max_store, .label = "Spare production");
HEXMARCH_FIELD(City::food, .max = max_store, .label = "Stored food");
HEXMARCH_FIELD(City::culture, .max = max_store, .label = "Stored culture");
HEXMARCH_FIELD(City::tiles_claimed, .help = "Tiles gained so far; each costs more than the last.");
HEXMARCH_FIELD(City::locked, .label = "Locked tiles", .help = "Worked before any others.");
HEXMARCH_FIELD(City::specialists, .max = 255);
HEXMARCH_FIELD(City::holy, .label = "Holy city", .help = "Its religion was founded here.");
HEXMARCH_FIELD(City::taken_from, .help = "A conquered city has foreign people, and can be razed.");
HEXMARCH_FIELD(City::safe_until, .max = 2 * max_turn,
               .help = "Barbarians leave it alone before this turn.");
HEXMARCH_FIELD(City::people, .internal = true);
HEXMARCH_FIELD(City::hungry, .internal = true);
HEXMARCH_FIELD(City::attacked, .internal = true);
HEXMARCH_FIELD(City::decided, .internal = true);
HEXMARCH_FIELD(City::draws, .max = max_store, .internal = true);
HEXMARCH_FIELD(City::land, .internal = true, .since = 2);
HEXMARCH_FIELD(City::waiting, .internal = true, .since = 2);
HEXMARCH_FIELD(City::puppet, .help = "It governs itself, and takes no orders.", .since = 2);
HEXMARCH_FIELD(City::resists_until, .max = 2 * max_turn,
               .help = "It yields nothing but food before this turn.", .since = 2);
HEXMARCH_FIELD(City::discontent, .max = max_discontent, .since = 2);
HEXMARCH_FIELD(City::mood, .since = 2);
HEXMARCH_FIELD(City::mood_since, .max = max_turn, .internal = true, .since = 2);
HEXMARCH_FIELD(City::pressure, .max = 1000, .internal = true, .since = 2);
HEXMARCH_FIELD(City::has_sold, .internal = true, .since = 2);
HEXMARCH_FIELD(City::given, .internal = true, .since = 2);

/// What the city is building: the first item in its queue that is not in `waiting`.
inline std::optional<Item> item_in_hand(const City& city) {
    for (const Item item : city.queue) {
        if (!item.unit || !city.waiting.contains(item.unit)) return item;
    }
    return {};
}

struct Camp {
    CampId id;
    Tile at;
    int bounty = 0;
    int timer = 0;
    Set<UnitTypeId> mix;
    int draws = 0;
    bool operator==(const Camp&) const = default;
};
HEXMARCH_FIELDS(Camp, id, at, bounty, timer, mix, draws)
HEXMARCH_FIELD(Camp::id, .internal = true);
HEXMARCH_FIELD(Camp::at, .label = "Tile", .required = true);
HEXMARCH_FIELD(Camp::bounty, .max = max_store, .help = "Gold for whoever clears the camp.");
HEXMARCH_FIELD(Camp::timer, .label = "Next unit in",
               .help = "Turns until it raises a unit; 0 leaves it to the dice.");
HEXMARCH_FIELD(Camp::mix, .label = "Unit mix",
               .help = "What it raises; with none, what most teams could build.");
HEXMARCH_FIELD(Camp::draws, .max = max_store, .internal = true);

}  // namespace hexmarch
