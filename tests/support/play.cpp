#include "tests/support/play.h"

#include "core/edit/problems.h"
#include "core/io/scenario.h"
#include "core/rules/load.h"
#include "core/session/play.h"

namespace hexmarch::test {

Game turn_of(const Board& board, PlayerId player) {
    Game game(board.state);
    begin_turn(game, player);
    return game;
}

void give(Game& game, const Order& order) {
    must(give_order(game, game.state().header.active, order));
}

Result<Plan> ask(const Game& game, const Order& order) {
    return check_order(game, game.state().header.active, order);
}

void next_turn(Game& game, int turns) {
    const PlayerId player = game.state().header.active;
    for (int i = 0; i < turns; ++i) {
        end_turn(game);
        if (player != barbarians) game.change_header([](Header& header) { ++header.turn; });
        begin_turn(game, player);
    }
}

std::vector<Decision> ai_turn(Game& game, PlayerId player) {
    PlayRecord record{Explain::yes};
    play_turn(game, player, record);
    if (record.refused_orders > 0) qFatal("the AI gave an order that was refused");
    return record.decisions;
}

GameState reloaded(const GameState& state) {
    return must(read_game(scenario_text(state), "saved", standard_rules())).state;
}

std::string fault_in(const Game& game) {
    if (const auto broken = broken_invariants(game.state()); !broken.empty()) {
        return broken.front().path + ": " + broken.front().message;
    }
    return Game(game.state()).caches() == game.caches() ? "" : "the caches differ from a rebuild";
}

bool has_event(const Events& events, EventKind kind) {
    return std::ranges::find(events, kind, &Event::kind) != events.end();
}

}  // namespace hexmarch::test
