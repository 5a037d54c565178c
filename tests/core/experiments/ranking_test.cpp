// Who is first, who leads and who counts, in experiments on small scenarios.

#include <QTemporaryDir>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/experiments/output/results.h"
#include "core/experiments/play/batch.h"
#include "core/rules/load.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::experiments;
using namespace hexmarch::test;

namespace {

/// Two islands that are alike in every way, with one merge patch for the scenario and one for the
/// experiment.
Result<Design> twinIslands(std::string_view scenario, std::string_view experiment = "{}") {
    Value text = must(parse_json(R"({"seeds": {"from": 1, "to": 20}, "turns": 6, "scenario": {
        "format": "hexmarch", "version": 2, "rules": {"barbarians": {"level": "off"}},
        "map": {"terrain": ["~~~~~~~~~~~~~~~~~~", "~gggg~~gggg~~gggg~", "~gggg~~gggg~~gggg~",
                            "~gggg~~gggg~~gggg~", "~~~~~~~~~~~~~~~~~~"]},
        "players": [{"id": "west"}, {"id": "east"}],
        "cities": [{"owner": "west", "at": [2, 2]}, {"owner": "east", "at": [8, 2]}]}})",
                                 {}));
    text["scenario"].merge(must(parse_json(scenario, {})));
    text.merge(must(parse_json(experiment, {})));
    return read_experiment(json_text(text), "e.json", standard_rules())
        .and_then([](const Experiment& read) { return Design::of(read, standard_rules()); });
}

/// The twins, and before them an idle player who is far ahead of both.
constexpr std::string_view with_a_bystander = R"({
    "players": [{"id": "old", "control": "idle", "civilization": "egypt", "techs": ["agriculture", "pottery", "mining"]},
                {"id": "west", "civilization": "rome"}, {"id": "east", "civilization": "gaul"}],
    "cities": [{"owner": "west", "at": [2, 2]}, {"owner": "east", "at": [8, 2]},
               {"owner": "old", "at": [14, 2], "size": 6}]})";

struct PlayedOut {
    explicit PlayedOut(const Design& design)
        : archive{folder.path().toStdString(), design.outline()} {
        must(run_batch(design, archive.folder, {.jobs = 1}));
        summary = must(summarize(archive));
        must(write_results(archive, summary, archive.folder));
        must(GameReader(archive).each([&](const GameResult& game) { games.push_back(game); }));
        std::ranges::copy_if(
            summary.variants[0].shares, std::back_inserter(seats),
            [](const WinShare& wins) { return wins.group == experiments::Group::seat; });
    }
    QString table(const char* name) const {
        return QString::fromStdString(must(read_file(archive.folder / name)));
    }

    QTemporaryDir folder;
    Archive archive;
    Summary summary;
    std::vector<GameResult> games;
    std::vector<WinShare> seats;
};

constexpr std::size_t leader_measure = 2;
static_assert(standard_measure_keys[leader_measure] == "leader_won");

class RankingTest : public QObject {
    Q_OBJECT

private slots:
    void a_tie_is_shared_with_or_without_a_victory() {
        for (const int limit : {250, 4}) {
            const PlayedOut run(must(twinIslands(
                fmt::format(R"({{"rules": {{"victory": {{"turn_limit": {}}}}}}})", limit))));
            QCOMPARE(run.seats.size(), 2);
            for (const WinShare& seat : run.seats) {
                QCOMPARE(seat.share.value, 0.5);
                QVERIFY(seat.share.verdict == Judgement::none);
            }
            QCOMPARE(run.summary.variants[0].means[leader_measure].value, 0.5);
            const GameResult& game = run.games.front();
            QCOMPARE(game.first + ' ' + game.leader, "west+east west+east");
            QCOMPARE(game.winner, limit == 4 ? "west+east" : "");
            QCOMPARE(game.turns, std::min(limit, 6));
            QCOMPARE(run.table("players.csv").count(",0.5,1,1,"), 40);
        }
    }

    void a_tied_lead_favours_no_seat() {
        for (
            const char* cities :
            {R"({"cities": [{"owner": "west", "at": [2, 2], "size": 5}, {"owner": "east", "at": [8, 2]}]})",
             R"({"cities": [{"owner": "west", "at": [2, 2]}, {"owner": "east", "at": [8, 2], "size": 5}]})"}) {
            const PlayedOut run(must(twinIslands(cities, R"({"checkpoint": 0})")));
            QCOMPARE(run.games.front().firsts, 1);
            QCOMPARE(run.summary.variants[0].means[leader_measure].value, 0.5);
        }
    }

