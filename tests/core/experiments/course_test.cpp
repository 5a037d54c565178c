#include "core/experiments/play/course_watch.h"
#include "tests/core/experiments/lab.h"
#include "tests/support/board.h"

using namespace hexmarch;
using namespace hexmarch::experiments;
using namespace hexmarch::test;

namespace {

/// A city-state, and then two seats.
struct SmallRealms : Board {
    SmallRealms() : Board(meadow(20, 8)) {
        for (const PlayerKindId kind : rules().player_kinds.ids()) {
            if (rules()[kind].minor) state.players[ugarit].kind = kind;
        }
        for (const PlayerId each : {ugarit, rome, tyre}) state.players[each].control = Control::ai;
        city(ugarit, 10, 4);
        city(tyre, 17, 4);
    }

    Result<Design> design(std::string_view patch) const {
        Experiment experiment = must(experimentWith(patch));
        experiment.scenario = state;
        return Design::of(experiment, standard_rules());
    }

    PlayerId ugarit = player("ugarit");
    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre");
    CityId capital = city(rome, 2, 4);
};

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void a_city_state_that_comes_first_takes_no_seat() {
        const SmallRealms realms;
        const Design design = must(realms.design(R"({"seeds": {"to": 1}, "turns": 30,
            "measures": ["2.treasury@0", "tyre.won"], "rules": {"players": {"2": {"gold": 77}}},
            "treatments": {"rich": {"player": {"gold": 500}}}})"));
        QCOMPARE(design.outline().seats, (std::vector{1, 2}));
        QCOMPARE(design.outline().sides.size(), 2);
        const GameState start = must(design.start_of({.seed = 1, .treatment = 0, .treated = 1}));
        QCOMPARE(start.players[realms.rome].gold, 500);
        QCOMPARE(start.players[realms.ugarit].gold, 0);

        const GameResult game =
            play_game(design, {.seed = 1}, [] { return false; }).value_or(GameResult());
        QCOMPARE(game.failure, "");
        QCOMPARE(game.seats.size(), 2);
        QCOMPARE(game.seats[1].player, "tyre");
        QCOMPARE(game.cities, game.seats[0].cities + game.seats[1].cities);
        QCOMPARE(game.series, (std::vector{77.0, game.win_of(game.seats[1])}));
        QCOMPARE(game.course.seats.size(), 2);
        QCOMPARE(std::ranges::count(game.anomalies, "ugarit", &Anomaly::player), 0);
        VERIFY_REFUSED(realms.design(R"({"measures": ["ugarit.cities"]})"), "from 1 to 2");
    }

    void only_new_choices_of_the_first_turns_are_counted() {
        SmallRealms realms;
        const UnitId worker = realms.unit("worker", realms.rome, 3, 4);
        const TechId pottery = realms.id<TechId>("pottery");
        realms.state.players[realms.rome].researching = pottery;
        const Game game(realms.state);
        const Ranking ranking(game);
        CourseWatch watch(game, ranking);
        const auto counted = [&](const Order& given, int refused = 0) {
            const int before = watch.course().seats[0].early_choices;
            watch.before(Decided{.player = realms.rome, .orders = {given}}, 0);
            watch.after({}, refused);
            return watch.course().seats[0].early_choices - before;
        };
        watch.take_stock();
        const order::Research mining{realms.id<TechId>("mining")};
        QCOMPARE(counted(mining), 1);
        QCOMPARE(counted(mining, 1), 0);
        QCOMPARE(counted(order::Research{pottery}), 0);
        QCOMPARE(counted(order::Build{worker, realms.id<ImprovementId>("farm")}), 1);
        QCOMPARE(counted(order::Move{worker, realms.at(4, 4)}), 0);
        QCOMPARE(counted(order::LockTile{realms.capital, realms.at(3, 4)}), 0);
        for (int turn = 1; turn < opening_turns; ++turn) watch.take_stock();
        QCOMPARE(counted(order::Choose{}), 1);
        watch.take_stock();
        QCOMPARE(counted(order::Choose{}), 0);
    }

    void events_count_for_their_own_seat() {
        using enum EventKind;
        const SmallRealms realms;
        const Game game(realms.state);
        const Ranking ranking(game);
        CourseWatch watch(game, ranking);
        watch.take_stock();
        const PlayerId tyre = realms.tyre;
        watch.after(Events{{city_captured, {}, tyre, realms.ugarit},
                           {city_captured, {}, tyre, realms.rome},
                           {ruins_explored, {}, realms.ugarit},
                           {quest, EventDetail::quest_done, tyre},
                           {quest, EventDetail::quest_lapsed, tyre},
                           {.kind = unrest, .player = tyre, .mood = Mood::restless},
                           {.kind = unrest,
                            .detail = EventDetail::calmed,
                            .player = tyre,
                            .mood = Mood::restless}},
                    0);
        const SeatCourse expected{
            .cities_restless = 1, .quests_done = 1, .city_states_conquered = 1};
        QVERIFY(watch.course().seats == (std::vector{SeatCourse(), expected}));
    }

    void the_gap_is_taken_halfway_and_the_winners_turns_without_research_are_counted() {
        const SmallRealms realms;
        Game game(realms.state);
        const Ranking ranking(game);
        CourseWatch watch(game, ranking);
        watch.take_stock();
        for (int played = 1; played <= 10; ++played) {
            game.change(realms.rome, [&](Player& player) {
                for (const TechId tech : game.rules().techs.ids())
                    player.techs.set(tech, played >= 7 || std::cmp_less(tech.index(), played));
            });
            watch.take_stock();
        }
        QCOMPARE(watch.course().midgame_gap, 5);
        QCOMPARE(watch.course().turns_without_research, std::vector{3});
    }

    void medians_and_shares_are_over_all_games() {
        CourseSums sums;
        for (int seed = 1; seed <= 10; ++seed) {
            sums.add(std::vector{GameResult{
                .victory = seed <= 3 ? "science" : "",
                .course = {.seats = {{seed}, {seed + 10}}, .midgame_gap = seed * seed}}});
        }
        const std::vector<Ending> endings = sums.endings();
        QCOMPARE(std::ranges::find(endings, "science", &Ending::victory)->share.value, 0.3);
        QCOMPARE(endings.back().games, 7);
        const std::vector<CourseFigure> figures = sums.figures();
        QCOMPARE(figures[0].median, 25);
        QCOMPARE(figures[0].mean.value, 38.5);
        QCOMPARE(figures[1].key, "early_choices");
        QCOMPARE(figures[1].count, 20);
        QCOMPARE((std::vector{figures[1].tenth, figures[1].median, figures[1].ninetieth}),
                 (std::vector{2, 10, 18}));
    }

    void a_run_writes_its_course_and_its_victories() {
        const LabRun run(R"({"seeds": {"to": 2}})");
        QVERIFY(run.file("victories.csv").find("\nbase,none,2,1.0,") != std::string::npos);
        QVERIFY(run.file("course.csv").find("\nbase,early_choices,6,") != std::string::npos);
        QVERIFY(run.summary.variants[0].course[2].median >= 3);
    }
};

}  // namespace

HEXMARCH_SUITE(CourseTest);
#include "course_test.moc"
