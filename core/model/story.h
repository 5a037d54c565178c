#pragma once

// A scenario's script: objectives for its players, and events that happen when conditions hold.
// In JSON a condition or an action is its fields plus "type": its `kind`.
//
// A part that still lacks its unit, tech or area is well formed, so that a designer can fill it
// in step by step. It never holds and does nothing, and the problem list points at it.

#include <string>
#include <variant>
#include <vector>

#include "core/model/pieces.h"
#include "core/model/relations.h"

namespace hexmarch {

using ObjectiveId = Id<struct ObjectiveTag, std::int32_t>;
using StoryEventId = Id<struct StoryEventTag, std::int32_t>;
using DirectiveId = Id<struct DirectiveTag, std::int32_t>;

HEXMARCH_ENUM(ObjectiveStatus, open, achieved, failed)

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
    HEXMARCH_KIND(AreaEntered, "area_entered", player, unit_type, area)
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
    HEXMARCH_KIND(CampsCleared, "camps_cleared", within)
};

struct TechKnown {
    PlayerId player;
    TechId tech;
    HEXMARCH_KIND(TechKnown, "tech_known", player, tech)
};

struct UnitLost {
    UnitId unit;
    HEXMARCH_KIND(UnitLost, "unit_lost", unit)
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

namespace action {

struct Message {
    PlayerId player;  ///< None for everybody.
    std::string text;
    Tile at;
    HEXMARCH_KIND(Message, "message", player, text, at)
};

struct Spawn {
    PlayerId player = barbarians;
    UnitTypeId unit_type;
    int count = 1;
    Tile at;
    Tile toward;
    HEXMARCH_KIND(Spawn, "spawn", player, unit_type, count, at, toward)
};

struct Give {
    PlayerId player;
    int gold = 0;
    int culture = 0;
    int faith = 0;
    Set<TechId> techs;
    HEXMARCH_KIND(Give, "give", player, gold, culture, faith, techs)
};

/// Sets the relation of the two players' teams to exactly this, whether or not they had met.
struct SetTreaties {
    PlayerId player;
    PlayerId other;
    bool war = false;
    bool embassies = false;
    Set<Treaty> treaties;
    HEXMARCH_KIND(SetTreaties, "treaty", player, other, war, embassies, treaties)
};

struct Reveal {
    PlayerId player;  ///< None for everybody.
    std::vector<Tile> area;
    HEXMARCH_KIND(Reveal, "reveal", player, area)
};

struct Win {
    PlayerId player;
    HEXMARCH_KIND(Win, "win", player)
};

struct Lose {
    PlayerId player;
    HEXMARCH_KIND(Lose, "lose", player)
};

}  // namespace action

HEXMARCH_FIELD(action::Message::player, .label = "To");
HEXMARCH_FIELD(action::Message::at, .label = "About tile");
HEXMARCH_FIELD(action::Spawn::player, .label = "For");
HEXMARCH_FIELD(action::Spawn::count, .min = 1, .max = 30);
HEXMARCH_FIELD(action::Spawn::at, .label = "Near tile");
HEXMARCH_FIELD(action::Spawn::toward, .label = "Marching to");
HEXMARCH_FIELD(action::Give::player, .label = "To");
HEXMARCH_FIELD(action::Give::gold, .max = max_store);
HEXMARCH_FIELD(action::Give::culture, .max = max_store);
HEXMARCH_FIELD(action::Give::faith, .max = max_store);
HEXMARCH_FIELD(action::SetTreaties::player, .label = "Between");
HEXMARCH_FIELD(action::SetTreaties::other, .label = "And");
HEXMARCH_FIELD(action::SetTreaties::war, .help = "A war ends every treaty and embassy.");
HEXMARCH_FIELD(action::Reveal::player, .label = "To");

using StoryCondition =
    std::variant<condition::Turn, condition::AreaEntered, condition::CityTaken,
                 condition::CampTaken, condition::CampsCleared, condition::TechKnown,
                 condition::UnitLost, condition::HasCities, condition::HasUnits,
                 condition::HasImprovements, condition::PlayerOut, condition::ObjectiveIs>;
using StoryAction = std::variant<action::Message, action::Spawn, action::Give, action::SetTreaties,
                                 action::Reveal, action::Win, action::Lose>;

/// A player wins once all its objectives that are not optional are achieved, and is out once one
/// of them has failed.
struct Objective {
    ObjectiveId id;
    PlayerId player;
    std::string text;
    bool optional = false;
    int deadline = 0;
    ObjectiveId after;
    std::vector<StoryCondition> when;        ///< Achieved when all of these hold.
    std::vector<StoryCondition> fails_when;  ///< Failed when any of these holds.
    std::vector<StoryAction> then;           ///< The actions that run when it is achieved.
    ObjectiveStatus status = ObjectiveStatus::open;
    bool announced = false;  ///< Its player has been told of it.
    int closed_on = 0;       ///< The turn on which it was achieved or failed.
    bool operator==(const Objective&) const = default;
};
HEXMARCH_FIELDS(Objective, id, player, text, optional, deadline, after, when, fails_when, then,
                status, announced, closed_on)
HEXMARCH_FIELD(Objective::id, .internal = true);
HEXMARCH_FIELD(Objective::player, .required = true);
HEXMARCH_FIELD(Objective::text, .help = "What the player reads; with none, its conditions.");
HEXMARCH_FIELD(Objective::optional, .help = "Not needed to win, and failing it loses nothing.");
HEXMARCH_FIELD(Objective::deadline, .max = max_turn,
               .help = "The last turn on which it can be achieved; 0 for no limit.");
HEXMARCH_FIELD(Objective::after, .help = "It stays hidden until this objective is achieved.");
HEXMARCH_FIELD(Objective::when, .internal = true);
HEXMARCH_FIELD(Objective::fails_when, .internal = true);
HEXMARCH_FIELD(Objective::then, .internal = true);
HEXMARCH_FIELD(Objective::announced, .internal = true);
HEXMARCH_FIELD(Objective::closed_on, .max = max_turn, .internal = true);

struct StoryEvent {
    StoryEventId id;
    std::string name;  ///< For the designer; players never see it.
    int times = 1;
    int every = 1;
    std::vector<StoryCondition> when;  ///< It happens when all of these hold.
    std::vector<StoryAction> then;
    int happened = 0;
    int happened_on = 0;  ///< The turn on which it last happened.
    bool operator==(const StoryEvent&) const = default;
};
HEXMARCH_FIELDS(StoryEvent, id, name, times, every, when, then, happened, happened_on)
HEXMARCH_FIELD(StoryEvent::id, .internal = true);
HEXMARCH_FIELD(StoryEvent::times, .min = 1, .help = "How often it can happen.");
HEXMARCH_FIELD(StoryEvent::every, .min = 1, .label = "Turns between",
               .help = "How long it waits before it happens again.");
HEXMARCH_FIELD(StoryEvent::when, .internal = true);
HEXMARCH_FIELD(StoryEvent::then, .internal = true);
HEXMARCH_FIELD(StoryEvent::happened, .label = "Times so far");
HEXMARCH_FIELD(StoryEvent::happened_on, .max = max_turn, .internal = true);

HEXMARCH_ENUM(DirectiveType, hold, defend, attack, raid, go)

inline constexpr int max_directive_radius = 20;

/// A designer's standing order for some units of a side that the AI plays.
struct Directive {
    DirectiveId id;
    PlayerId player;
    DirectiveType type = DirectiveType::hold;
    std::vector<UnitId> units;
    Tile at;
    int radius = 2;

