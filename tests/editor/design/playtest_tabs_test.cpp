#include <QAbstractButton>
#include <QHeaderView>
#include <QTreeWidget>

#include "tests/editor/support/desk.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

/// Rome, with two hungry cities, must clear a guarded camp by turn 12.
struct HungryRealm : Board {
    HungryRealm() : Board(std::vector<std::string>(9, "pppppppppppppppppp")) {
        state.players[rome].control = Control::human;
        state.players[barbarians].control = Control::ai;
        teach(rome, {"agriculture"});
        state.cities[city(rome, 2, 2, 4)].name = "Roma";
        state.cities[city(rome, 4, 7, 4)].name = "<b>Antium";
        city(player("tyre"), 15, 7);
        for (const int y : {2, 3, 4}) unit("archer", rome, 7, y);
        unit("brute", barbarians, 10, 3);
        reveal(rome);
        state.story.objectives.add({.player = rome,
                                    .text = "Burn the camp",
                                    .deadline = 12,
                                    .when = {condition::CampTaken{camp(10, 3)}}});
        state.story.events.add({.name = "Dawn",
                                .when = {condition::Turn{1}},
                                .then = {action::Give{.player = rome, .gold = 5}}});
        state.story.events.add({.name = "Riches",
                                .when = {condition::HasGold{rome, 9999}},
                                .then = {action::Win{rome}}});
    }

    PlayerId rome = player("rome");
};

struct RealmDesk : Desk {
    RealmDesk() {
        workspace().document().reset(realm.state);
        flushEvents();
    }

    QString status() const { return textAt(*window, "playtest_status"); }
    QString caption(const QString& button) const {
        return control<QAbstractButton>(*window, button)->text();
    }
    void playtest(int games) const {
        fillIn(*window, "games", games);
        click((*this)["run_playtest"]);
    }
    /// Clicks the finding with that subject, and gives its other cells.
    QString clickFinding(const QString& subject) const {
        auto* tree = control<QTreeWidget>(*window, "findings");
        QTreeWidgetItem* row = tree->findItems(subject, Qt::MatchRecursive).value(0);
        if (!row) return "(no such row)";
        tree->scrollToItem(row);
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                          {tree->columnWidth(0) / 2, tree->visualItemRect(row).center().y()});
        return row->text(1) + '|' + row->text(2) + '|' + row->text(3);
    }

    HungryRealm realm;
};

class PlaytestTabsTest : public QObject {
    Q_OBJECT

private slots:
    void each_mend_is_one_undo_step() {
        const RealmDesk desk;
        QCOMPARE(desk.lines("problem_list").size(), 2);
        QVERIFY(!desk["mend"]->isEnabled());
        clickRow(desk["problem_list"], "Roma is starving");
        QCOMPARE(desk.caption("mend"), "Make this city viable");
        desk.picture("mend_offered");
        click(desk["mend"]);
        QCOMPARE(desk.history().undoText(), "Make Roma viable");
        QVERIFY(textAt(*desk.window, "notice").startsWith("Roma gets "));
        QCOMPARE(desk.lines("problem_list").size(), 1);
        desk.command("undo");
        QVERIFY(desk.state() == desk.realm.state);

        click(desk["mend_all"]);
        QCOMPARE(desk.lines("problem_list"), QStringList());
        QVERIFY(!desk.window->findChild<QWidget*>("mend_all")->isVisible());
        QCOMPARE(desk.history().count(), 1);
        desk.picture("mended");
    }

