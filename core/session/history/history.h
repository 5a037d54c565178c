#pragma once

// The history of a match, which grows as it is played.

#include <map>
#include <stop_token>
#include <vector>

#include "core/session/history/entry.h"
#include "core/session/standing.h"

namespace hexmarch {

/// How each player stands, the barbarians left out.
std::vector<Standing> standings_of(const Game& game);

struct Record {
    GameState start;
    RulesOverride rules;
    std::vector<std::vector<Standing>> standings;  ///< As each round began, the present one too.
    std::vector<HistoryEntry> entries;
    GameState open_from;  ///< The state after the last entry.
    StepLog open;         ///< The steps taken since the last entry.

    static Record beginning_with(const GameState& start);

    int first_turn() const { return start.header.turn; }
    int last_turn() const { return first_turn() + static_cast<int>(standings.size()) - 1; }

    /// Turns the open steps into an entry, once `game` has reached a new round.
    void end_round(const Game& game);
    /// Resumes from a saved game. If that was edited or its history has a gap, an entry records the
    /// fact.
    void resume_at(const GameState& present);
};

/// Reconstructs past turns of a record, caching a state every few so that later jumps are fast.
class Replay {
public:
    explicit Replay(Record record);

    const Record& record() const { return record_; }
    /// The game as that turn began. Refused in a gap.
    Result<GameState> state_at(int turn, const std::stop_token& stop = {});

private:
    Record record_;
    std::map<std::size_t, GameState> keyframes_;  ///< By the number of entries before them.
};

}  // namespace hexmarch
