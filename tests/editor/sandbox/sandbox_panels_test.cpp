#include <unistd.h>

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QTemporaryDir>
#include <QToolButton>

#include "core/base/platform/files.h"
#include "editor/kit/plot.h"
#include "editor/kit/text.h"
#include "editor/sandbox/files.h"
#include "tests/editor/sandbox/tester.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class SandboxPanelsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Tester> me;
    QTemporaryDir folder;

    QWidget* the(const QString& path) const { return (*me)[path]; }

private slots:
    void init() {
        me = std::make_unique<Tester>();
        must(me->window->welcome());
        click(the("sandbox"));
    }
    void cleanup() { me.reset(); }

    void a_replay_comes_back_with_its_bookmark_and_leaves_the_scenario_alone() {
        me->step("step_round");
        const std::string marked = me->hash();
        onDialog([](QWidget& dialog) { type(dialog.findChild<QLineEdit*>(), "<b>R&D</b>"); });
        me->key(Qt::Key_B, Qt::ControlModifier);
        me->tune("diffusion.max", "30");
        me->step("step_round");
        const std::string end = me->hash();
        const QString replay = folder.filePath("game.hexreplay");
        me->chooseFile("save_replay", replay);
        QCOMPARE(commandLine({"replay", replay}), 0);

        me->step("restart");
        click(the("design"));
        me->chooseFile("open", replay);
        QVERIFY(me->said("notice").contains("matches") && !me->workspace().document().modified());
        me->step("step_round");
        me->step("step_round");
        QCOMPARE(me->hash(), end);
        auto* button = control<QToolButton>(*me->window, "bookmarks");
        QMenu* menu = button->menu();
        onMenu(*menu, [menu] {
            QCOMPARE(menu->actions().back()->text().section('\t', 0, 0), "<b>R&&D</b>");
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(menu->actions().back()).center());
        });
        click(button);
        QCOMPARE(me->hash(), marked);
    }

    void stops_and_the_log_follow_their_players_when_one_is_deleted() {
        Board board = Board::meadow(24, 5);
        for (int x = 3; const char* key : {"rome", "greece", "gaul"}) {
            const PlayerId player = board.player(key);
            board.city(player, std::exchange(x, x + 8), 2);
            board.state.story.events.add({.then = {action::Message{player, key}}});
        }
        Workspace& workspace = me->workspace();
        workspace.document().reset(board.state);
        click(the("sandbox"));
        me->step("step_round");
        const PlayerId greece(2);
        const PlayerId gaul(3);
        workspace.sandbox().setWatchlist({{{{.player = greece}}, {{.player = gaul}}}});
        workspace.selection().selectPlayer(greece);
        me->tab("Log");
        pick(the("event_kind"), "Message");
        pick(the("event_player"), "Greece");

        must(workspace.apply("Delete Rome", {edit::RemovePlayer{PlayerId(1)}}));
        flushEvents();
        QCOMPARE(control<QComboBox>(*me->window, "event_player")->currentText(), "Greece");
        const QAbstractItemModel& log = *control<QAbstractItemView>(*me->window, "events")->model();
        QCOMPARE(log.rowCount(), 1);
        QCOMPARE(log.index(0, 0).data().toString(), "Turn 0:  greece");
        QCOMPARE(me->state().players[workspace.selection().player()].key, "greece");
        me->tab("Stops");
        const QStringList both{"Any decision, Greece", "Any decision, Gaul"};
        QCOMPARE(me->lines("stops"), both);

        must(workspace.apply("Delete Greece", {edit::RemovePlayer{PlayerId(1)}}));
        flushEvents();
        QCOMPARE(me->lines("stops"), (QStringList{"Any decision, a player who is gone", both[1]}));
        me->step("restart");
        QCOMPARE(me->lines("stops"), both);
    }

    void tuned_rules_are_refused_reverted_saved_and_loaded() {
        me->tune("diffusion.max", "lots");
        QVERIFY2(me->said("notice").contains("diffusion.max"), qPrintable(me->said("notice")));
        QVERIFY(!the("save_patch")->isEnabled());
        me->tune("barbarians bounty", "7");
        click(the("revert_rule"));
        QVERIFY(!the("save_patch")->isEnabled());

        me->tune("diffusion.model", "mnai");
        type(the("rule_search"), "units.scout.sight = 3");
        const QString patch = folder.filePath("changes.json");
        me->saveWith("save_patch", patch);
        me->step("restart");
        me->saveWith("load_patch", patch);
        QCOMPARE(me->lines("rules").size(), 2);
        QCOMPARE(me->state().rules->diffusion.model, DiffusionModel::mnai);
        QString rules;
        QCOMPARE(commandLine({"rules", "--patch", patch, "--json"}, &rules), 0);
        QVERIFY(rules.contains("\"model\": \"mnai\""));
    }

    void a_plot_follows_players_or_branches_and_a_click_goes_to_its_turn() {
        const int first = me->state().header.turn;
        type(the("turn_number"), QString::number(first + 4));
        me->wait();
        me->tab("Plots");
        pick(the("series"), "Science");
        auto* plot = control<Plot>(*me->window, "series_plot");
        QCOMPARE(plot->lines().size(), 6);
        const QPointF third = plot->lines().front().points.at(2);
        QTest::mouseClick(plot->childAt(plot->positionOf(third)), Qt::LeftButton, {},
                          plot->positionOf(third));
        flushEvents();
        QCOMPARE(me->state().header.turn, first + 2);

        me->tune("diffusion.max", "0");
        pick(the("series_lines"), "By branch");
        me->saveWith("save_series", folder.filePath("science.csv"));
        const QString csv = qs(must(read_file(toPath(folder.filePath("science.csv")))));
        QVERIFY(csv.contains(QString("%1,Original,%2").arg(third.x()).arg(third.y())));
        QCOMPARE(csv.count("diffusion.max = 0"), 3);

        me->tab("Branches");
        click(the("remove_branch"));
        QCOMPARE(me->lines("branches"), QStringList{"diffusion.max = 0"});
    }

    void leaving_sandbox_in_the_middle_of_typing_leaves_the_scenario_alone() {
        const auto leave = [this] {
            me->workspace().setMode(Mode::design);
            flushEvents();
            click(the("sandbox"));
        };
        beginTyping(the("turn_number"), QString::number(me->state().header.turn + 1));
        leave();

        me->tab("Rules");
        type(the("rule_search"), "diffusion.max");
        auto* rules = control<QAbstractItemView>(*me->window, "rules");
        clickCell(rules, 0, 1);
        beginTyping(rules->findChildren<QLineEdit*>().back(), "31");
        leave();
        QVERIFY(!me->workspace().document().modified());
    }

    void a_typed_rule_keeps_the_spaces_inside_its_value() {
        me->tab("Rules");
        type(the("rule_search"), "units.scout.name = Far Rider");
        QCOMPARE(qs((*me->state().rules)[me->id<UnitTypeId>("scout")].name), "Far Rider");
    }

    void looking_for_a_replay_leaves_a_pipe_unread() {
        std::array<int, 2> ends{};
        QCOMPARE(::pipe(ends.data()), 0);
        QVERIFY(::write(ends[1], "{}", 2) == 2);
        ::close(ends[1]);
        const QString path = QString("/dev/fd/%1").arg(ends[0]);
        QVERIFY(!isReplayOrArena(path));
        QCOMPARE(qs(must(read_file(toPath(path)))), "{}");
        ::close(ends[0]);
    }

    void an_arena_opens_with_its_expectations_and_a_verdict_goes_with_the_rules() {
        me->chooseFile("open", QFileInfo("tests/compat/v1_raid.hexarena").absoluteFilePath());
        me->tab("Arena");
        click(the("check_arena"));
        VERIFY_SOON(me->lines("expectations").filter("\nMet: ").size() == 3);
        me->tune("pillage.most", "0");
        QVERIFY(me->lines("expectations").filter("\nMet: ").empty());
        click(the("check_arena"));
        VERIFY_SOON(me->lines("expectations").filter("\nFailed: ").size() == 1);
    }
};

}  // namespace

HEXMARCH_SUITE(SandboxPanelsTest);

}  // namespace hexmarch::test

#include "sandbox_panels_test.moc"
