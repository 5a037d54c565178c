#pragma once

// What a tester waits for: a run stops on it, and an arena expects or forbids it.

#include <span>

#include "core/session/step.h"

namespace hexmarch {

/// A state of the board, looked for whenever a turn ends.
HEXMARCH_ENUM(Lapse, camp_empty, city_unguarded)

/// At most one of `event`, `goal` and `lapse` is set, and the other fields narrow it down. With
/// none of the three, it matches whatever happens on the tile, or else each decision of the player
/// or unit and everything that happens to the unit.
struct Watch {
    std::optional<EventKind> event;
    std::string goal;
    std::optional<Lapse> lapse;
    PlayerId player;  ///< On either side of an event.
    UnitId unit;
    Tile at;  ///< Of an event or a lapse, or the target of a goal.
    bool operator==(const Watch&) const = default;
};
HEXMARCH_FIELDS(Watch, event, goal, lapse, player, unit, at)

/// Why no game could ever satisfy it, if that is so.
Result<> check_watch(const GameState& state, const Watch& watch);

/// "Civilian captured, Rome, at (4, 2)"
std::string describe(const GameState& state, const Watch& watch);

struct Sighting {
    std::string text;
    Tile at;
};

/// Looks for a match in a decision that is about to be carried out.
std::optional<Sighting> sight_before(const Watch& watch, const GameState& state,
                                     const Decided& decided);
/// Looks for a match in a step that has just been taken.
std::optional<Sighting> sight_after(const Watch& watch, const Game& game, const TimelineStep& step,
                                    std::span<const Event> events);

struct Breakpoint {
    Watch watch;
    bool enabled = true;
    bool operator==(const Breakpoint&) const = default;
};

}  // namespace hexmarch
