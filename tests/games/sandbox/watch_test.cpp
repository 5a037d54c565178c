#include <QTemporaryDir>

#include "core/model/compare.h"
#include "core/sandbox/arena.h"
#include "tests/games/sandbox/raid.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class WatchTest : public QObject {
    Q_OBJECT

private slots:
    void a_run_stops_just_after_an_event() {
        const Raid raid;
        Sandbox sandbox(raid.state);
        sandbox.step_round({{{{.event = EventKind::civilian_captured}}}});
        QCOMPARE(sandbox.halt().value().at, raid.at(7, 1));
        QCOMPARE(sandbox.state().units[raid.worker].owner, barbarians);
        QVERIFY(!sandbox.state().map.pillaged[raid.at(6, 5)]);
    }

    void a_run_stops_before_a_goal_and_then_goes_on_past_it() {
        const Raid raid;
        const std::vector<Breakpoint> stops{{{.goal = "pillage"}}};
        Sandbox sandbox(raid.state);
        sandbox.step_round(stops);
        QVERIFY(sandbox.halt());
        QCOMPARE(sandbox.upcoming().value().decision.unit, raid.looter);
        QVERIFY(!sandbox.state().map.pillaged[raid.at(6, 5)]);
        sandbox.step_round(stops);
        QVERIFY(sandbox.state().map.pillaged[raid.at(6, 5)]);
    }

    void a_stop_on_a_prisoner_follows_it_to_its_camp() {
        const Raid raid;
        const std::vector<Breakpoint> stops{{{.unit = raid.worker}}};
        Sandbox sandbox(raid.state);
        int halts = 0;
        while (sandbox.state().units[raid.worker].at != raid.at(1, 3) &&
               sandbox.state().header.turn < 10) {
            sandbox.step_turn(stops);
            halts += sandbox.halt() ? 1 : 0;
        }
        QCOMPARE(sandbox.state().units[raid.worker].at, raid.at(1, 3));
        QVERIFY(halts >= 4);
    }

    void stops_that_are_off_or_elsewhere_change_nothing() {
        const Raid raid;
        Sandbox plain(raid.state);
        plain.step_round();
        Sandbox watched(raid.state);
        watched.step_round({{{{.event = EventKind::pillaged}, false},
                             {{.event = EventKind::pillaged, .at = raid.at(0, 0)}},
                             {{.at = raid.at(13, 0)}},
                             {{.lapse = Lapse::camp_empty}}}});
        QVERIFY(!watched.halt());
        QCOMPARE(first_difference(plain.state(), watched.state()), "");

        watched.step_back();
        watched.step_round({{{{.at = raid.at(6, 5)}}}});
        QCOMPARE(watched.halt().value().at, raid.at(6, 5));
    }

    void an_arena_passes_and_each_kind_of_expectation_can_fail() {
        Raid raid;
        const Expectation capture{{.event = EventKind::civilian_captured, .unit = raid.worker}};
        const Expectation guarded{{.lapse = Lapse::camp_empty}, true, 5};
        const auto met = [&](const Expectation& expectation) {
            return must(run_arena({raid.state, {expectation}, 3})).front().met;
        };
        QVERIFY(met(capture) && met(guarded));
        QVERIFY(!met({{.goal = "pillage"}, true}));
        QVERIFY(!met({{.event = EventKind::camp_cleared}}));
        QVERIFY(met({{.lapse = Lapse::city_unguarded}}));

        raid.state.units[raid.worker].at = raid.at(12, 3);
        raid.state.units.erase(raid.guard);
        QVERIFY(!met(capture) && !met(guarded));
    }

    void an_expectation_that_could_never_fail_is_refused() {
        const Raid raid;
        const auto tried = [&](Watch watch) {
            return run_arena({raid.state, {{std::move(watch), true}}});
        };
        VERIFY_REFUSED(tried({.goal = "pilage"}), "did you mean \"pillage\"");
        VERIFY_REFUSED(tried({.unit = UnitId(99)}), "no unit 99");
        VERIFY_REFUSED(tried({.event = EventKind::war, .goal = "attack"}), "only one");
        VERIFY_REFUSED(tried({.lapse = Lapse::camp_empty, .player = raid.rome}),
                       "only the barbarians");
        VERIFY_REFUSED(tried({}), "name an event");
        VERIFY_REFUSED(run_arena({raid.state}), "something to expect");
    }

    void an_arena_is_saved_and_opened_whole() {
        const Raid raid;
        const Arena arena{
            raid.state,
            {{{.event = EventKind::pillaged, .player = barbarians, .at = raid.at(6, 5)}},
             {{.goal = "flee", .unit = raid.guard}, true, 7},
             {{.lapse = Lapse::camp_empty}, true}},
            4};
        const QTemporaryDir folder;
        const std::string path = folder.filePath("raid.hexarena").toStdString();
        must(save_arena(arena, path));
        const Arena opened = must(open_arena(path, standard_rules()));
        QVERIFY(opened.expectations == arena.expectations && opened.seeds == 4);
        QCOMPARE(first_difference(opened.start, arena.start), "");
    }
};

}  // namespace

HEXMARCH_SUITE(WatchTest);
#include "watch_test.moc"
