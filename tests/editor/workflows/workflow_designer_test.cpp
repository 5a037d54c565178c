// The designer checks the scenario, tries it, and keeps it through a crash.

#include "tests/editor/workflows/workflow_designer.h"

#include <QDir>
#include <QProcess>

#include "core/base/platform/files.h"
#include "core/model/compare.h"
#include "core/worldgen/start_scores.h"
#include "editor/play/current_match.h"
#include "tests/editor/play/quick_controls.h"

namespace hexmarch::test {
namespace {

constexpr auto victim_variable = "HEXMARCH_TEST_VICTIM";

}  // namespace

void WorkflowDesignerTest::initTestCase() {
    if (qEnvironmentVariableIsSet(victim_variable)) {
        qputenv("XDG_DATA_HOME", qgetenv("HEXMARCH_TEST_DATA"));
    }
    me = std::make_unique<Designer>();
}

void WorkflowDesignerTest::paintUntilKilled() {
    must(me->window->files().openQuietly(qEnvironmentVariable(victim_variable)));
    me->take("terrain", "Snow");
    me->draw({{20, 40}, {24, 40}});
    me->hold({at(30, 40), at(34, 40)});
    std::fputs("ready\n", stderr);
    QVERIFY2(eventually([] { return false; }), "nobody killed this program");
}

void WorkflowDesignerTest::step_16_follow_two_problems_and_mend_them() {
    me->place("terrain", "Plains", {16, 30});
    me->place("unit", "Settler", {16, 30}, north);
    me->take("relief", "Mountain");
    me->key(Qt::Key_BracketRight);
    me->draw({{60, 38}});
    me->key(Qt::Key_BracketLeft);
    me->place("relief", "Flat", {60, 38});
    me->place("camp", "Guard only", {60, 38});

    clickRow(the("problem_list"), "stranded");
    QVERIFY(me->workspace().selection().tile() == at(16, 30));
    me->key(Qt::Key_V);
    me->key(Qt::Key_Home);
    me->draw({{16, 30}, {21, 35}});
    clickRow(the("problem_list"), "unreachable");
    QVERIFY(me->workspace().selection().tile() == at(60, 38));
    me->place("relief", "Hill", {59, 38});
    // The cities were put down large, and on whatever land was there.
    click(the("mend_all"));
    QCOMPARE(me->lines("problem_list"), QStringList());
}

void WorkflowDesignerTest::step_17_repair_the_worst_start() {
    me->key(Qt::Key_Home);
    me->take("terrain", "Desert");
    for (int i = 0; i < 3; ++i) me->key(Qt::Key_BracketRight);
    me->draw({{24, 30}});
    me->tab("Starts");
    QCOMPARE(me->lines("scores").size(), 4);
    QCOMPARE(me->lines("scores").front(), north);
    const auto fairness = [&] { return worldgen::fairness(worldgen::score_starts(state())); };
    QVERIFY(fairness() < 50 && said("verdict").contains(QString("%1%").arg(fairness())));
    click(the("repair"));
    QVERIFY(fairness() > 90);
}

void WorkflowDesignerTest::step_18_play_ten_turns_and_come_back() {
    const GameState before = state();
    const int entries = me->history().count();
    me->tab("Players");
    clickRow(the("player_list"), north);
    click(the("test_play"));
    const play::CurrentMatch& match = me->window->match();
    QWindow& map_window = *me->window->map().mapWindow();
    for (int turn = 0; turn <= 10; ++turn) {
        VERIFY_SOON(!match.busy());
        VERIFY_SOON(textOver(map_window, "turn").contains(QString("Turn %1").arg(turn)));
        // The moves of enemies in sight are shown first.
        VERIFY_SOON(!textOver(map_window, "main_button").contains("Skip their moves"));
        if (turn < 10) me->key(Qt::Key_Return, Qt::ShiftModifier);
    }
    me->key(Qt::Key_1, Qt::ControlModifier);
    QVERIFY(me->workspace().mode() == Mode::design && state() == before);
    QCOMPARE(me->history().count(), entries);
    undo();
    QVERIFY(state() != before);
    me->key(Qt::Key_Y, Qt::ControlModifier);
    QVERIFY(state() == before);
}

void WorkflowDesignerTest::step_19_delete_a_player_and_undo_it() {
    const GameState before = state();
    const QString heir = called(PlayerId(1));
    me->tab("Players");
    clickRow(the("player_list"), north);
    QString warning;
    onDialog([&](QWidget& dialog) {
        pick(control(dialog, "heir"), heir);
        warning = textAt(dialog, "forecast");
        press(dialog, "Delete");
    });
    click(the("remove_player"));
    QVERIFY2(warning.contains("Treaties with " + heir), qPrintable(warning));
    QVERIFY(cityOn(state(), at(24, 30))->owner == PlayerId(1) && state().relations.size() == 1);
    undo();
    QVERIFY(state() == before);
}

void WorkflowDesignerTest::step_20_recover_from_a_kill() {
    if (qEnvironmentVariableIsSet(victim_variable)) return paintUntilKilled();
    const QString path = folder.filePath("frontier.hexmarch");
    Designer::willChoose(path);
    me->key(Qt::Key_S, Qt::ControlModifier);
    const std::string saved = must(read_file(toPath(path)));
    me.reset();

    QProcess victim;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(victim_variable, path);
    environment.insert("HEXMARCH_TEST_DATA", environment.value("XDG_DATA_HOME"));
    environment.insert("TMPDIR", folder.path());
    victim.setProcessEnvironment(environment);
    victim.setReadChannel(QProcess::StandardError);
    victim.start(QCoreApplication::applicationFilePath(),
                 {"editor/workflows/workflow_designer", QTest::currentTestFunction()});
    for (QByteArray told; !told.contains("ready"); told += victim.readAll()) {
        QVERIFY2(victim.waitForReadyRead(patience), told);
    }
    victim.kill();
    QVERIFY(victim.waitForFinished(patience));

    me = std::make_unique<Designer>();
    click(the("recovery/recover"));
    QVERIFY(is("snow", 22, 40) && !is("snow", 32, 40) && state().cities.size() == 8);
    QVERIFY(me->window->isWindowModified());
    QCOMPARE(must(read_file(toPath(path))), saved);
}

void WorkflowDesignerTest::step_21_read_the_changes_save_and_export() {
    me->menu("show_changes");
    QCOMPARE(me->lines("change_list"), QStringList("Terrain: Plains → Snow on 5 tiles"));
    const QDir home(folder.filePath("用户/Štěpán"));
    QVERIFY(home.mkpath("."));
    Designer::willChoose(home.filePath("frontier"));
    me->key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    const Opened read = must(open_game(toPath(home.filePath("frontier.hexmarch")),
                                       me->workspace().document().baseRules()));
    QCOMPARE(state_hash(read.state), state_hash(state()));
    QCOMPARE(me->lines("change_list"), QStringList());
    Designer::willChoose(home.filePath("frontier.png"));
    me->menu("picture");
    QVERIFY(QImage(home.filePath("frontier.png")).width() > 1000);
}

HEXMARCH_SUITE(WorkflowDesignerTest);

}  // namespace hexmarch::test

#include "moc_workflow_designer.cpp"  // NOLINT(bugprone-suspicious-include): moc names it so.
