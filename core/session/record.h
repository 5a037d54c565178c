#pragma once

// A game as the orders that made it. Any past turn is rebuilt from them without the AI, so a
// replay is quick, and still holds after the AI has changed.

#include <map>
#include <stop_token>
#include <string>
#include <vector>

#include "core/model/order.h"
#include "core/session/standing.h"

namespace hexmarch {

/// The orders of one decision or one click. They are given in turn, up to the first refusal.
using Step = std::vector<Order>;

struct TurnRecord {
    PlayerId player;
    std::vector<Step> steps;
    bool operator==(const TurnRecord&) const = default;
};
HEXMARCH_FIELDS(TurnRecord, player, steps)
HEXMARCH_FIELD(TurnRecord::player, .required = true);

struct RoundRecord {
    std::string hash;                 ///< Of the state in which the round began,
    std::vector<Standing> standings;  ///< and how each player stood then, the barbarians left out.
    std::vector<TurnRecord> turns;
    bool operator==(const RoundRecord&) const = default;
};

struct Record {
    GameState start;
    std::vector<RoundRecord> rounds;  ///< The last is still being played.

    int first_turn() const { return start.header.turn; }
    int last_turn() const { return first_turn() + static_cast<int>(rounds.size()) - 1; }
};

/// The entry for a round that begins with `game` as it stands.
RoundRecord opening_of(const Game& game);

/// Rebuilds the turns of a record, keeping every few so that a later jump is short.
class Replay {
public:
    explicit Replay(Record record);

    const Record& record() const { return record_; }
    /// The game as that turn began. Refused if the orders no longer lead to the recorded hash.
    Result<GameState> state_at(int turn, const std::stop_token& stop = {});

private:
    Record record_;
    std::map<int, GameState> keyframes_;
};

}  // namespace hexmarch
