#include "core/session/record.h"

#include "core/model/compare.h"
#include "core/sim/orders.h"
#include "core/sim/turn.h"

namespace hexmarch {
namespace {

constexpr int keyframe_gap = 5;

void replay_turn(Game& game, const TurnRecord& turn) {
    if (!game.state().header.in_turn) begin_turn(game, turn.player);
    for (const Step& step : turn.steps) {
        for (const Order& order : step) {
            if (!give_order(game, turn.player, order)) break;
        }
    }
    end_turn(game);
}

}  // namespace

RoundRecord opening_of(const Game& game) {
    RoundRecord round{state_hash(game.state())};
    for (const PlayerId id : game.state().civilized_players()) {
        round.standings.push_back(standing_of(game, id));
    }
    return round;
}

Replay::Replay(Record record) : record_(std::move(record)) {
    keyframes_.emplace(record_.first_turn(), record_.start);
}

Result<GameState> Replay::state_at(int turn, const std::stop_token& stop) {
    if (turn < record_.first_turn() || turn > record_.last_turn()) {
        return refuse("the record runs from turn {} to turn {}", record_.first_turn(),
                      record_.last_turn());
    }
    const auto round = [&](int number) -> const RoundRecord& {
        return record_.rounds[static_cast<std::size_t>(number - record_.first_turn())];
    };
    const auto& [from, keyframe] = *std::prev(keyframes_.upper_bound(turn));
    Game game(keyframe);
    for (int now = from + 1; now <= turn; ++now) {
        if (stop.stop_requested()) return refuse("the replay was stopped");
        for (const TurnRecord& played : round(now - 1).turns) replay_turn(game, played);
        if (state_hash(game.state()) != round(now).hash) {
            return refuse("the record does not match these rules from turn {} on", now);
        }
        if (now % keyframe_gap == 0) keyframes_.emplace(now, game.state());
    }
    return game.state();
}

}  // namespace hexmarch