    void an_idle_seat_does_not_win_lead_count_or_rotate() {
        const Design design =
            must(twinIslands(with_a_bystander, R"({"rotate_seats": true, "seeds": {"to": 2}})"));
        QCOMPARE(design.outline().rotations, 2);
        const GameState moved = must(design.start_of({.seed = 1, .rotation = 1}));
        std::string seating;
        for (const PlayerId id : moved.civilized_players())
            seating += (*moved.rules)[moved.players[id].civilization].key + ' ';
        QCOMPARE(seating, "egypt gaul rome ");

        const PlayedOut run(design);
        QCOMPARE(run.seats.size(), 2);
        QCOMPARE(run.seats[0].name, "2");
        QCOMPARE(run.seats[0].fair, 0.5);
        QCOMPARE(run.seats[0].share.value + run.seats[1].share.value, 1.0);
        QVERIFY(!run.table("shares.csv").contains("egypt") &&
                !run.table("games.csv").contains("old"));
        QCOMPARE(run.games.front().tech_gap, 0);
    }

    void a_lost_game_counts_against_the_share() {
        const Design design = must(twinIslands(
            R"({"players": [{"id": "west"}], "cities": [{"owner": "west", "at": [2, 2]}],
            "events": [{"when": [{"type": "turn", "turn": 2}], "then": [{"type": "lose", "player": "west"}]}]})"));
        const PlayedOut lost(design);
        QCOMPARE(lost.seats.at(0).seats, 20);
        QCOMPARE(lost.seats[0].share.value, 0.0);
        QVERIFY(lost.seats[0].share.verdict == Judgement::none);

        std::filesystem::remove(lost.archive.games_file());
        {
            const auto writer = must(GameWriter::open(lost.archive, {}));
            for (GameResult game : lost.games) {
                game.seats[0].won = game.seed > 5;
                if (game.seats[0].won) game.first = "west";
                must(writer->add(game));
            }
        }
        QCOMPARE(must(summarize(lost.archive)).variants[0].shares[0].share.value, 0.75);
    }

    void nothing_to_play_is_refused() {
        const char* won = R"({"winner": "west", "victory": "score"})";
        VERIFY_REFUSED(twinIslands(won), "already won");
        for (
            const char* scenario :
            {R"({"losers": ["west", "east"]})", R"({"cities": null})",
             R"({"players": [{"id": "west", "control": "idle"}, {"id": "east", "control": "idle"}]})",
             R"({"players": [{"id": "west"}, {"id": "east", "control": "idle"}], "losers": ["west"],
                  "units": [{"type": "brute", "owner": "barbarians", "at": [14, 2]}]})"}) {
            VERIFY_REFUSED(twinIslands(scenario), "nothing to play");
        }

        // Played on, the old victory is no result.
        const PlayedOut run(
            must(twinIslands(won, R"({"ignore_victory": true, "seeds": {"to": 2}})")));
        QVERIFY(run.games[0].winner.empty() && run.games[0].victory.empty());
        QCOMPARE(run.seats[0].share.value, 0.5);
    }

    void a_player_whom_the_story_brings_in_plays() {
        const Design design = must(twinIslands(R"({"cities": [{"owner": "west", "at": [2, 2]}],
            "events": [{"when": [{"type": "turn", "turn": 2}],
                        "then": [{"type": "spawn", "player": "east", "unit_type": "settler", "at": [8, 2]}]}]})",
                                               R"({"rotate_seats": true})"));
        QCOMPARE(design.outline().rotations, 2);
    }

    void no_bound_of_a_run_is_impossible_or_without_width() {
        const PlayedOut run(
            must(twinIslands("{}", R"({"sweep": {"victory.turn_limit": [4, 5, 250]}})")));
        for (const VariantSummary& variant : run.summary.variants) {
            for (std::size_t m = 0; m < run.summary.measures.size(); ++m) {
                const auto [least, most] = run.summary.measures[m].possible;
                const Interval mean = variant.means[m].interval.value();
                QVERIFY(least <= mean.low && mean.low < mean.high && mean.high <= most);
                if (&variant == run.summary.variants.data()) continue;
                const Interval difference = variant.differences[m].interval.value();
                QVERIFY(-most <= difference.low && difference.low < difference.high &&
                        difference.high <= most);
            }
        }
    }
};

}  // namespace

HEXMARCH_SUITE(RankingTest);
#include "ranking_test.moc"
