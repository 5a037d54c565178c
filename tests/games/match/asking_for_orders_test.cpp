#include "core/match/autoplay.h"
#include "tests/games/match/sitting.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class AskingForOrdersTest : public QObject {
    Q_OBJECT

    static bool asks(Match& match, UnitId unit) {
        const SeatView view(match.update(match.seat()).state);
        return std::ranges::count(view.chores(), Chore{ChoreKind::unit, unit}) > 0;
    }

    static bool is_recorded_release(const TimelineStep& step) {
        const auto* decided = std::get_if<Decided>(&step);
        const auto* assign = decided && !decided->orders.empty()
                                 ? std::get_if<order::Assign>(&decided->orders.back())
                                 : nullptr;
        return assign && assign->role == Role::none;
    }

private slots:
    void a_worker_without_work_asks() {
        Board board = Board::meadow(7, 7);
        const PlayerId rome = person(board, "rome");
        board.city(rome, 3, 3);
        const UnitId worker = board.unit("worker", rome, 4, 3);
        Match match = opened(board.state);
        QVERIFY(match.give(order::Assign{worker, Role::worker}));
        QCOMPARE(match.game()[worker].role, Role::none);
        QVERIFY(is_recorded_release(match.history().open.steps.back()));
        QCOMPARE(told(match), "Your Worker finds nothing more to do, and asks for orders");
        QCOMPARE(briefing_of(match).news.at(0).event.kind, EventKind::unit_report);
        QVERIFY(asks(match, worker));
    }

    void a_worker_with_work_stays_automated() {
        Board board = Board::meadow(7, 7);
        const PlayerId rome = person(board, "rome");
        board.teach(rome, {"agriculture"});
        board.city(rome, 3, 3);
        const UnitId worker = board.unit("worker", rome, 4, 3);
        Match match = opened(board.state);
        QVERIFY(match.give(order::Assign{worker, Role::worker}));
        pass(match, 3);
        QCOMPARE(match.game()[worker].role, Role::worker);
        QVERIFY(!asks(match, worker));
    }

    void an_attacked_explorer_asks() {
        Board board = Board::meadow(20, 5);
        const PlayerId tyre = person(board, "tyre");
        const PlayerId rome = person(board, "rome");
        board.meet(rome, tyre).war = true;
        const UnitId archer = board.unit("archer", tyre, 3, 2);
        const UnitId scout = board.unit("pikeman", rome, 5, 2);
        board.state.units[scout].role = Role::explorer;
        Match match = opened(board.state);
        QVERIFY(match.give(order::Attack{archer, board.at(5, 2)}));
        pass(match);
        QCOMPARE(match.game()[scout].role, Role::none);
        QVERIFY(is_recorded_release(match.history().open.steps.back()));
        QVERIFY(told(match).endsWith("Your Pikeman was attacked, and asks for orders"));
        QVERIFY(asks(match, scout));

        QVERIFY(match.give(order::Assign{scout, Role::explorer}));
        pass(match, 2);
        QCOMPARE(match.game()[scout].role, Role::explorer);
    }

    void ruins_that_an_explorer_finds_wait_for_the_person() {
        Board board = Board::meadow(20, 5);
        const PlayerId rome = person(board, "rome");
        board.city(rome, 1, 2);
        const UnitId scout = board.unit("scout", rome, 5, 2);
        board.state.units[scout].role = Role::explorer;
        board.state.map.improvement.set(board.at(6, 2), board.rules().ruins);
        Match match = opened(board.state);
        pass(match);
        QCOMPARE(match.update(rome).state.choices.size(), 1U);
        pass(match);
        QVERIFY(match.update(rome).state.choices.empty());
    }

    void a_sentry_asks_when_it_sees_an_enemy() {
        Board board = Board::meadow(20, 5);
        const PlayerId rome = person(board, "rome");
        const PlayerId tyre = person(board, "tyre");
        board.meet(rome, tyre).war = true;
        const UnitId sentry = board.unit("warrior", rome, 3, 2);
        const UnitId raider = board.unit("warrior", tyre, 7, 2);
        Match match = opened(board.state);
        QVERIFY(match.give(order::Hold{sentry, Stance::alert}));
        pass(match, 2);
        QVERIFY(!asks(match, sentry));
        pass(match);
        QVERIFY(match.give(order::Move{raider, board.at(5, 2)}));
        pass(match);
        QVERIFY(asks(match, sentry));
        QCOMPARE(told(match), "Your Warrior sees an enemy, and asks for orders");
    }

    void a_paver_and_a_patient_ask_only_when_done() {
        Board board = Board::meadow(12, 5);
        const PlayerId rome = person(board, "rome");
        board.teach(rome, {"the_wheel"});
        board.city(rome, 1, 2);
        const UnitId paver = board.unit("worker", rome, 3, 2);
        const UnitId patient = board.unit("warrior", rome, 8, 2, 60);
        Match match = opened(board.state);
        QVERIFY(match.give(order::RoadTo{paver, board.at(5, 2)}));
        QVERIFY(match.give(order::Hold{patient, Stance::healing}));
        for (int turn = 0; turn < 20; ++turn) {
            QCOMPARE(asks(match, paver), match.game().map().road[board.at(5, 2)] == Road::intact);
            QCOMPARE(asks(match, patient), match.game()[patient].hp == unit_health);
            pass(match);
        }
        QVERIFY(asks(match, paver) && asks(match, patient));
        QVERIFY(!told(match).contains("halted") && !told(match).contains("sees an enemy"));
    }

    void steps_toward_revolt_stop_autoplay() {
        const PlayerId rome(1);
        QCOMPARE(alarm_of({EventKind::unrest, EventDetail::none, rome}, rome), Alarm::unrest);
        QCOMPARE(alarm_of({EventKind::unrest, EventDetail::rebels, rome}, rome), Alarm::unrest);
        QVERIFY(!alarm_of({EventKind::unrest, EventDetail::calmed, rome}, rome));
        const Event ceded{EventKind::handed_over, EventDetail::none, rome, PlayerId(2)};
        QCOMPARE(alarm_of(ceded, rome), Alarm::city_lost);
        QVERIFY(!alarm_of(ceded, PlayerId(2)));
    }
};

}  // namespace

HEXMARCH_SUITE(AskingForOrdersTest);

}  // namespace hexmarch::test

#include "asking_for_orders_test.moc"
