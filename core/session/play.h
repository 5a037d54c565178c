#pragma once

// Whole turns and long runs, made of the steps of step.h.

#include <limits>
#include <optional>
#include <vector>

#include "core/ai/decision.h"
#include "core/sim/game.h"

namespace hexmarch {

struct RefusedOrder {
    Order order;
    std::string cause;
};

struct PlayRecord {
    Explain explain = Explain::no;  ///< With yes, `decisions` keeps each one.
    std::vector<Decision> decisions;
    std::int64_t decision_count = 0;
    std::int64_t refused_orders = 0;
    std::optional<RefusedOrder> last_refused;
};

/// The AI's answer to an offer of the player whose turn is open. Nothing if none waits for the AI.
/// The players in `seats` are not the AI's, and answer in their own turns.
std::optional<Decision> due_answer(const Game& game, Explain explain,
                                   const Set<PlayerId>& seats = {});

/// What the AI would do next for the player whose turn is open. Nothing if it is done, or the seat
/// is idle.
std::optional<Decision> own_decision(const Game& game, Explain explain);

/// The answer that is due, or else the player's own next decision.
std::optional<Decision> next_decision(const Game& game, Explain explain,
                                      const Set<PlayerId>& seats = {});

/// Gives a decision's orders and marks its subject as settled for this turn, even if they fail.
/// This ensures that every turn ends within a fixed number of decisions.
void act_on(Game& game, Decision decision, PlayRecord& record);

/// Plays `player`'s turn: the open one if it is theirs, else a fresh one. With a limit it stops,
/// inside the turn, after so many decisions.
void play_turn(Game& game, PlayerId player, PlayRecord& record,
               int most_decisions = std::numeric_limits<int>::max());

enum class AtVictory : bool { stop, play_on };

/// Plays every seat until `rounds` more rounds have ended.
void play_rounds(Game& game, int rounds, AtVictory at_victory, PlayRecord& record);

}  // namespace hexmarch
