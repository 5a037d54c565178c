#include "core/session/play.h"

#include "core/ai/decide.h"
#include "core/ai/random_player.h"
#include "core/sim/orders.h"
#include "core/sim/turn.h"

namespace hexmarch {
namespace {

/// Whether the unit set out from `start` and was halted on the way by what it saw.
bool was_halted(const Game& game, const Decision& decision, Tile start) {
    const Unit* unit = game.state().units.find(decision.unit);
    const std::vector<Order>& orders = decision.choice().orders;
    const auto* move = orders.empty() ? nullptr : std::get_if<order::Move>(&orders.back());
    return unit && move && unit->owner != barbarians && !unit->destination && unit->at != start &&
           unit->at != move->to;
}

}  // namespace

std::optional<Decision> next_decision(const Game& game, Explain explain) {
    const Header& header = game.state().header;
    if (!header.in_turn || game[header.active].control == Control::idle) return {};
    const PlayerView view(game, header.active);
    return view.me().control == Control::random ? decide_at_random(view, explain)
                                                : decide(view, explain);
}

void act_on(Game& game, Decision decision, PlayRecord& record) {
    bool carried_out = !decision.choice().orders.empty();
    const Tile start = decision.unit ? game[decision.unit].at : Tile();
    if (decision.unit) game.edit(decision.unit).decided = true;
    if (decision.city) game.edit(decision.city).decided = true;
    for (const Order& order : decision.choice().orders) {
        const auto given = give_order(game, decision.player, order);
        if (given) continue;
        record.last_refused = {order, given.error().cause};
        ++record.refused_orders;
        carried_out = false;
        break;
    }
    // Let it decide again with its remaining moves.
    if (start && was_halted(game, decision, start)) game.edit(decision.unit).decided = false;
    int& progress = game.edit(decision.player).decisions;
    progress = decision.again && carried_out
                   ? std::max(progress, decision.progress - most_repeats) + 1
                   : decision.progress;
    ++record.decision_count;
    if (record.explain == Explain::yes) record.decisions.push_back(std::move(decision));
}

void play_turn(Game& game, PlayerId player, PlayRecord& record, int most_decisions) {
    const Header& header = game.state().header;
    if (!header.in_turn || header.active != player) begin_turn(game, player);
    for (int made = 0; made < most_decisions; ++made) {
        std::optional<Decision> decision = next_decision(game, record.explain);
        if (!decision) return end_turn(game);
        act_on(game, *std::move(decision), record);
    }
}

void play_rounds(Game& game, int rounds, AtVictory at_victory, PlayRecord& record) {
    while (rounds > 0 && (at_victory == AtVictory::play_on || !is_decided(game.state().header))) {
        const PlayerId player = player_to_move(game);
        play_turn(game, player, record);
        if (player == barbarians) --rounds;
    }
}

}  // namespace hexmarch
