// The questions that the Experiments window answers, each against the core's own answer.

#include <QDir>
#include <QHeaderView>
#include <QListView>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTextEdit>
#include <QTreeWidget>

#include "core/base/json.h"
#include "core/experiments/combat/combat_tables.h"
#include "core/experiments/findings/headlines.h"
#include "core/experiments/output/results.h"
#include "core/experiments/play/reopen.h"
#include "core/experiments/tuning/tuning_report.h"
#include "core/io/scenario.h"
#include "core/model/compare.h"
#include "editor/kit/plot.h"
#include "editor/kit/theme.h"
#include "editor/sandbox/experiments/listing.h"
#include "editor/workspace/run.h"
#include "tests/editor/sandbox/lab_bench.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

experiments::Experiment experimentIn(const QString& path) {
    return must(experiments::open_experiment(toPath(path), standard_rules()));
}

QString headlinesShown(const QWidget& lab) {
    return control<QTextEdit>(lab, "headlines")->toPlainText();
}

QString linesOfText(const std::vector<std::string>& sentences) {
    QStringList lines;
    for (const std::string& line : sentences) lines << qs(line);
    return lines.join('\n');
}

/// Exports the window's run, and has the core play the exported experiment again.
struct PlayedAgain {
    explicit PlayedAgain(const LabBench& bench) {
        bench.exportTo(folder.path());
        const auto design = must(experiments::Design::of(
            experimentIn(folder.filePath("experiment.json")), standard_rules()));
        run = {toPath(folder.filePath("again")), design.outline()};
        must(run_batch(design, run.folder));
        summary = must(summarize(run));
        must(write_results(run, summary, run.folder));
    }

    /// The files of results that differ, or that only one of the two has.
    QStringList differences() const {
        QStringList names;
        for (const std::string& name : experiments::result_file_names()) {
            if (read_file(toPath(folder.path()) / name).value_or("") !=
                read_file(run.folder / name).value_or(""))
                names << qs(name);
        }
        return names;
    }

    QTemporaryDir folder;
    experiments::Archive run;
    experiments::Summary summary;
};

class LabQuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(); }

    void treatments_are_compared_and_their_games_open() {
        LabBench bench;
        click(bench["ask_trees"]);
        bench.smallWorlds(3, 12);
        for (const auto& [gift, key] :
             {std::pair("Granted", "wonders stonehenge"), {"Banned", "units.scout"}}) {
            pick(bench["gift"], gift);
            type(bench["gift_key"], key);
        }
        pick(bench["gift"], "Player field");
        type(bench["gift_key"], "gold");
        type(bench["gift_value"], "200");
        type(bench["treatment_name"], "<b>rich</b>");
        QCOMPARE(textAt(bench.window, "plan"),
                 "15 games: 1 variant × 3 seeds × (1 plain + 4 treated)");
        bench.runToEnd();

        const PlayedAgain again(bench);
        QCOMPARE(again.differences(), QStringList());
        QCOMPARE(
            json_line(again.run.outline.treatments[1].gives),
            R"({"prefer": ["honor"], "grant": ["wonders.stonehenge"], "ban": ["units.scout"], "player": {"gold": 200}})");
        QCOMPARE(headlinesShown(bench.window), linesOfText(headlines(again.summary)));
        const QTreeWidgetItem* row = control<QTreeWidget>(bench.window, "effects")->topLevelItem(1);
        QCOMPARE(row->text(0), "<b>rich</b>");
        QVERIFY(row->toolTip(3).contains(qs(
            experiments::as_difference(again.summary.variants[0].treatments[1].score_difference))));

        bench.turnTo("Content");
        QVERIFY(!figureLines(bench["content"]).filter("Never").empty());
        bench.turnTo("Games");
        pick(bench["games_treatment"], "<b>rich</b>");
        QCOMPARE(bench.games()->model()->rowCount(), 6);
        type(bench["games_search"], "rich seat");
        QCOMPARE(bench.games()->model()->rowCount(), 6);
        clickCell(bench.games(), 0, 1);
        std::optional<GameState> opened;
        connect(&bench.window, &ExperimentsWindow::gameOpened,
                [&](const GameState& start, int) { opened = start; });
        click(bench["open_game"]);
        VERIFY_SOON(opened.has_value());
        QCOMPARE(
            state_hash(*opened),
            state_hash(must(
                must(design_of(again.run)).start_of({.seed = 1, .treatment = 1, .treated = 1}))));
    }

    void an_audit_ranks_the_wonders() {
        const LabBench bench;
        click(bench["ask_wonders"]);
        bench.smallWorlds(4, 8);
        bench.runToEnd();
        const PlayedAgain again(bench);
        QCOMPARE(again.differences(), QStringList());
        const auto* table = control<QTreeWidget>(bench.window, "audit");
        QCOMPARE(table->topLevelItemCount(), std::ssize(again.summary.audit.findings));
        QCOMPARE(table->topLevelItem(0)->text(0),
                 qs(again.summary.audit.findings.front().entry.name));
        const QHeaderView* headings = table->header();
        QTest::mouseClick(headings->viewport(), Qt::LeftButton, {},
                          {headings->sectionViewportPosition(1) + 15, 8});
        QList<int> costs;
        for (int row = 0; row < table->topLevelItemCount(); ++row)
            costs << table->topLevelItem(row)->text(1).toInt();
        QVERIFY(costs.front() < costs.back() && std::ranges::is_sorted(costs));
    }

    void a_sweep_is_on_a_true_axis_and_takes_more_seeds() {
        const LabBench bench;
        bench.smallWorlds(2, 6);
        click(bench["remove_variant"]);
        type(bench["sweep_rule"], "players.1.gold");
        type(bench["sweep_values"], "0, 30, 100");
        bench.edit("Measures");
        pick(bench["measure_column"], "Treasury");
        pick(bench["measure_seat"], "Seat 1");
        type(bench["measure_turn"], "0");
        click(bench["add_measure"]);
        bench.runToEnd();
        const QList<QPointF> expected{{0, 0}, {30, 30}, {100, 100}};
        QCOMPARE(control<Plot>(bench.window, "means_plot")->lines().front().points, expected);
        const auto* table = control<QTreeWidget>(bench.window, "comparison");
        QCOMPARE(table->topLevelItemCount(), 14);
        QCOMPARE(table->columnCount(), 4);
        QCOMPARE(table->verticalScrollBar()->maximum(), 0);
        QVERIFY(bench.window.height() <= 680);

        const auto folders = [] {
            return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                        "/experiments")
                .count();
        };
        const auto before = folders();
        type(bench["seeds"], "3");
        QCOMPARE(control<QPushButton>(bench.window, "run")->text(), "Add seeds");
        bench.runToEnd();
        QVERIFY(bench.status().contains("9 games"));
        QCOMPARE(folders(), before);
        const PlayedAgain again(bench);
        QCOMPARE(again.differences(), QStringList());
        type(bench["seeds"], "2");
        bench.runToEnd();
        QVERIFY(bench.status().contains("6 games"));

        // However few rows are kept, they are the first of the whole run.
        const FirstRows first = must(firstRowsOf(
            again.run,
            [&](const experiments::GameResult& game) {
                return std::vector{
                    ListedRow{game.key_in(again.run.outline), {game.series.front()}}};
            },
            {0, Qt::DescendingOrder}, 2));
        QCOMPARE(first.total, 9);
        QCOMPARE(first.rows.size(), 2U);
        QVERIFY(first.rows[0].game.variant == 2 && first.rows[1].game.variant == 2);
        QVERIFY(first.rows[0].game.seed == 1 && first.rows[1].game.seed == 2);
    }

    void a_stop_rule_ends_the_run() {
        const LabBench bench;
        click(bench["ask_weights"]);
        QVERIFY(textAt(bench.window, "plan").contains("gives nothing yet"));
        bench.smallWorlds(60, 1);
        bench.edit("Stop rule");
        type(bench["stop_high"], "-1");
        QVERIFY(!bench["run"]->isEnabled());
        pick(bench["stop_kind"], "When the interval is narrow");
        type(bench["stop_width"], "0.9");
        bench.runToEnd();
        bench.turnTo("Stop rule");
        QCOMPARE(figureLines(bench["stop_tests"]), QStringList{"my weights Narrow"});
        const PlayedAgain again(bench);
        QVERIFY(again.summary.played < again.run.outline.games());
        QCOMPARE(again.differences(), QStringList());
    }

    void a_scenario_shows_its_sides_by_name() {
        LabBench bench;
        const GameState scenario =
            must(open_game("resources/scenarios/the_amber_marches.hexmarch", standard_rules()))
                .state;
        bench.window.propose(scenario, Value::object());
        click(bench["ask_fairness"]);
        type(bench["seeds"], "2");
        type(bench["turns"], "2");
        bench.runToEnd();
        QCOMPARE(control<QTreeWidget>(bench.window, "shares")->topLevelItem(0)->text(0),
                 nameOf(scenario, PlayerId(1)));
    }

    void a_tuning_goes_on_in_another_window() {
        {
            const LabBench bench;
            click(bench["task_tune"]);
            type(bench["experiment_name"], "Gold");
            bench.smallWorlds(4, 1);
            bench.edit("Measures");
            pick(bench["measure_column"], "Treasury");
            click(bench["add_measure"]);
            bench.edit("Goal");
            pick(bench["tuning_measure"], "Treasury per player at the end");
            type(bench["tuning_target"], "20");
            type(bench["varied_key"], "players.1.gold");
            type(bench["varied_low"], "0");
            type(bench["varied_high"], "100");
            click(bench["run"]);
            bench.waitFor("In stage 1");
        }
        const LabBench bench;
        bench.chooseEarlierRun("Gold");
        bench.waitFor("Cancelled in stage");
        QCOMPARE(control<QPushButton>(bench.window, "run")->text(), "Resume");
        bench.runToEnd();
        const QTemporaryDir folder;
        bench.exportTo(folder.path());

        const auto tuned = std::get<experiments::Tuned>(must(
            run_tuning(experimentIn(folder.filePath("experiment.json")), standard_rules(),
                       experiments::TuningRequest{{{"players.1.gold", 0, 100}}, "treasury", {20}},
                       toPath(folder.filePath("again")))));
        must(write_tuning(tuned, toPath(folder.filePath("again"))));
        for (const QString name : {"patch.json", "curve.csv", "report.html", "confirm/games.csv"})
            QCOMPARE(textOfFile(folder.filePath(name)),
                     textOfFile(folder.filePath("again/" + name)));
        QCOMPARE(headlinesShown(bench.window), linesOfText(headlines(tuned)));
        QVERIFY(!control<Plot>(bench.window, "curve_plot")->lines().front().intervals.empty());
        QVERIFY(!bench["apply_patch"]->isEnabled());
    }

    void the_combat_bench_gives_a_matrix() {
        const LabBench bench;
        click(bench["ask_units"]);
        auto* units = control<QListView>(bench.window, "combat_units");
        for (const char* name : {"Warrior", "Archer", "Spearman"}) {
            clickRow(units, name);
            QTest::keyClick(units, Qt::Key_Space);
        }
        type(bench["combat_seeds"], "2");
        bench.runToEnd();
        const QTemporaryDir folder;
        bench.exportTo(folder.path());
        const experiments::CombatBench fought = must(experiments::run_combat_bench(
            standard_rules(), {.units = {"warrior", "archer", "spearman"}, .seeds = 2}));
        must(write_combat_results(fought, toPath(folder.filePath("again"))));
        for (const std::string_view name : experiments::combat_files)
            QCOMPARE(textOfFile(folder.filePath(qs(name))),
                     textOfFile(folder.filePath("again/" + qs(name))));
        QCOMPARE(control<QTreeWidget>(bench.window, "combat_ranking")->topLevelItemCount(), 3);
        bench.turnTo(qs(fought.fields.front().name));
        QCOMPARE(control<QTableWidget>(bench.window, "matrix")->item(0, 1)->text().toInt(),
                 qRound(100 * fought.cells[1].outcome.value));
    }

    void a_file_keeps_its_questions_and_edits() {
        const QTemporaryDir folder;
        must(write_file(
            toPath(folder.filePath("in.json")),
            fmt::format(R"({{"scenario": "{}",
            "seeds": {{"from": 1, "to": 9}}, "turns": 9, "measures": ["citizens@5", "1.won"],
            "variants": {{"base": {{}}, "rich": {{"players": {{"1": {{"gold": 200}}}}, "edits": []}}}},
            "sweep": {{"wonders.pyramids.effects[0].amount": [1, 2]}},
            "treatments": {{"bold": {{"prefer": ["honor"], "player": {{"faith": 3}}}}}},
            "stop": {{"bounds": [0, 0.123456], "alpha": 0.1}}}})",
                        std::filesystem::absolute("resources/scenarios/the_amber_marches.hexmarch")
                            .string())));
        const LabBench bench;
        bench.choose("open_experiment", folder.filePath("in.json"));
        for (const char* part : {"Variants", "Treatments", "Measures", "Stop rule"})
            bench.edit(part);
        for (const char* task : {"task_audit", "task_tune", "task_combat", "task_compare"})
            click(bench[task]);
        bench.choose("save_experiment", folder.filePath("out"));
        QCOMPARE(textOfFile(folder.filePath("out.json")),
                 experiment_text(experimentIn(folder.filePath("in.json"))));
    }

    void a_tuned_patch_is_applied_as_one_step() {
        const Desk desk;
        const RulesetPtr before = desk.state().rules;
        desk.command("open_experiments");
        QWidget& lab = *desk["experiments"];
        pick(control(lab, "world"), "Generated worlds");
        click(control(lab, "ask_diffusion"));
        for (const auto& [name, value] : {std::pair("width", "24"),
                                          {"height", "16"},
                                          {"players", "2"},
                                          {"seeds", "4"},
                                          {"turns", "1"},
                                          {"varied_key", "diffusion.max"},
                                          {"varied_low", "1"},
                                          {"varied_high", "2"}}) {
            type(control(lab, name), value);
        }
        click(control(lab, "run"));
        QVERIFY(comesToSay(lab, "Finished"));
        const int steps = desk.history().count();
        click(control(lab, "apply_patch"));
        QCOMPARE(desk.history().count(), steps + 1);
        QVERIFY(json_line(desk.state().rules->patch).starts_with(R"({"diffusion": {"max": )"));
        desk.history().undo();
        QVERIFY(desk.state().rules == before);
    }

    void an_anomaly_opens_at_its_decision() {
        const QTemporaryDir folder;
        const auto design = must(experiments::Design::of({.world = {.size = "24x16", .players = 2},
                                                          .seeds = {1, 4},
                                                          .turns = 90,
                                                          .checkpoint = 10},
                                                         standard_rules()));
        const experiments::Archive run{toPath(folder.path()), design.outline()};
        must(run_batch(design, run.folder));
        std::vector<std::pair<experiments::GameKey, experiments::Anomaly>> found;
        must(experiments::GameReader(run).each([&](const experiments::GameResult& game) {
            for (const experiments::Anomaly& anomaly : game.anomalies)
                found.emplace_back(game.key_in(run.outline), anomaly);
        }));
        const auto of_unit =
            std::ranges::find_if(found, [](const auto& each) { return each.second.unit != 0; });
        QVERIFY(of_unit != found.end());
        const auto& [game, anomaly] = *of_unit;

        const Desk desk;
        desk.command("open_experiments");
        QWidget& lab = *desk["experiments"];
        Desk::willChoose(folder.filePath("record/run.json"));
        click(control(lab, "open_experiment"));
        QVERIFY(comesToSay(lab, "Finished"));
        clickTab(control(lab, "results"), "Anomalies");
        QCOMPARE(listingIn(lab, "anomalies")->model()->rowCount(), std::ssize(found));
        clickCell(listingIn(lab, "anomalies"), static_cast<int>(of_unit - found.begin()), 1);
        click(control(lab, "open_anomaly"));
        QVERIFY(comesToSay(lab, "Opened in Sandbox"));

        QCOMPARE(state_hash(desk.state()),
                 state_hash(must(state_at_step(design, game, anomaly.step))));
        const Run& opened = *desk.workspace().run();
        QVERIFY(opened.sandbox().can_step_back());
        const Decision& decision = opened.upcoming()->decision;
        QCOMPARE(static_cast<int>(decision.unit.value), anomaly.unit);
        QVERIFY(desk.workspace().selection().tile() == opened.game()[decision.unit].at);
        QVERIFY(textAt(*desk.window, "decision_dock/subject").endsWith(qs(decision.subject)));
    }
};

}  // namespace

HEXMARCH_SUITE(LabQuestionsTest);

#include "lab_questions_test.moc"
