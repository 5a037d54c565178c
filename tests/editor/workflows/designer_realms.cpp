// The designer adds players, their pieces and treaties, and a story.

#include <QAbstractButton>
#include <QColorDialog>
#include <QComboBox>
#include <QTableView>

#include "tests/editor/workflows/workflow_designer.h"

namespace hexmarch::test {

void WorkflowDesignerTest::step_09_make_four_players_in_three_teams() {
    me->tab("Players");
    for (int i = 0; i < 3; ++i) click(the("add_player"));
    pick(the("player/team"), called(PlayerId(3)));
    clickRow(the("player_list"), called(PlayerId(2)));
    type(the("player/name"), north);
    onDialog([](QWidget& dialog) {
        static_cast<QColorDialog&>(dialog).setCurrentColor(Qt::cyan);
        press(dialog, "OK");
    });
    click(the("player/color")->findChild<QAbstractButton*>());
    type(the("player/gold"), "250");
    toggle(the("player/techs"), {"Pottery", "Mining"});
    toggle(the("player/policies"), {nameOf(state(), PolicyId(0))});
    toggle(the("player/civics"), {nameOf(state(), CivicId(0))});
    type(the("player/religion"), "Old ways");

    const Player& made = state().players[PlayerId(2)];
    QVERIFY(state().players.size() == 5 && state().teams.size() == 4);
    QVERIFY(qs(made.name) == north && made.color == "#00ffff" && made.gold == 250);
    QVERIFY(made.techs.contains(me->id<TechId>("mining")) && made.religion == "Old ways");
    QVERIFY(made.policies == Set{PolicyId(0)} && made.civics == Set{CivicId(0)});
}

void WorkflowDesignerTest::step_10_place_six_cities_and_one_wonder() {
    me->tab("Properties");
    const std::array<Coord, 6> sites{{{24, 30}, {24, 41}, {40, 41}, {52, 41}, {66, 41}, {66, 32}}};
    for (std::size_t i = 0; i < sites.size(); ++i) {
        me->place("city", "Size 6", sites[i], called(PlayerId(2 + i / 2)));
        if (i == 0) toggle(the("city/buildings"), {"Granary", "Petra"});
    }
    type(the("city/size"), "4");
    const QString first = nameOf(state(), *cityOn(state(), at(24, 30)));
    toggle(the("city/buildings"), {"Petra"});
    QVERIFY2(said("city/refusal").contains(first), qPrintable(said("city/refusal")));
    me->take("territory", "Territory");
    me->draw({{66, 34}, {66, 39}});

    QCOMPARE(state().cities.size(), 8U);
    QCOMPARE(cityOn(state(), at(24, 30))->buildings.size(), 2);
    QVERIFY(cityOn(state(), at(66, 32))->size == 4 &&
            cityOn(state(), at(66, 32))->buildings.empty());
    QVERIFY(map().owner[at(66, 36)] == PlayerId(4));
}

void WorkflowDesignerTest::step_11_change_eight_of_twenty_units() {
    me->key(Qt::Key_F, Qt::ControlModifier);
    type(the("swatch_search"), "spear");
    for (int i = 0; i < 20; ++i) me->draw({{42 + i % 10, 17 + i / 10}});
    me->key(Qt::Key_V);
    me->draw({{41, 16}, {45, 19}});
    pick(the("units/owner"), north);
    type(the("units/hp"), "40");
    const auto spearmen = [&](PlayerId owner, int hp) {
        return std::ranges::count_if(state().units, [&](const Unit& unit) {
            return unit.type == me->id<UnitTypeId>("spearman") && unit.owner == owner &&
                   unit.hp == hp;
        });
    };
    QCOMPARE(spearmen(PlayerId(2), 40), 8);
    QCOMPARE(spearmen(PlayerId(4), 100), 12);
}

void WorkflowDesignerTest::step_12_place_five_camps_and_a_prisoner() {
    for (int i = 0; i < 5; ++i) me->place("camp", "Guard only", {38 + 4 * i, 28});
    me->key(Qt::Key_Q);
    me->draw({{37, 28}, {55, 28}});
    type(the("camps/timer"), "4");
    type(the("camps/bounty"), "75");
    toggle(the("camps/mix"), {"Archer", "Brute"});
    me->place("unit", "Worker", {38, 28}, "Barbarians");
    QWidget* captive = the("properties_dock")->findChildren<QWidget*>("unit").back();
    click(control(*captive, "more"));
    pick(control(*captive, "captured_from"), north);

    QCOMPARE(state().camps.size(), 5U);
    for (const Camp& camp : state().camps) {
        QVERIFY(camp.timer == 4 && camp.bounty == 75 && camp.mix.size() == 2);
        QVERIFY(unitsOn(state(), camp.at).at(0).owner == barbarians);
    }
    QVERIFY(unitsOn(state(), at(38, 28)).at(1).captured_from == PlayerId(2));
}

void WorkflowDesignerTest::step_13_sign_treaties() {
    me->tab("Treaties");
    auto* grid = control<QTableView>(*me->window, "treaty_grid");
    const auto cell = [&](int row, int column, int role = Qt::DisplayRole) {
        return grid->model()->index(row, column).data(role).toString();
    };
    clickCell(grid, 0, 1);
    tick(the("relation/treaties"), "Open borders");
    const int points = cell(0, 1, Qt::UserRole).toInt();
    tick(the("relation/embassies"), called(PlayerId(1)));
    QCOMPARE(cell(0, 1) + ' ' + cell(1, 0), "OE O");
    QVERIFY(points > 0 && cell(0, 1, Qt::UserRole).toInt() > points);
    QVERIFY2(said("research").contains("% faster"), qPrintable(said("research")));

    clickCell(grid, 1, 2);
    auto* vassal = control<QComboBox>(*me->window, "relation/vassal");
    pick(vassal, vassal->itemText(vassal->findText(north, Qt::MatchStartsWith)));
    QCOMPARE(cell(1, 2), "V");
    clickCell(grid, 0, 2);
    click(the("relation/war"));
    tick(the("relation/treaties"), "Defensive pact");
    QVERIFY(said("relation/refusal").contains("war excludes treaties"));
    QCOMPARE(cell(2, 0), "War");
}

void WorkflowDesignerTest::step_14_paint_exploration_and_view_as_that_player() {
    me->take("explore", "Explored");
    pick(the("tools_dock/owner"), north);
    me->key(Qt::Key_BracketRight);
    me->draw({{56, 46}, {62, 46}});
    me->key(Qt::Key_V);
    const QColor open = me->colorAt(at(62, 36));
    pick(the("viewer"), north);
    QCOMPARE(me->workspace().visible().fog->at(at(59, 45).index()), 1);
    QVERIFY(me->colorAt(at(62, 36)) != open);
    QVERIFY(!cityOn(*me->workspace().visible().state, at(66, 32)));
    pick(the("viewer"), "Designer");
    QVERIFY(me->workspace().visible().fog->empty());
}

void WorkflowDesignerTest::step_15_write_an_objective_and_a_raid() {
    me->tab("Story");
    click(the("add_objective"));
    type(the("objective/head/deadline"), "60");
    me->addToStory("objective/when", "camps_cleared");
    click(the("add_event"));
    me->addToStory("event/when", "turn");
    type(the("event/when/turn/fields/turn"), "15");
    me->addToStory("event/then", "message");
    QWidget* text = the("event/then/message/text");
    text->setFocus();
    QTest::keyClicks(text, "Raiders!");
    QTest::keyClick(text, Qt::Key_Tab);
    me->addToStory("event/then", "spawn");
    pick(the("event/then/spawn/unit_type"), "Brute");
    me->draw({{30, 34}});
    click(the("event/then/spawn/at/use_selection"));

    const Objective& objective = *state().story.objectives.begin();
    const StoryEvent& raid = *state().story.events.begin();
    QVERIFY(objective.deadline == 60 &&
            objective.when.at(0) == StoryCondition(condition::CampsCleared{}));
    QVERIFY(raid.when.at(0) == StoryCondition(condition::Turn{15}));
    QCOMPARE(std::get<action::Message>(raid.then.at(0)).text, "Raiders!");
    QVERIFY(std::get<action::Spawn>(raid.then.at(1)).at == at(30, 34));
}

}  // namespace hexmarch::test
