// Orders and opinions are given to the AI, and events are tried in Sandbox.

#include <QTableView>

#include "tests/editor/story/author.h"

namespace hexmarch::test {
namespace {

class StagingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Author> me;
    const Marches board;

    QWidget* the(const QString& path) const { return (*me)[path]; }
    const Directive& directive(int place) const { return me->story().directives.begin()[place]; }

    /// "Gift" waits for turn 2, and "Riches" for gold that never comes.
    void tryEvents() const {
        GameState scenario = board.state;
        scenario.players[board.rome].gold = 40;
        scenario.story.events.add({.name = "Omen", .when = {condition::Turn{1}}});
        scenario.story.events.add({.name = "Gift", .when = {condition::Turn{2}}});
        scenario.story.events.add(
            {.name = "Riches",
             .when = {condition::HasGold{board.rome, 5000},
                      condition::Not{{condition::Variable{"paid"}}}},
             .then = {action::SetVariable{"paid", 1}, action::PlaceCamp{board.at(6, 7)}}});
        me->open(scenario);
        click(the("sandbox"));
        me->tab("Story");
    }

private slots:
    void initTestCase() { me = std::make_unique<Author>(); }
    void cleanupTestCase() { me.reset(); }
    void init() { me->open(board.state); }

    void selected_units_are_ordered_with_one_click() {
        me->tab("Properties");
        me->workspace().selection().selectTiles({me->at(8, 4), me->at(9, 4)});
        click(the("unit_orders/attack"));
        me->draw({{2, 2}});
        QVERIFY(directive(0) == Directive({DirectiveId(1),
                                           board.tyre,
                                           DirectiveType::attack,
                                           {board.archer, board.spearman},
                                           me->at(2, 2)}));
        QCOMPARE(me->history().count(), 1);
        QCOMPARE(me->marks().links.size(), 2U);
        me->picture("orders");

        me->draw({{9, 4}});
        click(the("unit_orders/hold"));
        QVERIFY(directive(0).units == std::vector{board.archer});
        QVERIFY(directive(1).units == std::vector{board.spearman});
        click(the("unit_orders/defend"));
        me->draw({{11, 2}});
        QVERIFY(me->story().directives.size() == 2 && directive(1).type == DirectiveType::defend);
        QVERIFY(std::ranges::count(me->marks().highlights.at(Highlight::reach), me->at(9, 2)) == 1);
        click(the("unit_orders/release"));
        QCOMPARE(me->story().directives.size(), 1U);
    }

    void a_camp_gets_orders_for_its_raiders() {
        me->tab("Properties");
        me->draw({{11, 7}});
        click(the("camp_orders/raid"));
        me->draw({{3, 3}});
        QVERIFY(directive(0) == Directive({.id = DirectiveId(1),
                                           .player = barbarians,
                                           .type = DirectiveType::raid,
                                           .at = me->at(3, 3),
                                           .camp = board.lair}));
        me->tab("Story");
        me->picture("camp_orders");
        pick(the("directive/camp"), "No camp");
        QVERIFY(!directive(0).camp);
    }

    void a_directive_asks_for_its_place_and_takes_units_from_the_map() {
        me->draw({{8, 4}});
        click(the("add_directive"));
        pick(the("directive/type"), "Go");
        me->draw({{5, 1}});
        me->pickOnMap("directive/units_row", {{9, 4}});
        me->draw({{8, 4}});
        me->draw({{4, 4}});
        QCOMPARE(me->said("notice"), "This player has no unit there");
        me->key(Qt::Key_Escape);
        QVERIFY(directive(0).at == me->at(5, 1));
        QVERIFY(directive(0).units == std::vector{board.spearman});
    }

    void a_unit_is_named() {
        me->tab("Properties");
        me->draw({{4, 4}});
        type(the("unit/name"), "Scipio");
        QCOMPARE(me->state().units[board.warrior].name, "Scipio");
        me->picture("named_unit");
    }

    void opinions_are_set_in_the_treaty_grid() {
        me->tab("Treaties");
        auto* grid = control<QTableView>(*me->window, "treaty_grid");
        clickCell(grid, 1, 0);
        type(the("opinion/liking"), "-300");
        type(the("their_opinion/trust"), "20");
        QVERIFY(me->story().opinions ==
                std::vector<StartingOpinion>(
                    {{board.tyre, board.rome, -300, 0}, {board.rome, board.tyre, 0, 20}}));
        QVERIFY(grid->currentIndex().data(Qt::ToolTipRole).toString().contains("liking -300"));
        me->picture("opinions");
        type(the("opinion/liking"), "0");
        QCOMPARE(me->story().opinions.size(), 1U);
    }

    void an_event_says_why_it_waits_and_is_fired_by_hand() {
        tryEvents();
        clickRow(the("story_list"), "Riches");
        QCOMPARE(me->said("story_status/verdict"), "It waits for 1 of its 2 conditions.");
        const QString conditions = me->said("story_status/conditions");
        QVERIFY2(conditions.contains(": 40 of 5000") && conditions.contains("✓ None of") &&
                     conditions.contains("it is 0"),
                 qPrintable(conditions));
        QCOMPARE(me->row("story_list", "Riches"), QStringList({"Riches", "1 of 2"}));
        QVERIFY(std::ranges::count(me->marks().arrows, "Place camp", &Arrow::label) == 1);
        me->picture("story_sandbox");

        click(the("story_status/fire"));
        QCOMPARE(value_at(me->story().variables, std::string("paid")), 1);
        QCOMPARE(me->said("story_status/verdict"),
                 "It happened on turn 0. It cannot happen again.");
        QVERIFY(me->workspace().document().state().story.variables.empty());
        me->step("step_back");
        QVERIFY(me->story().variables.empty());
    }

    void a_run_stops_on_one_event() {
        tryEvents();
        clickRow(the("story_list"), "Gift");
        click(the("story_status/stop_on_event"));
        click(the("lower_event"));
        me->step("run");
        QCOMPARE(me->said("notice"), "Stopped: Event: Gift");
        QVERIFY(me->state().header.turn == 2 && me->event(0).happened == 1);
        me->tab("Stops");
        QCOMPARE(me->lines("stops"), QStringList("Event “Gift”"));
        click(the("story_status/stop_on_event"));
        QCOMPARE(me->lines("stops"), QStringList());
    }
};

}  // namespace

HEXMARCH_SUITE(StagingTest);

}  // namespace hexmarch::test

#include "staging_test.moc"
