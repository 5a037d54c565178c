#pragma once

// What a tester waits for: a run stops on it, and an arena expects or forbids it.

#include "core/session/step.h"

namespace hexmarch {

/// A state of the board, looked for whenever a turn ends.
HEXMARCH_ENUM(Lapse, camp_empty, city_unguarded)

/// It waits for one of an `event`, a `lapse`, a `figure`, and a decision by `topic` or `goal`. The
/// other fields narrow that down. With none of those, it matches whatever happens on the tile, or
/// else each decision of the player or unit and everything that happens to the unit.
struct Watch {
    std::optional<EventKind> event;
    StoryEventId story_event;  ///< Narrows the event `story_event` to one of the story's.
    std::string goal;          ///< A unit's, unless there is a topic.
    std::optional<Lapse> lapse;
    PlayerId player;  ///< On either side of an event.
    UnitId unit;
    Tile at;  ///< Of an event or a lapse, or the target of a goal.
    std::optional<EmpireTopic> topic;
    std::string figure;  ///< One of `figure_keys`. It needs either `below` or `above`.
    std::optional<int> below;
    std::optional<int> above;
    bool operator==(const Watch&) const = default;
};
HEXMARCH_FIELDS(Watch, event, story_event, goal, lapse, player, unit, at, topic, figure, below,
                above)
HEXMARCH_FIELD(Watch::story_event, .since = 2);
HEXMARCH_FIELD(Watch::topic, .since = 2);
HEXMARCH_FIELD(Watch::figure, .since = 2);
HEXMARCH_FIELD(Watch::below, .min = -max_store, .max = max_store, .since = 2);
HEXMARCH_FIELD(Watch::above, .min = -max_store, .max = max_store, .since = 2);

/// Why no game could ever satisfy it, if that is so.
Result<> check_watch(const GameState& state, const Watch& watch);

/// "Civilian captured, Rome, at (4, 2)"
std::string describe(const GameState& state, const Watch& watch);

/// "below 0", for a watch on a figure.
std::string bound_words(const Watch& watch);

struct Sighting {
    std::string text;
    Tile at;
};

struct Breakpoint {
    Watch watch;
    bool enabled = true;
    bool operator==(const Breakpoint&) const = default;
};

}  // namespace hexmarch
