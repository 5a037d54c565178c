#pragma once

// A game's history as it is stored: that of a match, or of a replay.

#include <map>
#include <stop_token>
#include <vector>

#include "core/rules/load.h"
#include "core/session/history/entry.h"

namespace hexmarch {

struct History {
    explicit History(const GameState& from, RulesOverride under = {standard_rules()});

    GameState start;
    RulesOverride rules;
    /// Whoever streams a long history to a file takes them out as they come.
    std::vector<HistoryEntry> entries;
    GameState open_from;  ///< The state after the last entry.
    StepLog open;         ///< The steps taken since the last entry.

    int first_turn() const { return start.header.turn; }
    int last_turn() const { return open_from.header.turn; }

    /// Takes the step in `game`, which stands at the end of this history, and records it. A round
    /// ends an entry, and a tester's change gets one of its own, so that all the steps of an entry
    /// use the same names. Any other step is recorded even if it is refused. `events` must be
    /// empty.
    Result<> take(Game& game, const TimelineStep& step, Events& events);
    /// Turns the open steps, if there are any, into an entry.
    void close_entry(const GameState& present);
    /// Resumes from a saved game. If that was edited or its history has a gap, an entry records the
    /// fact.
    void resume_at(const GameState& present);
};

/// Reconstructs past turns of a history, caching a state every few so that later jumps are fast.
class Replay {
public:
    explicit Replay(History history);

    const History& history() const { return history_; }
    /// The game as that turn began. Refused in a gap.
    Result<GameState> state_at(int turn, const std::stop_token& stop = {});

private:
    History history_;
    std::map<std::size_t, GameState> keyframes_;  ///< By the number of entries before them.
};

}  // namespace hexmarch
