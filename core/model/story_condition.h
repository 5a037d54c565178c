#pragma once

// What a story can ask. In JSON a condition is its fields plus "type": its `kind`. Where one has
// both tiles and a `named_area`, it means all of them together.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/model/relations.h"
#include "core/model/story_ids.h"

namespace hexmarch {

/// Conditions test the current state. If one names no player, any civilization can satisfy it.
namespace condition {

struct Turn {
    int turn = 0;
    HEXMARCH_KIND(Turn, "turn", turn)
};

struct AreaEntered {
    PlayerId player;
    UnitTypeId unit_type;
    std::vector<Tile> area;
    AreaId named_area;
    UnitId unit;
    HEXMARCH_KIND(AreaEntered, "area_entered", player, unit_type, area, named_area, unit)
};

/// The player's team holds the city. With no player: it has been conquered or razed.
struct CityTaken {
    CityId city;
    PlayerId player;
    HEXMARCH_KIND(CityTaken, "city_taken", city, player)
};

struct CampTaken {
    CampId camp;
    HEXMARCH_KIND(CampTaken, "camp_taken", camp)
};

struct CampsCleared {
    std::vector<Tile> within;
    AreaId named_area;
    HEXMARCH_KIND(CampsCleared, "camps_cleared", within, named_area)
};

struct TechKnown {
    PlayerId player;
    TechId tech;
    HEXMARCH_KIND(TechKnown, "tech_known", player, tech)
};

struct UnitLost {
    UnitId unit;
    std::string name;
    HEXMARCH_KIND(UnitLost, "unit_lost", unit, name)
};

struct HasCities {
    PlayerId player;
    int count = 1;
    int size = 1;
    BuildingId building;
    HEXMARCH_KIND(HasCities, "has_cities", player, count, size, building)
};

struct HasUnits {
    PlayerId player;
    int count = 1;
    UnitTypeId unit_type;
    HEXMARCH_KIND(HasUnits, "has_units", player, count, unit_type)
};

struct HasImprovements {
    PlayerId player;
    int count = 1;
    ImprovementId improvement;
    HEXMARCH_KIND(HasImprovements, "has_improvements", player, count, improvement)
};

struct PlayerOut {
    PlayerId player;
    HEXMARCH_KIND(PlayerOut, "player_out", player)
};

struct ObjectiveIs {
    ObjectiveId objective;
    ObjectiveStatus status = ObjectiveStatus::achieved;
    HEXMARCH_KIND(ObjectiveIs, "objective", objective, status)
};

/// That city, or with none any city of the player, has been sacked at any time.
struct CitySacked {
    CityId city;
    PlayerId player;
    int times = 1;
    HEXMARCH_KIND(CitySacked, "city_sacked", city, player, times)
};

struct CityDamaged {
    CityId city;
    int below = city_health;
    HEXMARCH_KIND(CityDamaged, "city_damaged", city, below)
};

struct AtWar {
    PlayerId player;
    PlayerId other;
    HEXMARCH_KIND(AtWar, "at_war", player, other)
};

struct HasTreaty {
    PlayerId player;
    PlayerId other;
    std::optional<Treaty> treaty;
    HEXMARCH_KIND(HasTreaty, "has_treaty", player, other, treaty)
};

struct IsVassal {
    PlayerId player;
    PlayerId master;
    HEXMARCH_KIND(IsVassal, "is_vassal", player, master)
};

struct HasGold {
    PlayerId player;
    int count = 1;
    HEXMARCH_KIND(HasGold, "has_gold", player, count)
};

struct Kills {
    PlayerId player;
    PlayerId victim;
    int count = 1;
    HEXMARCH_KIND(Kills, "kills", player, victim, count)
};

struct HoldsLand {
    PlayerId player;
    int count = 1;
    std::vector<Tile> within;
    AreaId named_area;
    HEXMARCH_KIND(HoldsLand, "holds_land", player, count, within, named_area)
};

/// A unit has set foot in the area at any time.
struct PassedThrough {
    PlayerId player;
    UnitTypeId unit_type;
    UnitId unit;
    AreaId named_area;
    HEXMARCH_KIND(PassedThrough, "passed_through", player, unit_type, unit, named_area)
};

/// With neither bound: the variable is not 0.
struct Variable {
    std::string name;
    std::optional<int> at_least;
    std::optional<int> at_most;
    HEXMARCH_KIND(Variable, "variable", name, at_least, at_most)
};

/// The dice are rolled once a turn, however often it is asked.
struct Chance {
    int percent = 50;
    HEXMARCH_KIND(Chance, "chance", percent)
};

struct AfterEvent {
    StoryEventId event;
    int turns = 0;
    HEXMARCH_KIND(AfterEvent, "after_event", event, turns)
};

struct Any;
struct All;
struct Not;

}  // namespace condition

using StoryCondition = std::variant<
    condition::Turn, condition::AreaEntered, condition::CityTaken, condition::CampTaken,
    condition::CampsCleared, condition::TechKnown, condition::UnitLost, condition::HasCities,
    condition::HasUnits, condition::HasImprovements, condition::PlayerOut, condition::ObjectiveIs,
    condition::CitySacked, condition::CityDamaged, condition::AtWar, condition::HasTreaty,
    condition::IsVassal, condition::HasGold, condition::Kills, condition::HoldsLand,
    condition::PassedThrough, condition::Variable, condition::Chance, condition::AfterEvent,
    condition::Any, condition::All, condition::Not>;

namespace condition {

struct Any {
    std::vector<StoryCondition> of;
    HEXMARCH_NESTING_KIND(Any, "any", of)
};

struct All {
    std::vector<StoryCondition> of;
    HEXMARCH_NESTING_KIND(All, "all", of)
};

/// None of them holds.
struct Not {
    std::vector<StoryCondition> of;
    HEXMARCH_NESTING_KIND(Not, "not", of)
};

inline bool Any::operator==(const Any&) const = default;
inline bool All::operator==(const All&) const = default;
inline bool Not::operator==(const Not&) const = default;

}  // namespace condition

HEXMARCH_FIELD(condition::Turn::turn, .max = max_turn, .help = "This turn or any later one.");
HEXMARCH_FIELD(condition::AreaEntered::area, .help = "A unit stands on one of these tiles.");
HEXMARCH_FIELD(condition::CityTaken::player, .label = "Taken by");
HEXMARCH_FIELD(condition::CampsCleared::within, .help = "With no tiles, the whole map.");
HEXMARCH_FIELD(condition::HasCities::count, .min = 1, .label = "At least");
HEXMARCH_FIELD(condition::HasCities::size, .min = 1, .max = 255, .label = "Of size");
HEXMARCH_FIELD(condition::HasCities::building, .label = "With building");
HEXMARCH_FIELD(condition::HasUnits::count, .min = 1, .label = "At least");
HEXMARCH_FIELD(condition::HasImprovements::count, .min = 1, .label = "At least");
HEXMARCH_FIELD(condition::AreaEntered::named_area, .since = 2);
HEXMARCH_FIELD(condition::AreaEntered::unit, .since = 2);
HEXMARCH_FIELD(condition::CampsCleared::named_area, .since = 2);
HEXMARCH_FIELD(condition::UnitLost::name, .label = "Or the unit named",
               .help = "For a unit that an event raises.", .since = 2);
HEXMARCH_FIELD(condition::CitySacked::player, .label = "Of");
HEXMARCH_FIELD(condition::CitySacked::times, .min = 1, .label = "At least, times");
HEXMARCH_FIELD(condition::CityDamaged::below, .min = 2, .max = city_health,
               .label = "Health below");
HEXMARCH_FIELD(condition::AtWar::other, .label = "With");
HEXMARCH_FIELD(condition::HasTreaty::other, .label = "With");
HEXMARCH_FIELD(condition::HasGold::count, .min = 1, .max = max_store, .label = "At least");
HEXMARCH_FIELD(condition::Kills::victim, .label = "Units of");
HEXMARCH_FIELD(condition::Kills::count, .min = 1, .label = "At least");
HEXMARCH_FIELD(condition::HoldsLand::count, .min = 1, .max = Grid::max_tiles,
               .label = "At least, tiles");
HEXMARCH_FIELD(condition::HoldsLand::within, .help = "With no tiles, the whole map.");
HEXMARCH_FIELD(condition::Variable::at_least, .min = -max_store, .max = max_store);
HEXMARCH_FIELD(condition::Variable::at_most, .min = -max_store, .max = max_store);
HEXMARCH_FIELD(condition::Chance::percent, .max = 100, .help = "The chance on each turn.");
HEXMARCH_FIELD(condition::AfterEvent::turns, .max = max_turn, .label = "Turns later",
               .help = "Counted from the last time that it happened.");
HEXMARCH_FIELD(condition::Any::of, .internal = true);
HEXMARCH_FIELD(condition::All::of, .internal = true);
HEXMARCH_FIELD(condition::Not::of, .internal = true);

}  // namespace hexmarch
