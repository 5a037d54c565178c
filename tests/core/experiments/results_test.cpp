#include "core/experiments/output/results.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>

#include "core/base/platform/files.h"
#include "core/experiments/output/figures.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::experiments;
using namespace hexmarch::test;

namespace {

constexpr std::size_t research_measure = 3;
static_assert(standard_measure_keys[research_measure] == "science");

/// An archive of made-up games: two variants, three seeds, two rotations.
struct MadeUp {
    explicit MadeUp(const std::string& second = "new")
        : archive{folder.path().toStdString(),
                  {.name = second,
                   .seeds = {9, 11},
                   .rotations = 2,
                   .variants = {{"old"}, {second}}}} {}

    /// In the second variant, a seed's research is higher by `seed - 8` on average.
    GameResult game(std::int64_t place) const {
        const auto [variant, seed, rotation, treatment, treated] =
            archive.outline.game_at(place, {});
        return {
            .variant = archive.outline.variants[variant].name,
            .seed = seed,
            .rotation = rotation,
            .first = "a",
            .gaps = {0},
            .seats = {{.team = "a", .civilization = rotation == 0 ? "rome" : "gaul", .won = true},
                      {.team = "b", .civilization = rotation == 0 ? "gaul" : "rome"}},
            .science = 100 * seed + (variant == 0 ? 0 : 2 * rotation * (seed - 8))};
    }
    void record(std::initializer_list<int> places, int failing = -1) const {
        const auto writer = must(GameWriter::open(archive, "{}"));
        for (const int place : places) {
            GameResult made = game(place);
            if (place == failing) made = {made.variant, made.seed, made.rotation, "no room"};
            must(writer->add(made));
        }
    }
    QString written(const std::string& name) const {
        must(write_results(archive, must(summarize(archive)), archive.folder));
        return QString::fromStdString(must(read_file(archive.folder / name)));
    }

    QTemporaryDir folder;
    Archive archive;
};

class ResultsTest : public QObject {
    Q_OBJECT

private slots:
    void the_seed_is_the_unit_whatever_order_games_finish_in() {
        const MadeUp run;
        run.record({11, 3, 0, 7, 1, 2, 10, 5, 4, 9, 6, 8});
        const Summary summary = must(summarize(run.archive));
        QVERIFY(summary.finished);
        // Differences of 1, 2 and 3: the margin is 4.303 over the root of 3.
        const Estimate& difference = summary.variants[1].differences[research_measure];
        QCOMPARE(difference.seeds, 3);
        QCOMPARE((Notation{.difference = true}(difference)), "+2.00 (−0.48 to +4.48)");
        const QStringList shares = run.written("shares.csv").split('\n');
        QVERIFY(shares[1].startsWith("old,seat,1,6,1.0,"));
        QVERIFY(shares[3].startsWith("old,civilization,gaul,6,0.5,") &&
                shares[3].endsWith(",0.5,"));

        const QStringList games = run.written("games.csv").split('\n');
        QVERIFY(games[0].startsWith("variant,seed,turns,winner,victory,hash,tech_gap,science,"));
        QVERIFY(games[1].startsWith("new,9,") && games[3].startsWith("new,10,") &&
                games[7].startsWith("old,9,"));
    }

    void a_failed_game_takes_its_seed_out_of_the_pairs() {
        const MadeUp run;
        run.record({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, 1);
        const Summary summary = must(summarize(run.archive));
        QVERIFY(summary.finished && summary.failed == 1);
        QCOMPARE(summary.variants[0].means[research_measure].seeds, 2);
        QCOMPARE(summary.variants[1].means[research_measure].seeds, 3);
        QCOMPARE(summary.variants[1].differences[research_measure].value, 2.5);
        QCOMPARE(run.written("failures.csv"), "variant,seed,rotation,failure\nold,9,1,no room\n");
        QCOMPARE(run.written("games.csv").count('\n'), 12);
        QVERIFY(run.written("report.html").contains("no room"));
    }

    void a_record_cut_at_any_byte_keeps_its_whole_games() {
        const MadeUp run;
        run.record({1, 0});
        const std::string whole = must(read_file(run.archive.games_file()));
        for (std::size_t length = whole.size(); length-- > 0;) {
            std::filesystem::resize_file(run.archive.games_file(), length);
            QCOMPARE(must(summarize(run.archive)).played, length > whole.find('\n') ? 1 : 0);
            run.record({1, 0});
            QCOMPARE(must(read_file(run.archive.games_file())), whole);
        }
    }

    void a_damaged_record_is_refused_by_line() {
        const MadeUp run;
        run.record({0});
        const std::string line = must(read_file(run.archive.games_file()));
        for (const auto& [second, complaint] :
             {std::pair<std::string, const char*>(line, "twice"),
              {"{\"variant\": \"other\"}\n", "not one of the run's"},
              {"[3]\n", "expected an object"}}) {
            must(write_file(run.archive.games_file(), line + second));
            VERIFY_REFUSED(summarize(run.archive), "games.jsonl: line 2");
            VERIFY_REFUSED(GameWriter::open(run.archive, {}), complaint);
        }
    }

    void a_figure_that_no_game_could_give_is_refused() {
        const auto summary_with = [](std::int64_t GameResult::*figure, std::int64_t value) {
            const MadeUp run;
            GameResult game = run.game(0);
            game.*figure = value;
            must(must(GameWriter::open(run.archive, "{}"))->add(game));
            return summarize(run.archive);
        };
        for (const Measure& measure : measures_of(Outline())) {
            VERIFY_REFUSED(summary_with(measure.value, INT64_MAX),
                           fmt::format("line 1: {} is {}", measure.key, INT64_MAX));
        }
        VERIFY_REFUSED(summary_with(&GameResult::leader_won, 2), "the limit is 1;");
        VERIFY_REFUSED(summary_with(&GameResult::turns, 1), "the limit is 0;");
        QVERIFY(summary_with(&GameResult::science, INT64_MAX / 100));
    }

    void two_writers_cannot_share_a_folder() {
        const MadeUp run;
        const auto first = must(GameWriter::open(run.archive, {}));
        VERIFY_REFUSED(GameWriter::open(run.archive, {}), "another run");
    }

    void names_stay_text_and_the_report_stands_alone() {
        const MadeUp run("=1+2, <script src=\"x\">&");
        run.record({0, 1, 2, 3, 4, 5, 6, 7});
        for (const char* table : {"games.csv", "players.csv", "shares.csv", "comparison.csv"})
            QVERIFY(run.written(table).contains("\"'=1+2, <script src=\"\"x\"\">&\","));
        const QString report = run.written("report.html");
        QVERIFY(report.contains("=1+2, &#60;script") && report.contains("<svg"));
        for (const char* outside : {"<script", "<link", "<img", "http", "url(", "nan", "inf "})
            QVERIFY2(!report.contains(outside), outside);
        for (const Figure& figure : measure_figures(must(summarize(run.archive)))) {
            QXmlStreamReader svg(QString::fromStdString(figure.file_text()));
            while (!svg.atEnd()) svg.readNext();
            QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        }
    }
};

}  // namespace

HEXMARCH_SUITE(ResultsTest);
#include "results_test.moc"
