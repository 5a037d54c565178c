#include <QDir>
#include <QListView>
#include <QPlainTextEdit>
#include <QTemporaryDir>

#include "core/base/platform/files.h"
#include "core/rules/load.h"
#include "editor/document/recovery.h"
#include "editor/kit/text.h"
#include "tests/editor/support/desk.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class StoryPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> desk;
    QTemporaryDir folder;
    const QString path = folder.filePath("marches.hexmarch");

    static Board marches() {
        Board board = Board::meadow(12, 8);
        const PlayerId rome = board.player("rome");
        board.city(rome, 2, 2);
        board.unit("warrior", rome, 4, 4);
        board.camp(10, 6);
        return board;
    }

    bool showing(const QString& banner) const {
        return desk->window->findChild<QFrame*>(banner)->isVisible();
    }

    void buildCamp() const {
        must(desk->workspace().apply("Camp", {edit::PutCamp{{.at = desk->at(8, 1)}}}));
    }

private slots:
    void init() {
        must(save_game(marches().state, toPath(path)));
        desk = std::make_unique<Desk>();
        must(desk->window->files().openQuietly(path));
    }
    void cleanup() { desk.reset(); }

    void a_command_finishes_a_half_typed_field() {
        desk->tab("Story");
        click((*desk)["add_event"]);
        desk->addToStory("event/then", "message");
        QWidget* text = (*desk)["event/then/message/text"];
        text->setFocus();
        QTest::keyClicks(text, "Raiders");
        const StoryEvent before = *desk->state().story.events.begin();
        desk->window->findChild<QAction*>("whole_map")->trigger();
        flushEvents();
        const StoryEvent after = *desk->state().story.events.begin();
        QCOMPARE(std::get<action::Message>(before.then.front()).text, "");
        QCOMPARE(std::get<action::Message>(after.then.front()).text, "Raiders");
    }

    void an_objective_and_a_raid_are_built_without_code() {
        desk->tab("Story");
        click((*desk)["add_objective"]);
        QWidget* task = (*desk)["objective/head/text"];
        beginTyping(task, "Hold the pass.");
        QTest::keyClick(task, Qt::Key_Return);
        QTest::keyClicks(task, "Then go home.");
        task->clearFocus();
        flushEvents();
        type((*desk)["objective/head/deadline"], "60");
        desk->addToStory("objective/when", "camps_cleared");
        desk->addToStory("objective/fails_when", "unit_lost");
        pick((*desk)["objective/fails_when/unit_lost/unit"], "Warrior 1 of Rome");

        click((*desk)["add_event"]);
        desk->addToStory("event/when", "turn");
        type((*desk)["event/when/turn/fields/turn"], "1");
        desk->addToStory("event/then", "message");
        auto* text = control<QPlainTextEdit>(*desk->window, "event/then/message/text");
        text->setFocus();
        QTest::keyClicks(text, "<b>Raiders!");
        text->clearFocus();
        flushEvents();
        desk->addToStory("event/then", "spawn");
        pick((*desk)["event/then/spawn/unit_type"], "Brute");
        desk->workspace().selection().select(desk->at(10, 1));
        flushEvents();
        click((*desk)["event/then/spawn/at/use_selection"]);

        const PlayerId rome(1);
        const Story& story = desk->state().story;
        QVERIFY(*story.objectives.begin() ==
                Objective({.id = ObjectiveId(1),
                           .player = rome,
                           .text = "Hold the pass.\nThen go home.",
                           .deadline = 60,
                           .when = {condition::CampsCleared{}},
                           .fails_when = {condition::UnitLost{UnitId(1)}}}));
        QVERIFY(story.events.begin()->then[1] ==
                StoryAction(action::Spawn{barbarians, marches().id<UnitTypeId>("brute"), 1,
                                          desk->at(10, 1)}));
        QCOMPARE(desk->lines("story_list"),
                 QStringList({"Rome: Hold the pass. Then go home.", "When turn 1 has come"}));
        QCOMPARE(desk->lines("problem_list"), QStringList());

        desk->workspace().setMode(Mode::sandbox);
        desk->command("step_round");
        desk->wait();
        QCOMPARE(textAt(*desk->window, "notice"), "<b>Raiders!");
        const QAbstractItemModel* log = control<QListView>(*desk->window, "events")->model();
        QCOMPARE(log->match(log->index(0, 0), Qt::DisplayRole, "Turn 1:  <b>Raiders!").size(), 1);
        desk->workspace().setMode(Mode::design);
        desk->history().setIndex(0);
        flushEvents();
        QVERIFY(desk->state() == marches().state);
    }

    void a_problem_leads_to_the_form_that_mends_it() {
        must(desk->workspace().apply(
            "Story",
            {edit::PutEvent{{.name = "Ambush",
                             .when = {condition::AreaEntered{}},
                             .then = {action::Win{PlayerId(1)}}}},
             edit::PutObjective{{.player = PlayerId(1), .when = {condition::HasGold{}}}}}));
        flushEvents();
        clickRow((*desk)["problem_list"], "“Ambush” needs an area");
        const std::vector area{desk->at(6, 2), desk->at(7, 2)};
        desk->workspace().selection().selectTiles(area);
        flushEvents();
        click((*desk)["event/when/area_entered/area/use_selection"]);
        QCOMPARE(desk->lines("problem_list"), QStringList());
        desk->workspace().selection().select({});
        click((*desk)["event/when/area_entered/area/show"]);
        QVERIFY(desk->workspace().selection().tiles() == area);
        click((*desk)["event/when/area_entered/delete"]);
        QVERIFY(desk->state().story.events.begin()->when.empty());
    }

    void changes_are_counted_from_the_last_save() {
        buildCamp();
        desk->command("show_changes");
        QCOMPARE(desk->lines("change_list"), QStringList("Camp added: at (8, 1)"));
        clickRow((*desk)["change_list"], "Camp");
        QVERIFY(desk->workspace().selection().tile() == desk->at(8, 1));
        desk->command("save");
        QCOMPARE(desk->lines("change_list"), QStringList());
    }

    void work_that_a_crash_left_is_offered_at_the_next_start() {
        QVERIFY(!showing("recovery"));
        buildCamp();
        const GameState unsaved = desk->state();
        const QDir journals(Recovery::usualFolder());
        QVERIFY(QFile::copy(journals.filePath(journals.entryList({"*.journal"}).front()),
                            journals.filePath("dead.journal")));
        desk.reset();
        desk = std::make_unique<Desk>();
        QVERIFY(textAt(*desk->window, "recovery/words").contains("“marches.hexmarch”"));
        click((*desk)["recovery/recover"]);
        QVERIFY(desk->state() == unsaved && desk->window->isWindowModified());
        QVERIFY(!showing("recovery") && !journals.exists("dead.journal"));
    }

    void saving_recovered_work_asks_if_the_file_has_changed_meanwhile() {
        buildCamp();
        const QDir journals(Recovery::usualFolder());
        QVERIFY(QFile::copy(journals.filePath(journals.entryList({"*.journal"}).front()),
                            journals.filePath("dead.journal")));
        desk.reset();
        Board theirs = marches();
        theirs.state.header.name = "Theirs";
        must(save_game(theirs.state, toPath(path)));
        desk = std::make_unique<Desk>();
        click((*desk)["recovery/recover"]);
        VERIFY_SOON(showing("disk"));
        onDialog([](QWidget& dialog) { press(dialog, "Cancel"); });
        desk->command("save");
        QCOMPARE(must(read_file(toPath(path))), scenario_text(theirs.state));
    }

    void a_new_message_goes_to_everybody() {
        desk->tab("Story");
        for (const QString entry : {"objective", "event"}) {
            click((*desk)["add_" + entry]);
            desk->addToStory(entry + "/then", "message");
        }
        const Story& story = desk->state().story;
        QVERIFY(story.objectives.begin()->then.at(0) == StoryAction(action::Message()));
        QVERIFY(story.events.begin()->then.at(0) == StoryAction(action::Message()));
    }

    void what_another_program_saved_is_never_replaced_unasked() {
        buildCamp();
        Board theirs = marches();
        theirs.state.header.name = "Theirs";
        must(save_game(theirs.state, toPath(path)));
        VERIFY_SOON(showing("disk"));
        onDialog([](QWidget& dialog) { press(dialog, "Cancel"); });
        desk->command("save");
        QCOMPARE(must(read_file(toPath(path))), scenario_text(theirs.state));

        click((*desk)["disk/reload"]);
        QVERIFY(desk->state() == theirs.state && !showing("disk"));
        QVERIFY(QFile::remove(path));
        VERIFY_SOON(showing("disk"));
        QVERIFY(desk->window->isWindowModified());
        desk->command("save");
        QVERIFY(QFile::exists(path) && !showing("disk"));
    }

    void the_start_page_lists_the_samples() {
        desk->window->resize(1600, 900);
        must(desk->window->welcome());
        flushEvents();
        click((*desk)["sample_first_steps"]);
        QCOMPARE(desk->state().header.name, "First Steps");
    }
};

}  // namespace

HEXMARCH_SUITE(StoryPanelTest);
#include "panel_test.moc"
