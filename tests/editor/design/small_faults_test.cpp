// What went wrong while a campaign was built in the window.

#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QWindow>

#include "editor/design/tools/swatch_list.h"
#include "editor/kit/look.h"
#include "tests/editor/story/author.h"

namespace hexmarch::test {
namespace {

class SmallFaultsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Author> me;
    const Marches board;

    QWidget* the(const QString& path) const { return (*me)[path]; }

    void openEvent(const StoryEvent& event) const {
        GameState scenario = board.state;
        scenario.story.events.add(event);
        me->open(scenario);
    }

private slots:
    void initTestCase() { me = std::make_unique<Author>(); }
    void cleanupTestCase() { me.reset(); }
    void init() { me->open(board.state); }

    void an_event_that_joins_a_group_overwrites_no_other() {
        GameState scenario = board.state;
        scenario.story.events.add({.name = "Snow", .group = "The Alps"});
        scenario.story.events.add({.name = "Senate", .group = "Rome"});
        scenario.story.events.add({.name = "New"});
        me->open(scenario);
        clickRow(the("story_list"), "New");
        auto* box = control<QComboBox>(*me->window, "event/group");
        beginTyping(box->lineEdit(), "The Alps");
        // Tab with the suggestions open reports the name twice, before the page can refresh.
        emit box->lineEdit()->editingFinished();
        emit box->activated(0);
        flushEvents();
        QCOMPARE(me->eventNames(), QStringList({"Snow", "New", "Senate"}));
        QCOMPARE(me->history().count(), 1);
    }

    void two_quick_entries_reach_the_same_event() {
        GameState scenario = board.state;
        scenario.story.events.add({.name = "Snow", .group = "The Alps"});
        scenario.story.events.add({.name = "Senate", .group = "Rome"});
        scenario.story.events.add({.name = "New"});
        me->open(scenario);
        clickRow(the("story_list"), "New");
        auto* group = control<QComboBox>(*me->window, "event/group");
        auto* times = control<QDoubleSpinBox>(*me->window, "event/times");
        group->setCurrentText("The Alps");
        emit group->activated(0);
        times->setValue(4);
        flushEvents();
        QCOMPARE(me->eventNames(), QStringList({"Snow", "New", "Senate"}));
        QCOMPARE(me->event(1).times, 4);
        QCOMPARE(me->event(2).times, 1);
    }

