#include <atomic>

#include "core/playtest/findings.h"
#include "core/playtest/player_table.h"
#include "core/playtest/scene.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;
using namespace hexmarch::playtest;

namespace {

/// Rome, which a person plays, must clear a guarded camp by turn 12.
struct Hunt : Board {
    Hunt() : Board(meadow(14, 7)) {
        state.players[rome].control = Control::human;
        state.players[barbarians].control = Control::ai;
        city(rome, 2, 3, 2);
        for (const int y : {2, 3, 4}) unit("archer", rome, 6, y);
        unit("brute", barbarians, 9, 3);
        reveal(rome);
        story().objectives.add({.player = rome,
                                .text = "Burn the camp",
                                .deadline = 12,
                                .when = {condition::CampTaken{camp(9, 3)}}});
    }

    Story& story() { return state.story; }
    Playtest test(const Settings& settings) const { return must(Playtest::of(state, settings)); }

    PlayerId rome = player("rome");
};

std::string findings_text(const Playtest& test, const Report& report, Chapter chapter) {
    std::string text;
    for (const Finding& finding : findings_of(test.scenario(), report)) {
        if (finding.chapter != chapter) continue;
        text += fmt::format("{}|{}|{}|{}\n", finding.subject, finding.outcome, finding.games,
                            finding.turns);
    }
    return text;
}

class PlaytestTest : public QObject {
    Q_OBJECT

private slots:
    void a_city_state_is_no_side_and_has_no_row() {
        Hunt hunt;
        const PlayerId ugarit = hunt.player("ugarit");
        hunt.city(ugarit, 12, 5);
        for (const PlayerKindId kind : hunt.rules().player_kinds.ids()) {
            if (hunt.rules()[kind].minor) hunt.state.players[ugarit].kind = kind;
        }
        QCOMPARE(Report::blank(hunt.state).sides.size(), 1);
        QCOMPARE(std::ranges::count(compare_players(hunt.state), ugarit, &PlayerFigures::player),
                 0);
        VERIFY_REFUSED(Playtest::of(hunt.state, {.side = ugarit}), "city-state");
    }

    void the_ai_wins_in_the_human_seat_and_an_idle_player_loses() {
        const Hunt hunt;
        const Report played = run(hunt.test({.games = 8}));
        QCOMPARE(played.sides[0].won.games, 8);
        QCOMPARE(played.objectives[0].achieved.games, 8);
        QVERIFY(played.objectives[0].achieved.latest() <= 12);
        const experiments::Estimate share = played.share_of(played.sides[0].won);
        QVERIFY(share.value == 1 && share.interval->low > 0.5 && share.interval->low < 0.8);
        QVERIFY(played.battlefields().at(0) == hunt.at(9, 3));

        const Playtest idle = hunt.test({.games = 8, .idle = hunt.rome});
        const Report lost = run(idle);
        QCOMPARE(findings_text(idle, lost, Chapter::sides),
                 "Rome|won|0 (0%)|\nRome|lost|8 (100%)|13\nNobody|won|8 (100%)|13\n");
        QCOMPARE(findings_text(idle, lost, Chapter::objectives),
                 "Burn the camp|never achieved|0 (0%)|\nBurn the camp|fails|8 (100%)|13\n");
    }

    void events_choices_and_loops_are_counted() {
        Hunt hunt;
        Story& story = hunt.story();
        story.events.add({.name = "Toll",
                          .times = 3,
                          .every = 2,
                          .then = {action::AddToVariable{"toll", 7},
                                   action::Choice{.player = hunt.rome,
                                                  .title = "Pay {toll}?",
                                                  .options = {{.text = "Pay {toll}"},
                                                              {.text = "Refuse"},
                                                              {.text = "Flee", .weight = 0}}}}});
        story.events.add({.name = "Riches", .when = {condition::HasGold{hunt.rome, 9999}}});
        story.events.add({.name = "Omen", .when = {condition::Chance{10}}});
        story.events.add({.name = "Cut", .off = true});
        story.objectives.add({.player = hunt.rome,
                              .text = "Again",
                              .optional = true,
                              .when = {condition::Turn{2}},
                              .then = {action::AddObjective{ObjectiveId(2)}}});
        const Playtest test = hunt.test({.games = 20, .turns = 6, .idle = hunt.rome});
        const Report report = run(test);

        QCOMPARE(report.events[0].fired.times, 60);
        QVERIFY(report.events[2].fired.games > 0 && report.events[2].fired.games < 20);
        const std::string events = findings_text(test, report, Chapter::events);
        QVERIFY(events.starts_with("Riches|never fires|0 (0%)|\nToll|fires|20 (100%)|0\nOmen|"));
        QVERIFY(events.find("Cut") == std::string::npos);

        QCOMPARE(report.answers[0].taken.times + report.answers[1].taken.times, 60);
        QVERIFY(report.answers[0].taken.times > 10 && report.answers[1].taken.times > 10);
        QCOMPARE(report.answers[2].taken.times, 0);
        QCOMPARE(findings_text(test, report, Chapter::trouble),
                 "Again|loops, and is stopped|20 (100%)|2\n");
        QCOMPARE(report.objectives[0].left_open.games, 20);
        QCOMPARE(verdict_of(test.scenario(), report),
                 "20 games: nobody won 20. 1 event never fires. The story loops.");
    }

