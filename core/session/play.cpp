#include "core/session/play.h"

#include "core/ai/decide.h"
#include "core/ai/random_player.h"
#include "core/session/step.h"
#include "core/sim/orders.h"
#include "core/sim/turn.h"

namespace hexmarch {

std::optional<Decision> due_answer(const Game& game, Explain explain, const Set<PlayerId>& seats) {
    const Header& header = game.state().header;
    if (!header.in_turn) return {};
    for (const Proposal& offer : game.state().proposals) {
        if (offer.from != header.active || seats.contains(offer.to)) continue;
        const Control control = game[offer.to].control;
        if (control == Control::idle || control == Control::random || !game.is_alive(offer.to))
            continue;
        std::optional<Decision> answer = decide_answer(PlayerView(game, offer.to), explain);
        // An answer that the rules refuse would leave the offer open, and be due for ever.
        if (answer && Decided::from(*answer).is_answer() &&
            plan_order(game, offer.to, answer->choice().orders.front())) {
            return answer;
        }
    }
    return {};
}

std::optional<Decision> own_decision(const Game& game, Explain explain) {
    const Header& header = game.state().header;
    if (!header.in_turn || game[header.active].control == Control::idle) return {};
    const PlayerView view(game, header.active);
    return view.me().control == Control::random ? decide_at_random(view, explain)
                                                : decide(view, explain);
}

std::optional<Decision> next_decision(const Game& game, Explain explain,
                                      const Set<PlayerId>& seats) {
    if (std::optional<Decision> answer = due_answer(game, explain, seats)) return answer;
    return own_decision(game, explain);
}

void act_on(Game& game, Decision decision, PlayRecord& record) {
    give_orders(game, Decided::from(decision), record);
    if (record.explain == Explain::yes) record.decisions.push_back(std::move(decision));
}

void play_turn(Game& game, PlayerId player, PlayRecord& record, int most_decisions) {
    const Header& header = game.state().header;
    if (!header.in_turn || header.active != player) begin_turn(game, player);
    std::vector<Decision>* explained = record.explain == Explain::yes ? &record.decisions : nullptr;
    for (int made = 0; made < most_decisions && header.in_turn; ++made) {
        sure(take_step(game, next_step(game, explained), nullptr, &record));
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
