#include "editor/play/current_match.h"
#include "tests/editor/play/sitter.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

/// Two people at one screen.
class HotSeatTest : public QObject {
    Q_OBJECT

    static constexpr PlayerId rome{1};
    static constexpr PlayerId tyre{2};
    std::unique_ptr<Sitter> me;

    static Board twoPeople() {
        Board board = Board::meadow(20, 5);
        board.city(addPerson(board, "rome"), 2, 2, 3);
        board.city(addPerson(board, "tyre"), 17, 2);
        board.meet(rome, tyre);
        return board;
    }
    /// Empty unless the map is hidden.
    QString cover() const {
        const bool hidden =
            me->shows("cover_title") && !me->shows("minimap") && !me->shows("top_bar");
        return hidden ? me->label("cover_title") : QString();
    }
    void handOver() const {
        me->endTurn();
        me->press("sit_down");
    }

private slots:
    void initTestCase() { me = std::make_unique<Sitter>(); }
    void cleanupTestCase() { me.reset(); }

    void a_load_and_a_return_to_play_are_covered() {
        me->sitAt(twoPeople());
        QCOMPARE(cover(), "Rome, it is your turn");
        me->press("sit_down");
        me->endTurn();
        me->key(Qt::Key_1, Qt::ControlModifier);
        me->key(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(cover(), "Tyre, it is your turn");
        me->press("sit_down");
        me->key(Qt::Key_F5);
        handOver();
        QCOMPARE(cover(), "");
        me->key(Qt::Key_F9);
        QCOMPARE(cover(), "Tyre, it is your turn");
    }

    void both_sides_read_why_an_accepted_offer_fell_through() {
        Board board = twoPeople();
        board.state.players[rome].gold = 100;
        me->sitAt(board);
        me->press("sit_down");
        me->give(order::Propose{tyre, {.give = {.gold = 100}}});
        me->give(order::BuyTile{CityId(1), board.at(4, 2)});
        handOver();
        me->press("show_diplomacy");
        me->press("accept");
        me->picture("fell_through");
        QVERIFY(me->read("fell_through").contains("Rome could no longer keep the offer to you"));
        me->key(Qt::Key_Escape);
        handOver();
        me->press("show_diplomacy");
        const QString said = me->read("preview");
        QVERIFY2(
            said.contains("Your last offer fell through") && !said.contains("Their last answer"),
            qPrintable(said));
        QVERIFY(!me->shows("fell_through"));
    }

    void a_defeated_person_is_told_once() {
        Board board = Board::meadow(20, 5);
        board.city(addPerson(board, "rome"), 2, 2);
        board.unit("worker", addPerson(board, "tyre"), 7, 2);
        board.city(board.player("gaul"), 17, 2);
        board.meet(rome, tyre).war = true;
        const UnitId captor = board.unit("warrior", rome, 6, 2);
        me->sitAt(board);
        me->press("sit_down");
        me->give(order::Move{captor, board.at(7, 2)});
        me->endTurn();
        QCOMPARE(cover(), "Tyre, there is news for you");
        me->press("sit_down");
        if (me->read("main_button").contains("Skip")) me->press("main_button");
        me->picture("defeated");
        QVERIFY(me->read("defeat").contains("You have been defeated"));
        QVERIFY(me->read("notice_civilian_captured").contains("Rome captured a Worker from you"));
        QVERIFY(me->read("main_button").contains("Pass the seat on"));
        me->press("main_button");
        QCOMPARE(cover(), "Rome, it is your turn");
        me->press("sit_down");
        me->endTurn();
        QCOMPARE(cover(), "");
        QVERIFY(me->read("turn").contains("Turn 2") && !me->shows("defeat"));
    }

    void the_end_names_the_winner_and_retiring_warns_of_the_others() {
        Board board = twoPeople();
        board.set("victory.turn_limit=1");
        me->sitAt(board);
        me->press("sit_down");
        handOver();
        me->endTurn();
        me->picture("hot_seat_won");
        QCOMPARE(me->label("verdict/banner_title"), "Rome won");

        me->sitAt(board);
        me->press("sit_down");
        me->command("retire");
        const QString question = me->label("question");
        me->press("agree");
        QVERIFY2(question.contains("for everyone"), qPrintable(question));
        flushEvents();
        QCOMPARE(me->label("verdict/banner_title"), "The end");
    }
};

}  // namespace

HEXMARCH_SUITE(HotSeatTest);

}  // namespace hexmarch::test

#include "hot_seat_test.moc"
