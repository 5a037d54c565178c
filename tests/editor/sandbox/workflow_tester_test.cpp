// A balance tester finds barbarians passive and diffusion too strong. Each step builds on the last.

#include <QHeaderView>
#include <QMenu>
#include <QSignalSpy>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeWidget>

#include "core/base/platform/files.h"
#include "core/base/text.h"
#include "core/sim/map/camps.h"
#include "editor/kit/plot.h"
#include "editor/kit/text.h"
#include "tests/editor/sandbox/lab_bench.h"
#include "tests/editor/sandbox/tester.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class WorkflowTesterTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Tester> me;
    QTemporaryDir folder;
    QString saved_game = folder.filePath("saved.hexmarch");
    UnitId worker;
    UnitId raider;

    QWidget* the(const QString& path) const { return (*me)[path]; }
    const GameState& state() const { return me->state(); }
    Tile at(int x, int y) const { return me->at(x, y); }
    QString content(const QString& name) const {
        return qs(must(read_file(toPath(folder.filePath(name)))));
    }
    QStringList shown(const QString& part) const {
        QStringList texts;
        for (const QWidget* option : the("decision_dock")->findChildren<QWidget*>("option")) {
            if (option->isVisible()) texts << textAt(*option, part);
        }
        return texts;
    }
    void awaitLab(const QString& words) const {
        if (!comesToSay(*the("experiments"), words))
            qFatal("it says: %s", qPrintable(me->said("experiments/status")));
    }

