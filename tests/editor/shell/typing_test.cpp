// Text that is typed and not yet entered counts, whatever the user does next.

#include <QMenuBar>
#include <QWindow>

#include "editor/kit/text.h"
#include "editor/workspace/run.h"
#include "tests/editor/play/quick_controls.h"
#include "tests/editor/support/desk.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

class TypingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> desk;
    const PlayerId rome{1};

    QWidget* the(const QString& path) const { return (*desk)[path]; }
    const GameState& scenario() const { return desk->workspace().document().state(); }
    /// With no turn of the event loop before it, as on a machine that has fallen behind.
    static void clickAtOnce(QWidget* widget) {
        QTest::mouseClick(widget, Qt::LeftButton, {}, {6, widget->height() / 2});
    }

private slots:
    void init() {
        Board board = Board::meadow(12, 8);
        board.city(board.player("rome"), 2, 2);
        board.city(board.player("tyre"), 9, 5);
        board.state.story.events.add({.then = {action::Message{}}});
        desk = std::make_unique<Desk>();
        desk->workspace().document().reset(board.state);
    }
    void cleanup() { desk.reset(); }

    void each_kind_of_field_is_finished_by_a_button_that_takes_no_focus() {
        desk->tab("Players");
        for (const char* field : {"name", "gold", "religion"}) {
            desk->workspace().selection().selectPlayer(rome);
            QWidget* add = the("add_player");
            beginTyping(the(QString("player/") + field), "42");
            clickAtOnce(add);
        }
        const Player& player = scenario().players[rome];
        QVERIFY(player.name == "42" && player.gold == 42 && player.religion == "42");
        QCOMPARE(scenario().players.size(), 6U);

        desk->tab("Story");
        for (const char* button : {"duplicate", "add_event"}) {
            QWidget* next = the(button);
            beginTyping(the("event/then/message/text"), button);
            clickAtOnce(next);
        }
        QStringList texts;
        for (const StoryEvent& event : scenario().story.events) {
            for (const StoryAction& part : event.then)
                texts << qs(std::get<action::Message>(part).text);
        }
        QCOMPARE(texts, QStringList({"duplicate", "add_event"}));
    }

    void the_next_change_in_the_same_form_does_not_put_the_old_text_back() {
        desk->workspace().selection().select(desk->at(2, 2));
        click(the("city/more"));
        QWidget* size = the("city/size");
        QWidget* holy = the("city/holy");
        type(the("city/religion"), "Sun");
        beginTyping(the("city/name"), "Ostia");
        size->setFocus();
        QTest::keyClick(size, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(size, "1");
        flushEvents();
        QTest::keyClicks(size, "2");
        clickAtOnce(holy);
        const City& city = *scenario().cities.begin();
        QVERIFY(city.name == "Ostia" && city.size == 12 && city.holy);
    }

    void a_click_on_the_map_finishes_the_field_and_then_selects() {
        desk->workspace().selection().select(desk->at(2, 2));
        beginTyping(the("city/name"), "Ostia");
        desk->stroke({desk->at(9, 5)});
        QCOMPARE(cityOn(scenario(), desk->at(2, 2))->name, "Ostia");
        QVERIFY(cityOn(scenario(), desk->at(9, 5))->name != "Ostia");
        QVERIFY(desk->workspace().selection().tile() == desk->at(9, 5));
    }

    void a_shortcut_and_a_menu_finish_the_field() {
        desk->tab("Players");
        beginTyping(the("player/name"), "By key");
        QTest::keyClick(desk->window->windowHandle(), Qt::Key_H, Qt::AltModifier);
        QCOMPARE(scenario().players[rome].name, "By key");
        QApplication::activePopupWidget()->close();

        beginTyping(the("player/name"), "By menu");
        QMenuBar* bar = desk->window->menuBar();
        QTest::mouseClick(bar, Qt::LeftButton, {},
                          bar->actionGeometry(bar->actions().front()).center());
        QCOMPARE(scenario().players[rome].name, "By menu");
        QApplication::activePopupWidget()->close();
    }

    void test_play_and_edit_from_here_take_the_text_along() {
        click(the("sandbox"));
        desk->tab("Players");
        QWidget* leave = the("edit_from_here");
        beginTyping(the("player/gold"), "321");
        clickAtOnce(leave);
        QCOMPARE(scenario().players[rome].gold, 321);

        desk->tab("Players");
        QWidget* play = the("test_play");
        beginTyping(the("player/name"), "Latium");
        clickAtOnce(play);
        VERIFY_SOON(textOver(*desk->window->map().mapWindow(), "turn").contains("Latium"));
    }
};

}  // namespace

HEXMARCH_SUITE(TypingTest);

}  // namespace hexmarch::test

#include "typing_test.moc"