    bool operator==(const Directive&) const = default;
};
HEXMARCH_FIELDS(Directive, id, player, type, units, at, radius)
HEXMARCH_FIELD(Directive::id, .internal = true);
HEXMARCH_FIELD(Directive::player, .required = true);
HEXMARCH_FIELD(Directive::type, .required = true);
HEXMARCH_FIELD(Directive::units, .help = "With none, the AI uses the soldiers that it can spare.");
HEXMARCH_FIELD(Directive::at, .label = "Tile", .help = "Every directive but hold needs one.");
HEXMARCH_FIELD(Directive::radius, .max = max_directive_radius,
               .help = "How far from the tile they defend or raid.");

struct Story {
    Entities<Objective> objectives;
    Entities<StoryEvent> events;
    Set<PlayerId> losers;  ///< Out of the game, whatever they still own.
    Entities<Directive> directives;

    bool empty() const { return objectives.empty() && events.empty(); }
    bool operator==(const Story&) const = default;
};
HEXMARCH_FIELDS(Story, objectives, events, losers, directives)
HEXMARCH_FIELD(Story::directives, .since = 2);

/// Whether the objective has been given to its player: it depends on no other, or on an achieved
/// one.
inline bool is_revealed(const Story& story, const Objective& objective) {
    if (!objective.after) return true;
    const Objective* first = story.objectives.find(objective.after);
    return first && first->status == ObjectiveStatus::achieved;
}

}  // namespace hexmarch
