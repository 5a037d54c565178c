#pragma once

// What a spectator is shown: everything but the seed.

#include "core/match/match.h"

namespace hexmarch::hosting {

/// The game without its seed, and without the texts that may hold it.
GameState spectators_board(GameState state);

/// The name of a game, unless it has a digit: a generated world is named after its seed.
std::string public_title(const GameState& state);

struct WatchedTerm {
    std::string label;
    std::int64_t amount = 0;
    bool operator==(const WatchedTerm&) const = default;
};
HEXMARCH_FIELDS(WatchedTerm, label, amount)

struct WatchedOption {
    std::string goal;
    int score = 0;
    std::string why;
    Tile target;
    std::vector<WatchedTerm> terms;
    bool operator==(const WatchedOption&) const = default;
};
HEXMARCH_FIELDS(WatchedOption, goal, score, why, target, terms)

struct WatchedDecision {
    std::string subject;
    Tile at;                             ///< Where its unit or city stands.
    std::vector<WatchedOption> options;  ///< The chosen one first, and then by score.
    bool operator==(const WatchedDecision&) const = default;
};
HEXMARCH_FIELDS(WatchedDecision, subject, at, options)

/// One turn of the AI.
struct WatchedTurn {
    std::vector<WatchedDecision> decisions;
    std::vector<GameState> boards;  ///< As the turn began, and after each decision.
};

/// Plays the turn that is open in `start` again, with explanations. Each decision has the "patch"
/// that it made to the "board".
Value decisions_json(const GameState& start, const Set<PlayerId>& seats);
Result<WatchedTurn> read_decisions(const Value& json);

}  // namespace hexmarch::hosting

namespace hexmarch {

HEXMARCH_FIELD(hosting::WatchedTerm::amount, .min = INT64_MIN, .max = INT64_MAX);
HEXMARCH_FIELD(hosting::WatchedOption::score, .min = INT32_MIN, .max = INT32_MAX);

}  // namespace hexmarch
