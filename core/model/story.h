#pragma once

// A scenario's script: objectives for its players, and events that happen when conditions hold.
//
// A part that still lacks its unit, tech or area is well formed, so that a designer can fill it
// in step by step. It never holds and does nothing, and the problem list points at it.

#include "core/model/front.h"
#include "core/model/story_action.h"

namespace hexmarch {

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
    bool waits = false;
    bool hidden = false;
    std::optional<int> added_on;  ///< The last turn on which an action gave it.
    bool operator==(const Objective&) const = default;
};
HEXMARCH_FIELDS(Objective, id, player, text, optional, deadline, after, when, fails_when, then,
                status, announced, closed_on, waits, hidden, added_on)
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
HEXMARCH_FIELD(Objective::waits, .label = "Waits to be added",
               .help = "It does not count until an action adds it.", .since = 2);
HEXMARCH_FIELD(Objective::hidden, .help = "No player is told of it until it is decided.",
               .since = 2);
HEXMARCH_FIELD(Objective::added_on, .max = max_turn, .internal = true, .since = 2);

struct StoryEvent {
    StoryEventId id;
    std::string name;  ///< For the designer; players never see it.
    int times = 1;
    int every = 1;
    std::vector<StoryCondition> when;  ///< It happens when all of these hold.
    std::vector<StoryAction> then;
    int happened = 0;
    int happened_on = 0;  ///< The turn on which it last happened.
    std::string group;
    bool off = false;
    std::string hint;
    bool hidden = false;
    bool due = false;  ///< Fired by hand: it happens at the next chance, whatever holds.
    bool operator==(const StoryEvent&) const = default;
};
HEXMARCH_FIELDS(StoryEvent, id, name, times, every, when, then, happened, happened_on, group, off,
                hint, hidden, due)
HEXMARCH_FIELD(StoryEvent::id, .internal = true);
HEXMARCH_FIELD(StoryEvent::times, .min = 1, .help = "How often it can happen.");
HEXMARCH_FIELD(StoryEvent::every, .min = 1, .label = "Turns between",
               .help = "How long it waits before it happens again.");
HEXMARCH_FIELD(StoryEvent::when, .internal = true);
HEXMARCH_FIELD(StoryEvent::then, .internal = true);
HEXMARCH_FIELD(StoryEvent::happened, .label = "Times so far");
HEXMARCH_FIELD(StoryEvent::happened_on, .max = max_turn, .internal = true);
HEXMARCH_FIELD(StoryEvent::group, .help = "Events of one group are listed together.", .since = 2);
HEXMARCH_FIELD(StoryEvent::off, .label = "Switched off", .since = 2);
HEXMARCH_FIELD(StoryEvent::hint, .label = "Players read",
               .help = "If it wins or loses the game: when, in place of its conditions.",
               .since = 2);
HEXMARCH_FIELD(StoryEvent::hidden, .help = "If it wins or loses the game, no player is warned.",
               .since = 2);
HEXMARCH_FIELD(StoryEvent::due, .internal = true, .since = 2);

struct AreaVisit {
    UnitId unit;
    PlayerId player;
    UnitTypeId unit_type;
    bool operator==(const AreaVisit&) const = default;
};
HEXMARCH_FIELDS(AreaVisit, unit, player, unit_type)

/// Tiles that conditions and actions refer to together.
struct NamedArea {
    AreaId id;
    std::string name;
    std::vector<Tile> tiles;
    std::vector<AreaVisit> visits;  ///< Each unit that has set foot in it.
    bool operator==(const NamedArea&) const = default;
};
HEXMARCH_FIELDS(NamedArea, id, name, tiles, visits)
HEXMARCH_FIELD(NamedArea::id, .internal = true);
HEXMARCH_FIELD(NamedArea::visits, .internal = true);

struct KillCount {
    PlayerId player;
    PlayerId victim;
    int count = 0;
    bool operator==(const KillCount&) const = default;
};
HEXMARCH_FIELDS(KillCount, player, victim, count)
HEXMARCH_FIELD(KillCount::count, .max = max_store);

