#include <QTemporaryDir>

#include "core/base/text.h"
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

    void a_run_stops_on_one_event_of_the_story() {
        Raid raid;
        raid.state.story.events.add({.name = "Omen", .when = {condition::Turn{1}}});
        const StoryEventId gift =
            raid.state.story.events.add({.name = "Gift", .when = {condition::Turn{2}}}).id;
        const Watch watch{.event = EventKind::story_event, .story_event = gift};
        QVERIFY(check_watch(raid.state, watch));
        QVERIFY(!check_watch(raid.state, {.story_event = gift}));
        QVERIFY(!check_watch(Raid().state, watch));
        Sandbox sandbox(raid.state);
        while (!sandbox.halt() && sandbox.state().header.turn < 5) sandbox.step_round({{{watch}}});
        QCOMPARE(sandbox.halt().value().text, "Event: Gift");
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

    void a_figure_stops_a_run_when_it_passes_the_number_and_not_while_it_stays_there() {
        const Raid raid;
        const std::vector<Breakpoint> stops{{{.figure = "units", .below = 2}},
                                            {{.figure = "cities", .above = 0}}};
        Sandbox sandbox(raid.state);
        sandbox.step_round(stops);
        QCOMPARE(sandbox.halt().value().text, "Rome has units 1, below 2");
        QCOMPARE(sandbox.events().back().unit, raid.worker);
        sandbox.step_round(stops);
        QVERIFY(!sandbox.halt());
    }

    void a_figure_stops_a_run_each_time_that_it_passes_the_number() {
        // By the player, and the number that its army falls below.
        std::map<std::pair<PlayerId, int>, int> falls;
        for (Game game(ai_world(2)); game.turn() < 100;) {
            const std::vector<Standing> before = standings_of(game);
            sure(take_step(game, next_step(game)));
            for (const PlayerId id : game.state().civilized_players()) {
                for (int now = standing_of(game, id).army; now < before[id.index() - 1].army; ++now)
                    ++falls[{id, now + 1}];
            }
        }
        const auto most =
            std::ranges::max_element(falls, {}, [](auto entry) { return entry.second; });
        QVERIFY(most != falls.end() && most->second > 1);
        const auto [player, number] = most->first;
        int halts = 0;
        for (Sandbox sandbox(ai_world(2)); sandbox.game().turn() < 100;) {
            sandbox.step_round({{{{.player = player, .figure = "army", .below = number}}}});
            halts += sandbox.halt() ? 1 : 0;
        }
        QCOMPARE(halts, most->second);
    }

    void a_run_stops_before_a_decision_of_the_empire() {
        Sandbox sandbox(ai_world(2));
        const auto run_to = [&](const Watch& watch) {
            do {
                sandbox.step_round({{{watch}}});
            } while (!sandbox.halt() && sandbox.game().turn() < 60);
            return sandbox.upcoming().value().decision;
        };
        const Decision research = run_to({.player = PlayerId(2), .topic = EmpireTopic::research});
        QVERIFY(research.subject == "Research" && research.player == PlayerId(2));

        // The run must pass over the first things that the cities choose.
        std::vector<std::string> chosen;
        for (Game game(sandbox.game().state()); chosen.size() < 3 && game.turn() < 50;) {
            const TimelineStep step = next_step(game);
            const auto* decided = std::get_if<Decided>(&step);
            if (decided && decided->topic() == EmpireTopic::production &&
                std::ranges::count(chosen, decided->goal) == 0)
                chosen.push_back(decided->goal);
            sure(take_step(game, step));
        }
        QCOMPARE(std::ssize(chosen), 3);
        const Decision third = run_to({.goal = chosen.back(), .topic = EmpireTopic::production});
        QCOMPARE(third.subject + ": " + third.choice().goal, "Production: " + chosen.back());
        const std::string words =
            fmt::format("chooses \"{}\" (Production, ", humanize(chosen.back()));
        QVERIFY(sandbox.halt().value().text.find(words) != std::string::npos);
    }

    void figures_and_topics_are_put_into_words() {
        const Raid raid;
        QCOMPARE(describe(raid.state, Watch{.player = raid.rome, .figure = "gold", .below = 0}),
                 "Gold a turn below 0, Rome");
        QCOMPARE(describe(raid.state, Watch{.figure = "happiness", .above = -5}),
                 "Happiness above -5");
        QCOMPARE(describe(raid.state, Watch{.goal = "declare_war", .topic = EmpireTopic::war}),
                 "War decision: Declare war");
    }

    void an_arena_expects_figures_and_decisions_of_the_empire() {
        Raid raid;
        const auto met = [&](const Expectation& expectation) {
            return must(run_arena({raid.state, {expectation}})).front().met;
        };
        QVERIFY(met({{.figure = "units", .below = 2}}));
        QVERIFY(met({{.figure = "cities", .below = 1}, true}));
        // It is broken from the start.
        QVERIFY(!met({{.figure = "cities", .above = 0}, true}));
        QVERIFY(!met({{.topic = EmpireTopic::research}}));
        raid.state.players[raid.rome].control = Control::ai;
        QVERIFY(met({{.topic = EmpireTopic::research}}));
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
        VERIFY_REFUSED(tried({.figure = "tresury", .below = 0}), "did you mean \"treasury\"");
        VERIFY_REFUSED(tried({.figure = "gold"}), "one number");
        VERIFY_REFUSED(tried({.figure = "gold", .below = 1, .above = 0}), "one number");
        VERIFY_REFUSED(tried({.below = 0}), "name the figure");
        VERIFY_REFUSED(tried({.unit = raid.worker, .figure = "gold", .below = 0}), "of a player");
        VERIFY_REFUSED(tried({.player = barbarians, .figure = "gold", .below = 0}), "no figures");
        VERIFY_REFUSED(tried({.player = barbarians, .topic = EmpireTopic::war}), "no empire");
        VERIFY_REFUSED(tried({.goal = "writting", .topic = EmpireTopic::research}),
                       "did you mean \"writing\"");
        VERIFY_REFUSED(tried({.topic = EmpireTopic::war, .figure = "gold", .below = 0}),
                       "only one");
        VERIFY_REFUSED(tried({}), "name an event");
        VERIFY_REFUSED(run_arena({raid.state}), "something to expect");
    }

    void an_arena_is_saved_and_opened_whole() {
        const Raid raid;
        const Arena arena{
            raid.state,
            {{{.event = EventKind::pillaged, .player = barbarians, .at = raid.at(6, 5)}},
             {{.goal = "flee", .unit = raid.guard}, true, 7},
             {{.figure = "gold", .below = 0}, true},
             {{.figure = "happiness", .above = -5}},
             {{.goal = "writing", .topic = EmpireTopic::research}},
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
