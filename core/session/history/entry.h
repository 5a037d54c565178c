#pragma once

// A game's history is its starting state and a list of entries. Each entry stores the orders and,
// separately, their results, so it can be watched without the simulation even if that changes.

#include <functional>
#include <string>
#include <vector>

#include "core/base/cursor.h"
#include "core/session/step.h"

namespace hexmarch {

/// A round. It is cut into several entries where a tester changed the game, or a player saved it.
struct HistoryEntry {
    int turn = 0;
    bool partial = false;  ///< The round goes on after it.
    std::string hash;      ///< Of the state after it.
    std::string packed;    ///< Its steps, its events, and how the state after it differs.
    /// Set if only the entry's steps are known. Says why a version 1 history could not be replayed
    /// through it.
    std::string gap;
    bool operator==(const HistoryEntry&) const = default;
};
HEXMARCH_FIELDS(HistoryEntry, turn, partial, hash, gap, packed)
HEXMARCH_FIELD(HistoryEntry::turn, .max = max_turn, .required = true);
HEXMARCH_FIELD(HistoryEntry::packed, .required = true);

using EntrySink = std::function<void(HistoryEntry)>;

Value entry_json(const HistoryEntry& entry);
HistoryEntry read_entry(const Cursor& at);

/// Steps and the events that each caused.
struct StepLog {
    std::vector<TimelineStep> steps;
    /// For each step, the index in `events` at which its events end.
    std::vector<std::size_t> event_ends;
    Events events;

    void add(TimelineStep step, const Events& caused);
    /// Forgets all but the first so many steps.
    void keep(std::size_t count);
};

/// The entry for the steps that led from `before` to `after`. Moves are not stored as events.
HistoryEntry make_entry(const GameState& before, const StepLog& log, const GameState& after);

/// The rules under which a history is opened, as for `read_game`.
struct RulesOverride {
    RulesetPtr rules;
    Value overrides = Value::object();
};

/// The unpacked contents of an entry. All members throw `ReadFailure` on bad data.
class UnpackedEntry {
public:
    explicit UnpackedEntry(const HistoryEntry& entry);

    /// `before` is the state before the entry, or any other with the same names and grid.
    StepLog log(const GameState& before) const;
    /// Turns the state before the entry into the one after it.
    void apply_to(GameState& state, const RulesOverride& rules) const;

private:
    Value json_;
};

}  // namespace hexmarch