    void the_players_are_compared_sorted_and_kept_up_to_date() {
        const RealmDesk desk;
        desk.tab("Compare");
        auto* table = control<QTreeWidget>(*desk.window, "player_figures");
        QCOMPARE(desk.lines("player_figures"), QStringList({"Rome", "Tyre", "Barbarians"}));
        constexpr int citizens = 2;
        QCOMPARE(table->topLevelItem(0)->text(citizens), "8");
        desk.picture("compare");
        const QHeaderView* headings = table->header();
        const QPoint heading(
            headings->sectionViewportPosition(citizens) + headings->sectionSize(citizens) / 2, 5);
        QTest::mouseClick(headings->viewport(), Qt::LeftButton, {}, heading);
        flushEvents();
        QCOMPARE(desk.lines("player_figures"), QStringList({"Barbarians", "Tyre", "Rome"}));
        City tyros = desk.state().cities[CityId(3)];
        tyros.size = 12;
        must(desk.workspace().apply("Grow", {edit::PutCity{tyros}}));
        flushEvents();
        QCOMPARE(desk.lines("player_figures"), QStringList({"Barbarians", "Rome", "Tyre"}));
        clickRow(table, "Tyre");
        QVERIFY(desk.workspace().selection().player() == tyros.owner);
    }

    void a_playtest_reports_colours_the_map_and_opens_its_games() {
        const RealmDesk desk;
        desk.command("show_playtest");
        desk.picture("playtest_empty");
        desk.playtest(6);
        VERIFY_SOON(desk.caption("run_playtest") == "Playtest");
        QCOMPARE(desk.status(), "6 games: Rome won 6. 1 event never fires.");
        QCOMPARE(desk.clickFinding("Riches"), "never fires|0 (0%)|");
        const auto& shown = desk.window->map().content();
        QVERIFY(shown.heat && shown.heat->values[desk.at(10, 3).index()] >= 6);
        desk.picture("playtest");
        desk.tab("Problems");
        VERIFY_SOON(!desk.window->map().content().heat);
        desk.tab("Playtest");
        VERIFY_SOON(desk.window->map().content().heat != nullptr);
        click(desk["show_fighting"]);
        QVERIFY(!desk.window->map().content().heat);

        must(desk.workspace().apply("Cut", {edit::RemoveFromStory{.event = StoryEventId(1)}}));
        flushEvents();
        QVERIFY(desk.status().endsWith("The scenario has been edited since."));
        QCOMPARE(desk.clickFinding("Dawn"), "fires|6 (100%)|1");
        click(desk["open_finding"]);
        VERIFY_SOON(desk.workspace().mode() == Mode::sandbox);
        QCOMPARE(desk.state().header.turn, 1);
        QCOMPARE(desk.state().story.events[StoryEventId(1)].happened, 1);
        QCOMPARE(desk.workspace().document().state().story.events.size(), 1U);
        desk.picture("playtest_opened");
    }

    void an_idle_player_loses() {
        const RealmDesk desk;
        desk.tab("Playtest");
        pick(desk["idle"], "Rome");
        desk.playtest(3);
        VERIFY_SOON(desk.caption("run_playtest") == "Playtest");
        QCOMPARE(desk.clickFinding("Rome"), "won|0 (0%)|");
        QVERIFY(desk.status().contains("Idle: Rome."));
    }

    void a_long_playtest_leaves_the_window_free_and_can_be_stopped() {
        const RealmDesk desk;
        desk.tab("Playtest");
        desk.playtest(100'000);
        VERIFY_SOON(desk.lines("findings").contains("Sides"));
        QCOMPARE(desk.caption("run_playtest"), "Stop");
        must(desk.workspace().apply("Camp", {edit::PutCamp{{.at = desk.at(12, 0)}}}));
        click(desk["run_playtest"]);
        VERIFY_SOON(desk.status().startsWith("Stopped."));
        QVERIFY(desk.lines("findings").contains("Sides"));

        // Another scenario ends the playtest of this one.
        click(desk["run_playtest"]);
        desk.workspace().document().reset(Board::meadow(4, 4).state);
        flushEvents();
        QCOMPARE(desk.lines("findings"), QStringList());
        click(desk["run_playtest"]);
        QCOMPARE(textAt(*desk.window, "notice"), "The scenario has no player");
    }
};

}  // namespace

HEXMARCH_SUITE(PlaytestTabsTest);

}  // namespace hexmarch::test

#include "playtest_tabs_test.moc"