    void the_report_depends_on_the_seeds_and_not_on_the_threads() {
        const Hunt hunt;
        const Playtest test = hunt.test({.games = 9, .seed = 40});
        const Report alone = run(test, {.jobs = 1});
        QVERIFY(run(test, {.jobs = 4}) == alone);
        Report halves = run(hunt.test({.games = 4, .seed = 45}));
        QVERIFY(halves != alone);
        halves.add(run(hunt.test({.games = 5, .seed = 40})));
        QVERIFY(halves == alone);
    }

    void a_scene_opens_at_the_step_that_shows_it() {
        Hunt hunt;
        const StoryEventId omen =
            hunt.story().events.add({.name = "Omen", .when = {condition::Chance{15}}}).id;
        const Playtest test = hunt.test({.games = 12});
        const Report report = run(test);

        const Scene fired = *report.events[0].fired.example;
        Sandbox sandbox = must(sandbox_at(test, fired, "Omen"));
        QCOMPARE(sandbox.state().header.seed, fired.seed);
        QCOMPARE(sandbox.state().story.events[omen].happened, 1);
        QCOMPARE(sandbox.state().story.events[omen].happened_on, fired.turn);

        const Scene blow = *report.fights.at(hunt.at(9, 3)).example;
        sandbox = must(sandbox_at(test, blow, "Blow"));
        QCOMPARE(std::ranges::count(sandbox.events(), EventKind::attacked, &Event::kind), 0);
        sandbox.step_decision();
        QVERIFY(std::ranges::count(sandbox.events(), EventKind::attacked, &Event::kind) > 0);

        sandbox = must(sandbox_at(test, *report.sides[0].won.example, "Won"));
        QVERIFY(sandbox.state().header.winner == hunt.state.team_of(hunt.rome));
    }

    void a_stopped_playtest_keeps_its_finished_games() {
        const Hunt hunt;
        std::atomic<bool> stop = false;
        const Report report =
            run(hunt.test({.games = 1000}), {.jobs = 1, .cancelled = [&] { return stop.load(); }},
                [&](const Report& so_far) { stop = so_far.games() == 3; });
        QVERIFY(report == run(hunt.test({.games = 3})));
    }

    void the_side_that_is_played_sets_its_rivals_difficulty() {
        Hunt hunt;
        const PlayerId tyre = hunt.player("tyre");
        hunt.state.players[tyre].control = Control::ai;
        hunt.city(tyre, 12, 1);
        const DifficultyId first(0);
        const DifficultyId second(1);
        hunt.story().front.sides = {{.player = hunt.rome, .difficulty = first},
                                    {.player = tyre, .difficulty = second}};
        QVERIFY(hunt.test({}).scenario().players[tyre].difficulty == first);
        QVERIFY(hunt.test({.side = tyre}).scenario().players[hunt.rome].difficulty == second);
        QVERIFY(hunt.test({.idle = tyre}).scenario().players[hunt.rome].difficulty == second);
    }

    void what_cannot_be_played_is_refused() {
        Hunt hunt;
        VERIFY_REFUSED(Playtest::of(hunt.state, {.games = 0}), "from 1 to");
        VERIFY_REFUSED(Playtest::of(hunt.state, {.seed = INT64_MAX}), "seeds");
        VERIFY_REFUSED(Playtest::of(hunt.state, {.idle = PlayerId(7)}), "no such player");
        VERIFY_REFUSED(Playtest::of(hunt.state, {.side = barbarians}), "barbarians");
        Board bare = Board::meadow(2, 2);
        VERIFY_REFUSED(Playtest::of(bare.state, {}), "no player");
        bare.player("rome");
        VERIFY_REFUSED(Playtest::of(bare.state, {}), "a city or a unit");
        hunt.state.header.winner = hunt.state.team_of(hunt.rome);
        VERIFY_REFUSED(Playtest::of(hunt.state, {}), "already decided");
    }

    void the_table_of_players_has_what_the_first_turn_pays() {
        Hunt hunt;
        hunt.state.players[hunt.rome].control = Control::idle;
        hunt.state.players[hunt.rome].gold = 50;
        const std::vector<PlayerFigures> rows = compare_players(hunt.state);
        QVERIFY(rows.size() == 2 && rows[1].player == barbarians && rows[1].units == 1);
        const PlayerFigures& rome = rows[0];
        QVERIFY(rome.cities == 1 && rome.citizens == 2 && rome.tiles == 7 && rome.units == 3);
        Game game(hunt.state);
        PlayRecord record;
        play_turn(game, hunt.rome, record);
        QCOMPARE(game[hunt.rome].gold, rome.gold + rome.gold_per_turn);
        QCOMPARE(game[hunt.rome].culture, rome.culture);
        QCOMPARE(game.state().cities.begin()->food, rome.food);
    }
};

}  // namespace

HEXMARCH_SUITE(PlaytestTest);
#include "playtest_test.moc"
