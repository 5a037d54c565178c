#include "core/io/scenario.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "core/session/sandbox.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

GameState ai_world() {
    GameState state = random_world(2);
    for (Player& player : state.players) player.control = Control::ai;
    return state;
}

class SteppingTest : public QObject {
    Q_OBJECT

private slots:
    void players_move_in_order_and_the_barbarians_last() {
        Board board = Board::meadow(9, 1);
        board.unit("scout", board.player("first"), 0, 0);
        board.player("dead");
        board.unit("scout", board.player("last"), 8, 0);
        Game game(board.state);
        std::string order;
        for (int i = 0; i < 4; ++i) {
            order += fmt::format("{}:{} ", game.turn(), game[player_to_move(game)].key);
            QVERIFY(ai_turn(game, player_to_move(game)).empty());
        }
        QCOMPARE(order, "0:first 0:last 0:barbarians 1:first ");
    }

    void stepping_explaining_and_reloading_mid_turn_change_nothing() {
        Game whole(ai_world());
        PlayRecord record;
        play_rounds(whole, 24, AtVictory::play_on, record);
        QVERIFY(record.decision_count > 100);

        Game stepped(ai_world());
        PlayRecord explained{Explain::yes};
        for (int step = 0; stepped.turn() < 24; ++step) {
            play_turn(stepped, player_to_move(stepped), explained, 1);
            if (step % 37 != 0) continue;
            const std::string text = scenario_text(stepped.state());
            stepped = Game(must(read_game(text, "save", standard_rules())).state);
        }
        QCOMPARE(first_difference(whole.state(), stepped.state()), "");
        QCOMPARE(explained.decision_count, record.decision_count);
    }

    void a_refused_order_is_not_tried_again() {
        Board board({"ggg"});
        const UnitId brute = board.unit("brute", barbarians, 0, 0);
        Game game = turn_of(board, barbarians);
        PlayRecord record;
        act_on(
            game,
            {.player = barbarians, .unit = brute, .options = {{.orders = {order::Pillage{brute}}}}},
            record);
        QCOMPARE(record.refused_orders, 1);
        QVERIFY(!next_decision(game, Explain::no));
    }

    void the_sandbox_does_what_it_showed_and_steps_back_exactly() {
        Board board = Board::meadow(8, 3);
        const UnitId worker = board.unit("worker", board.player("rome"), 2, 1);
        board.unit("brute", barbarians, 0, 1);
        Sandbox sandbox(board.state);
        QCOMPARE(sandbox.upcoming()->decision.choice().goal, "capture_civilian");
        QCOMPARE(sandbox.upcoming()->path,
                 (std::vector{board.at(0, 1), board.at(1, 1), board.at(2, 1)}));
        QCOMPARE(first_difference(sandbox.state(), board.state), "");

        sandbox.step_decision();
        QCOMPARE(sandbox.state().units[worker].owner, barbarians);
        QVERIFY(has_event(sandbox.events(), EventKind::civilian_captured));
        sandbox.step_round();
        sandbox.step_turn();
        const std::string later = state_hash(sandbox.state());
        while (sandbox.can_step_back()) sandbox.step_back();
        QCOMPARE(first_difference(sandbox.state(), board.state), "");
        QVERIFY(sandbox.events().empty());

        sandbox.step_turn();
        sandbox.step_round();
        QCOMPARE(state_hash(sandbox.state()), later);
    }

    void an_edit_in_the_sandbox_changes_the_next_decision() {
        Board board = Board::meadow(8, 3);
        const UnitId worker = board.unit("worker", board.player("rome"), 2, 1);
        board.unit("brute", barbarians, 0, 1);
        Sandbox sandbox(board.state);
        must(sandbox.edit(edit::Remove{worker}));
        QCOMPARE(sandbox.upcoming()->decision.choice().goal, "wander");
        sandbox.step_back();
        QCOMPARE(sandbox.upcoming()->decision.choice().goal, "capture_civilian");
    }
};

}  // namespace

HEXMARCH_SUITE(SteppingTest);
#include "stepping_test.moc"
