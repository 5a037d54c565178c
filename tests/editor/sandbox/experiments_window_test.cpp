#include "editor/sandbox/experiments/experiments_window.h"

#include <QComboBox>
#include <QCompleter>
#include <QDir>
#include <QDirIterator>
#include <QHeaderView>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeWidget>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/experiments/findings/notation.h"
#include "core/experiments/output/results.h"
#include "core/experiments/play/batch.h"
#include "core/io/scenario.h"
#include "core/model/compare.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "editor/kit/plot.h"
#include "editor/kit/text.h"
#include "editor/kit/theme.h"
#include "tests/editor/sandbox/lab_bench.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// Every file below a folder, with its content.
std::map<QString, std::string> filesBelow(const QString& folder) {
    std::map<QString, std::string> files;
    for (QDirIterator it(folder, QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
        const QString path = it.next();
        files[QDir(folder).relativeFilePath(it.fileInfo().absoluteFilePath())] = textOfFile(path);
    }
    return files;
}

class ExperimentsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(); }

    void it_fits_a_small_screen() {
        const LabBench bench;
        QVERIFY(bench.window.width() <= 1100 && bench.window.height() <= 680);
        QCOMPARE(textAt(bench.window, "plan"),
                 "400 games: 2 variants × 200 seeds\nTwo variants have the same rules.");
        QVERIFY(!bench["export"]->isEnabled() && !bench["cancel"]->isEnabled());
    }

    void what_it_exports_a_batch_gives_again() {
        const LabBench bench;
        bench.smallWorlds(8, 30);
        pick(bench["era"], "Classical");
        click(bench["rotate_seats"]);
        bench.setRule("diffusion.model", "off");
        QCOMPARE(textAt(bench.window, "plan"), "32 games: 2 variants × 8 seeds × 2 rotations");
        bench.runToEnd();
        QVERIFY(bench.window.width() <= 1100 && bench.window.height() <= 680);

        const QTemporaryDir folder;
        bench.choose("export", folder.path());
        bench.waitFor("Exported");
        QCOMPARE(json_line(must(parse_json(textOfFile(folder.filePath("rule_changes.json")), {}))),
                 R"({"old rules": {}, "new rules": {"diffusion": {"model": "off"}}})");
        const auto design = must(experiments::Design::of(
            must(experiments::open_experiment(toPath(folder.filePath("experiment.json")),
                                              standard_rules())),
            standard_rules()));
        const experiments::Archive again{toPath(folder.filePath("again")), design.outline()};
        must(run_batch(design, again.folder));
        const experiments::Summary summary = must(summarize(again));
        must(write_results(again, summary, again.folder));
        for (const QString name : {"games.csv", "players.csv", "comparison.csv", "report.html"})
            QCOMPARE(textOfFile(folder.filePath(name)),
                     textOfFile(folder.filePath("again/" + name)));

        // The table and the plots show those same numbers.
        const std::size_t science = 3;
        const experiments::Estimate& difference = summary.variants[1].differences[science];
        clickRow(bench["comparison"], "Total research");
        const auto* table = control<QTreeWidget>(bench.window, "comparison");
        QVERIFY(table->currentItem()->text(2).contains(
            qs(experiments::as_difference.value(difference))));
        QVERIFY(textAt(bench.window, "chosen_measure")
                    .endsWith(qs(experiments::as_difference(difference))));
        const PlotLine& drawn = control<Plot>(bench.window, "differences_plot")->lines().front();
        QCOMPARE(drawn.points.front().y(), difference.value);
        QCOMPARE(drawn.intervals.front().low, difference.interval->low);
        bench.turnTo("Tech gap");
        QCOMPARE(control<Plot>(bench.window, "gap_plot")->lines().size(), 2);
        bench.turnTo("Win shares");
        const auto* shares = control<QTreeWidget>(bench.window, "shares");
        QCOMPARE(shares->topLevelItemCount(), 2);
        QCOMPARE(shares->topLevelItem(0)->text(2), "50.0%");
        pick(bench["shares_page/part"], "Civilization");
        QVERIFY(shares->topLevelItemCount() > 2);

        bench.turnTo("Victories");
        const experiments::VariantSummary& first = summary.variants[0];
        const experiments::Ending& unwon = first.endings.back();
        const auto cellOf = [&](const char* name, const QString& row, int column) {
            const auto found = control<QTreeWidget>(bench.window, name)->findItems(row, {});
            return found.empty() ? QString() : found.front()->text(column);
        };
        QCOMPARE(cellOf("victories", "None", 1), QString::number(unwon.games));
        bench.turnTo("Course");
        const auto choices =
            std::ranges::find(first.course, "early_choices", &experiments::CourseFigure::key);
        QVERIFY(choices != first.course.end());
        QCOMPARE(cellOf("course", "Early choices", 2), QString::number(choices->median));
    }

    void a_cancelled_run_goes_on_in_another_window() {
        int kept = 0;
        {
            const LabBench bench;
            type(bench["experiment_name"], "<b>Long</b> & slow");
            bench.smallWorlds(60, 40);
            click(bench["run"]);
            bench.waitFor("left");
            click(bench["cancel"]);
            bench.waitFor("Cancelled");
            QCOMPARE(control<QPushButton>(bench.window, "run")->text(), "Resume");
            QVERIFY(!bench["export"]->isEnabled());
            bench.turnTo("Games");
            kept = bench.games()->model()->rowCount();
            QVERIFY(kept > 0 && kept < 120);
        }
        const LabBench bench;
        bench.chooseEarlierRun("<b>Long</b> && slow");
        bench.waitFor(QString("Cancelled with %1 of 120").arg(kept));
        QCOMPARE(control<QPushButton>(bench.window, "run")->text(), "Resume");
        bench.runToEnd();
        QVERIFY(bench.status().contains("120 games"));
    }

    void a_run_of_the_first_release_is_shown_whole_and_left_as_it_is() {
        const QString runs =
            QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/experiments";
        const QString folder = runs + "/0123456789abcdef";
        QVERIFY(QDir().mkpath(runs));
        std::filesystem::copy("tests/compat/v1_results", toPath(folder),
                              std::filesystem::copy_options::recursive |
                                  std::filesystem::copy_options::overwrite_existing);
        const LabBench bench;
        bench.chooseEarlierRun("Diffusion and bounties");
        bench.waitFor("Finished: 16 games, under standard-1");
        QVERIFY(textAt(bench.window, "plan").contains("another build"));
        bench.turnTo("Games");
        QCOMPARE(bench.games()->model()->rowCount(), 16);
        QVERIFY(textAt(bench.window, "games_note").contains("release 0.1"));

        const QTemporaryDir exported;
        bench.choose("export", exported.path());
        bench.waitFor("Exported");
        QCOMPARE(textOfFile(exported.filePath("games.csv")), textOfFile(folder + "/games.csv"));
        bench.runToEnd();
        QVERIFY(!textAt(bench.window, "plan").contains("another build"));
        QVERIFY(filesBelow(folder) == filesBelow("tests/compat/v1_results"));
    }

    void a_modded_results_folder_goes_on_without_its_mod() {
        const QTemporaryDir folder;
        experiments::Experiment experiment =
            must(experiments::open_experiment("tests/compat/v2_experiment.json", standard_rules()));
        const experiments::Design design =
            must(experiments::Design::of(experiment, standard_rules()));
        bool begun = false;
        must(run_batch(
            design, toPath(folder.path()),
            {.jobs = 1,
             .cancelled = [&] { return begun; },
             .watch = [&](const experiments::Progress& progress) { begun = progress.done > 0; }}));

        LabBench bench;
        bench.choose("open_experiment", folder.filePath("record/run.json"));
        bench.waitFor("Cancelled with 1 of");
        QVERIFY(textAt(bench.window, "plan").contains("standard-2 with a mod"));
        QCOMPARE(control<QPushButton>(bench.window, "run")->text(), "Resume");
        bench.runToEnd();

        bench.turnTo("Games");
        clickCell(bench.games(), 0);
        std::optional<Game> opened;
        connect(&bench.window, &ExperimentsWindow::gameOpened,
                [&](const GameState& start, int) { opened.emplace(start); });
        click(bench["open_game"]);
        VERIFY_SOON(opened.has_value());
        PlayRecord record;
        play_rounds(*opened, experiment.turns, AtVictory::stop, record);
        QVERIFY(
            qs(textOfFile(folder.filePath("games.csv"))).contains(qs(state_hash(opened->state()))));
    }

    void the_worst_game_opens_as_it_was_played() {
        LabBench bench;
        GameState raid =
            must(open_game("tests/compat/v1_by_hand.hexmarch", standard_rules())).state;
        raid.header.turn = 10;
        for (const PlayerId id : raid.civilized_players()) raid.players[id].control = Control::ai;
        bench.window.propose(raid, must(parse_setting("diffusion.max=0")));
        QVERIFY(
            control<QComboBox>(bench.window, "world")->currentText().startsWith("Open scenario"));
        type(bench["seeds"], "5");
        type(bench["turns"], "25");
        bench.window.propose(raid, must(parse_setting("diffusion.max=0")));
        bench.runToEnd();
        const QTemporaryDir folder;
        bench.choose("export", folder.path());
        bench.waitFor("Exported");

        bench.turnTo("Games");
        auto* games = bench.games();
        const QHeaderView* headings = games->horizontalHeader();
        const int research = 8;
        games->scrollTo(games->model()->index(0, research));
        for (int clicks = 0; clicks < 2; ++clicks) {
            QTest::mouseClick(headings->viewport(), Qt::LeftButton, {},
                              {headings->sectionViewportPosition(research) + 20, 10});
        }
        games = bench.games();
        const auto cell = [&](int row, int column) {
            return games->model()->index(row, column).data();
        };
        QVERIFY(cell(0, research).toInt() > cell(9, research).toInt());
        clickCell(games, 0);
        QCOMPARE(control<QSpinBox>(bench.window, "game_turn")->maximum(), 35);
        type(bench["game_turn"], "17");

        std::optional<Game> opened;
        connect(&bench.window, &ExperimentsWindow::gameOpened,
                [&](const GameState& start, int turn) {
                    QCOMPARE(turn, 17);
                    opened.emplace(start);
                });
        click(bench["open_game"]);
        VERIFY_SOON(opened.has_value());
        QCOMPARE(opened->state().header.seed, cell(0, 1).toLongLong());
        PlayRecord record;
        play_rounds(*opened, 25, AtVictory::stop, record);
        const QStringList rows = qs(textOfFile(folder.filePath("games.csv"))).split('\n');
        const QStringList row = rows.filter(qs(state_hash(opened->state())));
        QCOMPARE(row.size(), 1);
        QVERIFY(row[0].startsWith(cell(0, 0).toString() + ',' + cell(0, 1).toString() + ','));
    }

    void a_wrong_rule_is_named_and_can_be_taken_out() {
        const LabBench bench;
        bench.setRule("diffusion.maks", "30");
        QVERIFY(textAt(bench.window, "plan").contains(R"(did you mean "max")"));
        QVERIFY(!bench["run"]->isEnabled());
        auto* variants = control<QTreeWidget>(bench.window, "variants");
        QTest::keyClick(variants, Qt::Key_Down);
        click(bench["remove_variant"]);
        QVERIFY(bench["run"]->isEnabled());

        click(bench["add_variant"]);
        type(bench["sweep_rule"], "diffusion.model");
        type(bench["sweep_values"], "off, treaties");
        QVERIFY(textAt(bench.window, "plan").startsWith("1200 games: 6 variants × 200 seeds"));
        click(bench["remove_variant"]);
        QCOMPARE(variants->topLevelItemCount(), 2);
    }

    void tuning_in_sandbox_neither_brings_back_a_variant_nor_undoes_the_users_own() {
        LabBench bench;
        const auto propose = [&](const char* setting) {
            bench.window.propose(Board::meadow(4, 4).state,
                                 setting ? must(parse_setting(setting)) : Value::object());
            QStringList lines = figureLines(bench["variants"]);
            return lines.join("").simplified();
        };
        QCOMPARE(propose("diffusion.max=0"), "old rules new rules diffusion.max = 0");
        bench.setRule("barbarians.bounty", "7");
        const QString both = "old rules new rules barbarians.bounty = 7 units.scout.sight = 3";
        QCOMPARE(propose("units.scout.sight=3"), both);
        QCOMPARE(propose(nullptr), both);
        click(bench["remove_variant"]);
        for (const char* setting : {"diffusion.max=5", static_cast<const char*>(nullptr)})
            QCOMPARE(propose(setting), "old rules");
        QVERIFY(textAt(bench.window, "plan").startsWith("200 games"));
        click(bench["add_variant"]);
        QCOMPARE(propose(nullptr), "old rules new rules diffusion.max = 5");
    }

    void rules_are_found_by_their_words_as_in_sandbox() {
        const LabBench bench;
        for (const char* name : {"rule", "sweep_rule"}) {
            auto* box = control<QLineEdit>(bench.window, name);
            beginTyping(box, "max Diffusion");
            const QAbstractItemModel* found = box->completer()->completionModel();
            QVERIFY(!found
                         ->match(found->index(0, 0), Qt::DisplayRole, "diffusion.max", 1,
                                 Qt::MatchExactly)
                         .empty());
            box->completer()->popup()->hide();
            box->clear();
        }
        bench.setRule("diffusion max", "30");
        type(bench["rule"], "pyramids work speed");
        beginTyping(bench["rule_value"], "77");
        type(bench["sweep_rule"], "barbarians bounty");
        type(bench["sweep_values"], "1, 2");
        click(bench["rotate_seats"]);  // Which also finishes the value.
        const QString variants = figureLines(bench["variants"]).join('\n');
        QVERIFY2(variants.contains("diffusion.max = 30") && variants.contains(R"("amount": 77)"),
                 qPrintable(variants));
        QVERIFY2(textAt(bench.window, "plan").contains("4 variants"),
                 qPrintable(textAt(bench.window, "plan")));
    }

    void a_file_keeps_what_the_form_does_not_show() {
        const QTemporaryDir folder;
        const std::string text =
            R"({"name": "Ægir 北方", "world": {"size": "30x20", "players": 3, "land": 60},
            "seeds": {"from": 5000000000, "to": 5000000009}, "turns": 90, "rules": {"diffusion": {"max": 7}},
            "sweep": {"barbarians.bounty": [10, 50], "diffusion.model": ["off", "treaties"]}})";
        must(write_file(toPath(folder.filePath("in.json")), text));
        const LabBench bench;
        bench.choose("open_experiment", folder.filePath("in.json"));
        QVERIFY(textAt(bench.window, "beyond").contains("land = 60, diffusion.max = 7"));
        type(bench["players"], "5");
        bench.choose("save_experiment", folder.filePath("out"));

        experiments::Experiment expected =
            must(experiments::read_experiment(text, {}, standard_rules()));
        expected.world.players = 5;
        QVERIFY(must(experiments::open_experiment(toPath(folder.filePath("out.json")),
                                                  standard_rules())) == expected);

        must(write_file(toPath(folder.filePath("bad.json")), R"({"turn": 3})"));
        bench.choose("open_experiment", folder.filePath("bad.json"));
        QVERIFY(bench.status().contains(R"(did you mean "turns")"));
        QCOMPARE(textAt(bench.window, "plan"), "40 games: 4 variants × 10 seeds");
    }

    void failed_games_are_listed_with_their_seeds() {
        const LabBench bench;
        bench.smallWorlds(2, 5);
        type(bench["players"], "64");
        bench.runToEnd();
        QVERIFY(bench.status().contains("0 games, and 4 failed"));
        for (const char* page : {"Measures", "Tech gap", "Games"}) bench.turnTo(page);
        auto* games = bench.games();
        QVERIFY(games->model()->index(0, 4).data().toString().startsWith("Failed: "));
    }
};

}  // namespace

HEXMARCH_SUITE(ExperimentsWindowTest);

#include "experiments_window_test.moc"
