#include "core/model/compare.h"
#include "core/session/play.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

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
        Game whole(ai_world(2));
        PlayRecord record;
        play_rounds(whole, 24, AtVictory::play_on, record);
        QVERIFY(record.decision_count > 100);

        Game stepped(ai_world(2));
        PlayRecord explained{Explain::yes};
        for (int step = 0; stepped.turn() < 24; ++step) {
            play_turn(stepped, player_to_move(stepped), explained, 1);
            if (step % 37 == 0) stepped = Game(reloaded(stepped.state()));
        }
        QCOMPARE(first_difference(whole.state(), stepped.state()), "");
        QCOMPARE(explained.decision_count, record.decision_count);
    }

    void the_barbarians_play_under_any_control() {
        for (const Control control : enum_values<Control>) {
            GameState start = ai_world(2);
            start.players[barbarians].control = control;
            Game game(start);
            PlayRecord record{Explain::yes};
            play_rounds(game, 15, AtVictory::play_on, record);
            const auto decided =
                std::ranges::count(record.decisions, barbarians, &Decision::player);
            QCOMPARE(decided > 0, control != Control::idle);
            QCOMPARE(record.refused_orders, 0);
            QCOMPARE(fault_in(game), "");
        }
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
};

}  // namespace

HEXMARCH_SUITE(SteppingTest);
#include "stepping_test.moc"