    void turns_between_appears_and_undo_works_from_a_number_box() {
        openEvent({.name = "Omen"});
        QWidget* times = the("event/times");
        beginTyping(times, "3");
        QTest::keyClick(times, Qt::Key_Return);
        QCOMPARE(the("event/every")->height(), times->height());
        QVERIFY(the("event/every")->y() > times->y());
        QTest::keyClick(times, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(me->event(0).times, 1);
        QTest::keyClick(times, Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(me->event(0).times, 3);

        // Typing that is not entered yet is still the field's own to undo.
        beginTyping(the("event/name"), "Portent");
        QTest::keyClick(the("event/name"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(me->event(0).times, 3);
    }

    void the_label_keeps_the_keyboard_when_the_map_gets_it_late() {
        me->take("label");
        me->draw({{5, 5}});
        me->window->map().mapWindow()->requestActivate();
        QGuiApplication::sync();
        flushEvents();
        QVERIFY(eventually([&] { return the("label_text")->hasFocus(); }));
        type(the("label_text"), "The Fen");
        QCOMPARE(me->state().labels.at(0).text, "The Fen");
        me->take("select");
    }

    void a_first_city_shows_as_a_capital() {
        const GameState& shown = *me->marks().state;
        QVERIFY(shown.cities[board.roma].capital_of == board.rome);
        QVERIFY(!me->state().cities[board.roma].capital_of);
    }

    void removing_units_takes_an_area_but_not_a_lone_tile() {
        openEvent({});
        me->workspace().selection().select(me->at(3, 3));
        me->addToStory("event/then", "remove_units");
        me->workspace().selection().selectTiles({me->at(3, 3), me->at(4, 3)});
        me->addToStory("event/then", "remove_units");
        QCOMPARE(std::get<action::RemoveUnits>(me->event(0).then.at(0)).area.size(), 0U);
        QCOMPARE(std::get<action::RemoveUnits>(me->event(0).then.at(1)).area.size(), 2U);
    }

    void cards_say_what_they_lack_and_stay_where_they_are() {
        openEvent({.when = {condition::Any{{condition::Turn{3}, condition::All{}}}}});
        QCOMPARE(me->said("any/lack"), "Needs a card inside it finished");
        QCOMPARE(me->said("any/all/lack"), "Needs a condition");

        openEvent({.when = {condition::TechKnown{board.rome}}});
        const auto place = [&] {
            return the("tech_known/tech")->mapTo(the("tech_known"), QPoint());
        };
        const QPoint before = place();
        pick(the("tech_known/tech"), "Writing");
        QVERIFY(the("tech_known")->findChild<QLabel*>("lack")->isHidden());
        QCOMPARE(place(), before);
    }

    void a_folded_card_shows_no_marks() {
        openEvent({.then = {action::Message{.text = "The **pass** is *shut*."}}});
        click(the("message/fold"));
        QVERIFY2(me->said("message/words").contains("The pass is shut"),
                 qPrintable(me->said("message/words")));
    }

    void the_search_takes_plurals_and_says_when_it_finds_nothing() {
        auto* swatches = me->window->findChild<SwatchList*>();
        beginTyping(the("swatch_search"), "hills");
        QCOMPARE(me->lines("swatches"), QStringList("Hill"));
        type(the("swatch_search"), "dragons");
        QVERIFY(swatches->isVisible() && swatches->count() == 0);
        QCOMPARE(swatches->emptyWords(), "Nothing to place is called “dragons”.");
        me->take("select");
    }

    void a_river_that_is_dragged_off_the_map_reaches_its_rim() {
        me->take("river");
        const QPoint outside = me->amid({{5, 0}}) + (me->amid({{5, 0}}) - me->amid({{5, 2}}));
        me->dragOver(
            {me->amid({{5, 1}, {4, 1}, {5, 2}}), me->amid({{5, 0}, {6, 0}, {5, 1}}), outside});
        const Map& map = me->state().map;
        QVERIFY(std::ranges::any_of(map.river_edges(), [&](Edge edge) {
            return map.grid.coord(edge.tile).y == 0 &&
                   map.grid.coord(map.grid.neighbour(edge.tile, edge.side)).y == 0;
        }));
        me->take("select");
    }

    void forms_show_the_usual_amount_and_the_automatic_colour() {
        GameState scenario = board.state;
        const auto iron = board.id<ResourceId>("iron");
        scenario.map.resource.set(board.at(6, 6), iron);
        me->open(scenario);
        me->tab("Properties");
        me->workspace().selection().select(me->at(6, 6));
        click(the("ground/more"));
        QCOMPARE(control<QDoubleSpinBox>(*me->window, "ground/amount")->text(),
                 QString("The usual, %1").arg(board.rules()[iron].usual_amount));

        me->tab("Players");
        QColor offered;
        onDialog([&](QWidget& dialog) {
            offered = dynamic_cast<QColorDialog&>(dialog).currentColor();
            press(dialog, "Cancel");
        });
        click(the("player/color")->findChild<QPushButton*>());
        QCOMPARE(offered.name(), colorOf(me->state(), board.rome).name());
    }

    void the_camera_comes_back_from_a_test_play() {
        me->zoomTo(11, 7);
        const auto view = [&] { return me->amid({{11, 7}}) - me->amid({{9, 6}}); };
        const QPoint place = me->amid({{11, 7}});
        const QPoint span = view();
        me->key(Qt::Key_F6);
        QVERIFY(me->workspace().mode() == Mode::play);
        me->window->map().zoomBy(1.5);
        me->workspace().setMode(Mode::design);
        QVERIFY(eventually([&] { return me->amid({{11, 7}}) == place; }));
        QCOMPARE(view(), span);
    }
};

}  // namespace

HEXMARCH_SUITE(SmallFaultsTest);

}  // namespace hexmarch::test

#include "small_faults_test.moc"
