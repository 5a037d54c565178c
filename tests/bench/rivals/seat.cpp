#include "tests/bench/rivals/seat.h"

#include "core/ai/advice.h"
#include "core/session/step.h"
#include "core/sim/orders.h"

namespace hexmarch::rivals {

const Unit* Seat::find(UnitId own) const {
    const Unit* unit = game_.state().units.find(own);
    return unit && unit->owner == player_ ? unit : nullptr;
}

bool Seat::order(const Order& order) {
    // Bots try many orders, and checking first saves putting each refusal into words.
    if (!plan_order(game_, player_, order) || !give_order(game_, player_, order)) return false;
    if (std::holds_alternative<order::Propose>(order)) await_answers();
    return true;
}

/// Takes any decisions that other players make out of turn.
void Seat::await_answers() {
    while (true) {
        const TimelineStep step = next_step(game_);
        const auto* decided = std::get_if<Decided>(&step);
        if (!decided || decided->player == player_) return;
        sure(take_step(game_, step));
    }
}

void Seat::end_turn() {
    while (const auto decision = decide_automated(view(), Explain::no))
        sure(take_step(game_, Decided::from(*decision)));
    sure(take_step(game_, TurnEnded{}));
}

}  // namespace hexmarch::rivals