struct SackCount {
    CityId city;
    PlayerId owner;
    int count = 0;
    bool operator==(const SackCount&) const = default;
};
HEXMARCH_FIELDS(SackCount, city, owner, count)
HEXMARCH_FIELD(SackCount::count, .max = max_store);

/// A unit that has left the map, and that the story still speaks of.
struct FallenUnit {
    UnitId unit;
    UnitTypeId unit_type;
    std::string name;
    bool operator==(const FallenUnit&) const = default;
};
HEXMARCH_FIELDS(FallenUnit, unit, unit_type, name)

/// What conditions ask about and the board no longer shows.
struct Annals {
    std::vector<KillCount> kills;
    std::vector<SackCount> sacks;
    std::vector<std::string> names;  ///< Of the named units that have left the map.
    int choices = 0;                 ///< How many have been put.
    std::vector<FallenUnit> fallen;
    bool operator==(const Annals&) const = default;
};
HEXMARCH_FIELDS(Annals, kills, sacks, names, choices, fallen)
HEXMARCH_FIELD(Annals::choices, .max = max_store);

HEXMARCH_ENUM(CityFate, annex, puppet, raze)

struct OpenChoice {
    action::Choice choice;  ///< Its texts have the values of their variables.
    int number = 0;         ///< Keys the dice of the AI's answer.
    // At most one of these three is set, if the rules put the choice and not the story.
    DilemmaId dilemma;
    std::vector<RuinRewardId> rewards;  ///< One for each option.
    bool conquest = false;              ///< Its options are those of `CityFate`.
    bool operator==(const OpenChoice&) const = default;
};
HEXMARCH_FIELDS(OpenChoice, choice, number, dilemma, rewards, conquest)
HEXMARCH_FIELD(OpenChoice::number, .max = max_store);

using Variables = SmallMap<std::string, int>;

struct Story {
    Entities<Objective> objectives;
    Entities<StoryEvent> events;  ///< They happen in the order of their ids.
    Set<PlayerId> losers;         ///< Out of the game, whatever they still own.
    Entities<Directive> directives;
    Entities<NamedArea> areas;
    Entities<StoryPicture> pictures;
    Variables variables;  ///< One that is not listed is 0.
    std::vector<StartingOpinion> opinions;
    ScenarioFront front;
    std::vector<OpenChoice> choices;  ///< The oldest first.
    Annals annals;

    bool empty() const { return objectives.empty() && events.empty() && choices.empty(); }
    bool operator==(const Story&) const = default;
};
HEXMARCH_FIELDS(Story, objectives, events, losers, directives, areas, pictures, variables, opinions,
                front, choices, annals)
HEXMARCH_FIELD(Story::directives, .since = 2);
HEXMARCH_FIELD(Story::areas, .since = 2);
HEXMARCH_FIELD(Story::pictures, .since = 2);
HEXMARCH_FIELD(Story::variables, .min = -max_store, .max = max_store, .since = 2);
HEXMARCH_FIELD(Story::opinions, .since = 2);
HEXMARCH_FIELD(Story::front, .since = 2);
HEXMARCH_FIELD(Story::choices, .since = 2);
HEXMARCH_FIELD(Story::annals, .since = 2);

/// Whether the objective has been given to its player: it waits for no action, and depends on no
/// other objective or on an achieved one.
bool is_revealed(const Story& story, const Objective& objective);

/// Whether it is one of those that together win its player the game.
inline bool is_needed_to_win(const Objective& objective) {
    return !objective.optional && !objective.waits &&
           (!objective.when.empty() || objective.deadline > 0);
}

/// `tiles`, and those of the named area if there is one.
std::vector<Tile> tiles_of(const Story& story, const std::vector<Tile>& tiles, AreaId named_area);

/// Null if the player has none.
const OpenChoice* oldest_choice(const Story& story, PlayerId player);

}  // namespace hexmarch