private slots:
    void initTestCase() {
        me = std::make_unique<Tester>();
        QVERIFY(QFile::copy("resources/scenarios/the_amber_marches.hexmarch", saved_game));
    }
    void cleanupTestCase() { me.reset(); }

    void step_01_run_a_turn_rewind_and_run_it_again() {
        me->chooseFile("open", saved_game);
        click(the("sandbox"));
        const std::string start = me->hash();
        me->step("step_round");
        me->step("step_round");
        const std::string later = me->hash();
        me->rewind("turn_slider");
        QCOMPARE(me->hash(), start);
        // On a new branch the AI decides it all afresh.
        me->tab("Branches");
        click(the("fork"));
        me->tab("Log");
        me->step("step_round");
        me->step("step_round");
        QVERIFY(later != start);
        QCOMPARE(me->hash(), later);
    }

    void step_02_build_an_arena() {
        click(the("design"));
        onDialog([](QWidget& dialog) {
            fillIn(dialog, "width", 22);
            fillIn(dialog, "height", 14);
            press(dialog, "Create");
        });
        me->menu("new");
        me->place("city", "Size 3", {17, 10});
        me->place("unit", "Worker", {10, 6});
        me->place("unit", "Warrior", {10, 10});
        me->place("improvement", "Farm", {7, 11});
        me->place("camp", "Guard only", {4, 8});
        for (const Coord place : {Coord{8, 6}, Coord{8, 10}})
            me->place("unit", "Brute", place, "Barbarians");
        me->key(Qt::Key_V);
        me->draw({{10, 10}});
        type(the("unit/hp"), "20");
        me->tab("Players");
        pick(the("player/civilization"), "Rome");
        pick(the("player/control"), "Idle");

        worker = unitsOn(state(), at(10, 6)).at(0).id;
        raider = unitsOn(state(), at(8, 10)).at(0).id;
        QVERIFY(state().units.size() == 5 && state().camps.size() == 1);
        QCOMPARE(unitsOn(state(), at(10, 10)).at(0).hp, 20);
    }

    void step_03_step_the_barbarians_one_unit_at_a_time() {
        click(the("sandbox"));
        QVERIFY(me->said("subject").startsWith("Barbarians"));
        QCOMPARE(shown("goal").front(), "Guard camp");
        const QColor plain = me->colorAt(at(9, 6));
        me->key(Qt::Key_F8);
        QCOMPARE(shown("goal").front(), "Capture civilian");
        QVERIFY(me->colorAt(at(9, 6)) != plain && state().units[worker].owner != barbarians);
        me->key(Qt::Key_F8);
        QVERIFY(state().units[worker].owner == barbarians);
    }

    void step_04_read_nine_goals() {
        QVERIFY(me->upcoming().unit == raider);
        QCOMPARE(shown("goal").size(), 9);
        QCOMPARE(shown("goal").front(), "Attack");
        QVERIFY(!shown("why").contains(QString()) && shown("score").contains("0"));
    }

    void step_05_switch_layers_and_list_sources() {
        for (const auto& [layer, source] :
             {std::pair{"threat", "Warrior"}, {"ally", "Brute"}, {"loot", "Farm"}}) {
            const QImage before = me->window->map().grabMap();
            click(the(QString("layer_") + layer));
            QVERIFY(me->window->map().grabMap() != before);
            me->draw({{9, 11}});
            QVERIFY2(figureLines(the("sources")).join(' ').contains(source), layer);
        }
        click(the("layer_none"));
    }

    void step_06_see_only_what_that_side_knows() {
        click(the("fog"));
        QVERIFY(me->workspace().visible().state->cities.empty());
        pick(the("viewer"), "Rome");
        QVERIFY(me->workspace().visible().state->camps.empty());
        click(the("fog"));
        QCOMPARE(me->workspace().visible().state->camps.size(), 1U);
    }

    void step_07_step_back_and_move_the_warrior() {
        me->key(Qt::Key_F8);
        me->key(Qt::Key_F7);
        me->draw({{10, 10}, {11, 10}});
        QCOMPARE(shown("goal").front(), "Pillage");
        QCOMPARE(me->sandbox().branches().size(), 2U);
        me->key(Qt::Key_F7);
        QCOMPARE(shown("goal").front(), "Attack");
    }

    void step_08_stop_on_a_capture_and_follow_the_prisoner() {
        me->step("restart");
        me->tab("Stops");
        pick(the("stops_dock/what"), "Civilian captured");
        click(the("add_stop"));
        me->step("run");
        QVERIFY(me->said("notice").startsWith("Stopped: Barbarians captured"));
        QVERIFY(me->workspace().selection().tile() == at(10, 6));

        pick(the("stops_dock/what"), "Anything");
        pick(the("stops_dock/where"), nameOf(state(), state().units[worker]));
        click(the("add_stop"));
        for (int turns = 0; turns < 8 && state().units[worker].at != at(4, 8); ++turns) {
            me->step("run");
            QVERIFY(me->upcoming().unit == worker &&
                    me->workspace().selection().tile() == state().units[worker].at);
        }
        QVERIFY(state().units[worker].at == at(4, 8));
        click(the("remove_stop"));
        click(the("remove_stop"));
        QVERIFY(me->lines("stops").empty());
    }

    void step_09_show_where_camps_may_appear() {
        me->tab("Layers");
        me->key(Qt::Key_Home);
        const QImage plain = me->window->map().grabMap();
        click(the("layer_camps"));
        QVERIFY(!camp_sites(me->workspace().game()).empty());
        QVERIFY(me->window->map().grabMap() != plain);
        me->draw({{2, 8}});
        const QString reasons = figureLines(the("sources")).join('\n');
        QVERIFY2(reasons.contains("No camp at (2, 8)") &&
                     reasons.contains("2 tiles from the camp at (4, 8)"),
                 qPrintable(reasons));
        click(the("layer_none"));
    }

    void step_10_filter_the_log_and_jump() {
        QVERIFY(state().header.turn > 0 && me->lines("events").size() > 1);
        pick(the("event_kind"), "Civilian captured");
        type(the("log_dock/search"), "worker");
        QCOMPARE(me->lines("events").size(), 1);
        clickRow(the("events"), "Turn 0");
        QVERIFY(state().header.turn == 0 && me->workspace().selection().tile() == at(10, 6));
        QVERIFY(state().units[worker].owner == barbarians && me->upcoming().unit == raider);
    }

    void step_11_raise_the_attack_weight_and_find_the_first_difference() {
        // Faced with a fresh spearman, the raider would sooner pillage.
        me->key(Qt::Key_Home);
        me->draw({{10, 10}});
        me->tab("Properties");
        type(the("unit/hp"), "100");
        pick(the("unit/type"), "Spearman");
        me->step("step_round");
        me->rewind("turn_slider");
        type(the("decision_number"), "3");
        QCOMPARE(me->upcoming().choice().goal, "pillage");

        me->tune("goals attack base", "900");
        QCOMPARE(me->row("rules", "Base").mid(1), (QStringList{"900", "500"}));
        me->tab("Branches");
        QCOMPARE(me->lines("branches").back(), "ai.goals.attack.base = 900");
        me->step("compare");
        const QString found = figureLines(the("comparison")).join('\n');
        QVERIFY2(found.contains("differs, in turn 0") && found.contains("chooses Pillage") &&
                     found.contains("chooses Attack"),
                 qPrintable(found));
    }

    void step_12_keep_the_arena_as_a_check() {
        me->tab("Arena");
        click(the("add_expectation"));
        pick(the("arena_dock/what"), "Camp empty");
        pick(the("never"), "Must never happen");
        type(the("within"), "10");
        click(the("add_expectation"));
        type(the("arena_seeds"), "5");
        click(the("check_arena"));
        VERIFY_SOON(me->lines("expectations").filter("\nMet: ").size() == 2);

        const QString arena = folder.filePath("raid.hexarena");
        me->saveWith("save_arena", arena);
        QString verdicts;
        QCOMPARE(commandLine({"arena", arena}, &verdicts), 0);
        QVERIFY(verdicts.contains("Within 3 turns: Civilian captured") &&
                verdicts.contains("Never in 10 turns: Camp empty"));
        const QString passive = "ai.goals.capture_civilian.score=0";
        QCOMPARE(commandLine({"arena", arena, "--set", passive}, &verdicts), 1);
        QVERIFY2(verdicts.contains("FAILED  Within 3 turns"), qPrintable(verdicts));
    }

    void step_13_see_who_feeds_whom() {
        onDialog([](QWidget& dialog) { press(dialog, "Discard"); });
        me->window->files().open(saved_game);
        // The figures below are those of diffusion at full strength.
        const Value full = Value::object({{"diffusion", Value::object({{"max", 100}})}});
        QVERIFY(me->workspace().apply("Tune", {edit::PatchRules{full}}));
        me->history().setClean();
        click(the("sandbox"));
        pick(the("researcher"), "Rome");
        const QStringList terms = figureLines(the("diffusion_terms"));
        for (const char* line :
             {"Greece 126", "Open borders 45", "Teams that know it, met or not ÷4", "Cap 120%"}) {
            QVERIFY2(terms.contains(line), line);
        }
        me->tab("Flow");
        const QAbstractItemModel* matrix = control<QTableView>(*me->window, "flow_matrix")->model();
        QCOMPARE(matrix->index(0, 1).data().toString(), "31.4");
        QCOMPARE(matrix->index(0, matrix->columnCount() - 1).data().toString(), "56%");
        const QImage plain = me->window->map().grabMap();
        click(the("flow_arrows"));
        QVERIFY(me->window->map().grabMap() != plain);
        click(the("flow_arrows"));
        click(the("show_bars"));
        QVERIFY(the("flow_bars")->accessibleDescription().contains("from Greece"));
    }

    void step_14_preview_a_treaty_and_the_other_models() {
        const std::string before = me->hash();
        me->tab("What If");
        pick(the("partner"), "Greece");
        const QStringList cancelled = me->row("treaty_changes", "Cancel open borders");
        QCOMPARE(cancelled.at(1), "+24%");
        QCOMPARE(me->lines("models"), (QStringList{"Treaties", "MNAI", "Vanilla", "Off"}));
        QCOMPARE(me->row("models", "Treaties").mid(1),
                 (QStringList{me->said("bonus"), me->said("turns")}));
        QVERIFY(me->row("models", "Off").at(2).toInt() > me->said("turns").toInt());
        QCOMPARE(me->hash(), before);

        clickRow(the("treaty_changes"), "Cancel open borders");
        QTest::keyClick(the("treaty_changes"), Qt::Key_Return);
        QCOMPARE((QStringList{me->said("bonus"), me->said("turns")}), cancelled.mid(1, 2));
        me->step("step_back");
    }

    void step_15_the_science_applied_is_what_the_panel_said() {
        const auto figure = [&](const QString& label) {
            return figureLines(the("diffusion_terms")).filter(label).value(0).section(' ', -1);
        };
        me->step("step_round");
        const PlayerId rome = me->workspace().selection().player();
        QString promised;
        // The figure follows each of Rome's orders, up to the last.
        while (me->workspace().run()->mover() == rome) {
            me->key(Qt::Key_F8);
            promised = figure("Research on Mathematics");
        }
        me->key(Qt::Key_F8);
        QVERIFY(promised.toDouble() > 0);
        QCOMPARE(figure("Last turn put into Mathematics"), promised);
        me->tab("Flow");
        click(the("show_history"));
        QCOMPARE(control<Plot>(*me->window, "flow_history")->lines().at(0).points.at(0).y(), 56.0);
    }

    void step_16_step_a_civilizations_turn() {
        me->tab("Decision");
        type(the("turn_number"), QString::number(state().header.turn + 25));
        me->wait();
        const Timeline timeline = me->sandbox().timeline();
        for (const std::string_view kind : {order::Research::kind, order::SetQueue::kind,
                                            order::FoundCity::kind, order::Propose::kind}) {
            const auto gives = [&](Moment moment) {
                return std::ranges::any_of(
                    std::get<Decided>(timeline.step_at(moment)).orders, [&](const Order& given) {
                        return std::visit([&](const auto& order) { return order.kind == kind; },
                                          given);
                    });
            };
            Moment moment = timeline.decision_from({});
            while (moment < timeline.end() && !gives(moment))
                moment = timeline.decision_from(timeline.after(moment));
            QVERIFY2(moment < timeline.end(), std::string(kind).c_str());
            const std::vector<std::size_t> places = timeline.round(moment.round).decisions();
            type(the("turn_number"), QString::number(timeline.round(moment.round).turn));
            type(the("decision_number"),
                 QString::number(std::ranges::find(places, moment.step) - places.begin() + 1));
            QCOMPARE(shown("goal").front(),
                     titled(std::get<Decided>(timeline.step_at(moment)).goal));
            QVERIFY(shown("why").size() > 1 && !shown("why").contains(QString()));
        }
    }

    void step_17_run_paired_seeds_cancel_and_resume() {
        me->tune("diffusion.max", "30");
        me->menu("open_experiments");
        pick(the("experiments/world"), "Generated worlds");
        for (const auto& [field, value] : {std::pair{"width", "24"},
                                           {"height", "16"},
                                           {"players", "2"},
                                           {"seeds", "200"},
                                           {"turns", "8"},
                                           {"checkpoint", "8"}}) {
            type(the(QString("experiments/") + field), value);
        }
        click(the("experiments/rotate_seats"));
        QCOMPARE(me->said("experiments/plan"), "800 games: 2 variants × 200 seeds × 2 rotations");
        click(the("experiments/run"));
        awaitLab("left");
        click(the("experiments/cancel"));
        awaitLab("Cancelled");
        click(the("experiments/run"));
        awaitLab("Finished: 800 games");
    }

    void step_18_compare_with_intervals_and_plots() {
        for (const char* measure : {"Cities sacked", "Civilians lost", "Tech gap", "Leader"}) {
            clickRow(the("experiments/comparison"), measure);
            QVERIFY2(!control<Plot>(*me->window, "experiments/means_plot")
                          ->lines()
                          .at(0)
                          .intervals.empty(),
                     measure);
        }
        clickTab(the("experiments/results"), "Win shares");
        QCOMPARE(me->lines("experiments/shares").size(), 2);
    }

    void step_19_open_the_worst_game_at_any_turn() {
        clickTab(the("experiments/results"), "Games");
        auto* games = listingIn(*the("experiments"), "games");
        const QHeaderView* headings = games->horizontalHeader();
        const int last = headings->count() - 1;
        games->scrollTo(games->model()->index(0, last));
        for (int clicks = 0; clicks < 2; ++clicks) {
            QTest::mouseClick(headings->viewport(), Qt::LeftButton, {},
                              {headings->sectionViewportPosition(last) + 20, 10});
        }
        clickCell(listingIn(*the("experiments"), "games"), 0);
        type(the("experiments/game_turn"), "5");
        const QSignalSpy opened(&me->workspace(), &Workspace::gameSwapped);
        click(the("experiments/open_game"));
        VERIFY_SOON(!opened.empty());
        me->wait();
        QCOMPARE(state().header.seed, games->model()->index(0, 1).data().toLongLong());
        QVERIFY(state().header.turn == 5 && state().grid().width() == 24);
        QCOMPARE(me->workspace().document().path(), saved_game);
        type(the("turn_number"), "8");
        me->wait();
    }

    void step_20_export_and_get_the_same_from_the_command_line() {
        me->saveWith("experiments/export", folder.path());
        awaitLab("Exported");
        QVERIFY(content("games.csv").contains(qs(me->hash())));
        QVERIFY(content("rule_changes.json").contains("\"max\": 30"));
        QCOMPARE(commandLine(
                     {"batch", folder.filePath("experiment.json"), "-o", folder.filePath("again")}),
                 0);
        QCOMPARE(content("again/games.csv"), content("games.csv"));
        QCOMPARE(content("again/comparison.csv"), content("comparison.csv"));
    }
};

}  // namespace

HEXMARCH_SUITE(WorkflowTesterTest);

}  // namespace hexmarch::test

#include "workflow_tester_test.moc"
