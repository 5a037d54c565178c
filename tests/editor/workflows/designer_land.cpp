// The designer shapes the land.

#include <QListWidget>

#include "core/edit/shapes.h"
#include "core/model/land.h"
#include "tests/editor/workflows/workflow_designer.h"

namespace hexmarch::test {

void WorkflowDesignerTest::step_01_choose_among_eight_worlds() {
    QStringList cards;
    onDialog([&](QWidget& dialog) {
        fillIn(dialog, "seed", 7);
        fillIn(dialog, "players", 0);
        pick(control(dialog, "shape"), "Inland sea");
        if (!comesToSay(dialog, "Choose a world")) return press(dialog, "Cancel");
        auto* list = control<QListWidget>(dialog, "candidates");
        for (int i = 0; i < list->count(); ++i) cards << list->item(i)->text();
        clickCell(list, 1);
        press(dialog, "Create");
    });
    me->key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(cards.filter("% land").size(), 8);
    QCOMPARE(state().header.seed, 8);
    QCOMPARE(state().grid().size(), 80U * 52);
}

void WorkflowDesignerTest::step_02_reshape_a_coast_over_a_picture() {
    QImage sketch(80, 52, QImage::Format_RGB32);
    sketch.fill(Qt::magenta);
    QVERIFY(sketch.save(folder.filePath("sketch.png")));
    const QColor bare = me->colorAt(at(40, 26));
    Designer::willChoose(folder.filePath("sketch.png"));
    me->menu("trace");
    QVERIFY(me->colorAt(at(40, 26)).red() > bare.red() + 40);

    me->key(Qt::Key_Q);
    me->draw({{8, 4}, {72, 48}});
    me->take("terrain", "Ocean");
    me->key(Qt::Key_3);
    me->draw({{40, 26}});
    me->key(Qt::Key_Escape);
    me->take("terrain", "Plains");
    me->key(Qt::Key_2);
    me->draw({{14, 10}, {40, 30}, {66, 10}});  // A line heeds only its ends.
    me->draw({{66, 10}, {66, 42}});
    me->draw({{66, 42}, {14, 42}});
    me->draw({{14, 42}, {14, 10}});
    QVERIFY(is("plains", 40, 10) && is("ocean", 40, 30));
    me->key(Qt::Key_3);
    me->draw({{40, 26}});
    me->key(Qt::Key_1);
    me->draw({{40, 9}, {40, 7}, {43, 7}});
    QVERIFY(is("plains", 40, 30) && is("plains", 42, 7) && is("ocean", 42, 9));
    QCOMPARE(me->history().count(), 7);
    me->menu("trace_remove");
    QVERIFY(me->colorAt(at(10, 26)).red() < 90);
}

void WorkflowDesignerTest::step_03_regenerate_forests_and_resources_in_a_lasso() {
    me->key(Qt::Key_A);
    me->draw({{52, 12}, {64, 12}, {64, 24}, {56, 22}});
    const std::vector<Tile> region = me->workspace().selection().tiles();
    QVERIFY(std::ranges::count(region, at(60, 17)) == 1 &&
            std::ranges::count(region, at(52, 22)) == 0);
    Map expected = map();
    onDialog(
        [](QWidget& dialog) { press(dialog, comesToSay(dialog, "Changes") ? "Apply" : "Cancel"); });
    me->key(Qt::Key_R, Qt::ControlModifier);
    QVERIFY(map().feature != expected.feature && map().resource != expected.resource);
    for (const Tile tile : region) {
        expected.feature.set(tile, map().feature[tile]);
        expected.resource.set(tile, map().resource[tile]);
        expected.amount.set(tile, map().amount[tile]);
    }
    QVERIFY(map() == expected);
}

void WorkflowDesignerTest::step_04_wrap_and_bridge_the_seam() {
    onDialog([](QWidget& dialog) {
        click(control(dialog, "wrap"));
        press(dialog, "Apply");
    });
    me->menu("resize");
    me->zoomTo(0, 26);
    me->take("terrain", "Snow");
    const int entries = me->history().count();
    me->draw({{76, 26}, {3, 26}});
    for (const int x : {76, 78, 79, 0, 3}) QVERIFY(is("snow", x, 26));
    QVERIFY(is("plains", 40, 26));
    QCOMPARE(me->history().count(), entries + 1);
}

void WorkflowDesignerTest::step_05_draw_a_river_and_a_tributary() {
    me->zoomTo(22, 13);
    me->place("relief", "Mountain", {20, 16});
    const std::vector<Edge> before = map().river_edges();
    const auto drawn = [&] {
        std::vector<Edge> edges;
        std::ranges::set_difference(map().river_edges(), before, std::back_inserter(edges));
        return edges;
    };
    me->key(Qt::Key_R);
    me->dragOver({me->amid({{20, 16}, {21, 16}, {20, 17}}),
                  me->amid({{20, 12}, {21, 12}, {20, 13}}),
                  me->amid({{20, 10}, {21, 10}, {20, 9}})});
    QVERIFY(map().beside_river(at(20, 16)));
    QVERIFY(map().river({at(20, 10), Side{0}}) == Flow::anticlockwise);  // North, to the sea.
    const std::size_t stem = drawn().size();
    me->dragOver(
        {me->amid({{25, 14}, {26, 14}, {25, 15}}), me->amid({{20, 12}, {21, 12}, {20, 13}})});
    QVERIFY(map().river({at(25, 14), Side{0}}) != Flow::none || map().beside_river(at(25, 15)));
    const std::size_t both = drawn().size();
    QVERIFY(both > stem + 6);
    me->take("river", "Erase");
    me->dragOver({me->amid({{20, 16}, {20, 16}, {21, 16}})});
    QCOMPARE(drawn().size(), both - 1);
    QVERIFY(map().river({at(20, 16), Side{0}}) == Flow::none);
}

void WorkflowDesignerTest::step_06_flood_a_valley_and_undo_it() {
    me->place("improvement", "Farm", {21, 11});
    me->place("unit", "Brute", {20, 12});
    const GameState dry = state();
    me->take("terrain", "Lake");
    me->key(Qt::Key_BracketRight);
    me->hold({at(20, 13), at(20, 11)});
    for (const char* lost : {"River", "Farm", "Brute 1"}) QVERIFY(said("notice").contains(lost));
    QVERIFY(state() == dry);
    me->release(at(20, 11));
    QVERIFY(state().units.empty() && !map().beside_river(at(20, 12)));
    undo();
    QVERIFY(state() == dry);
    me->key(Qt::Key_BracketLeft);
}

void WorkflowDesignerTest::step_07_copy_a_start_turned_and_paint_in_a_mirror() {
    me->key(Qt::Key_Home);
    me->place("city", "Size 3", {30, 20});
    me->place("unit", "Warrior", {31, 20});
    me->place("improvement", "Farm", {29, 20});
    me->take("label");
    type(the("label_text"), "Homeland");
    me->draw({{30, 22}});
    me->key(Qt::Key_Q);
    me->draw({{28, 18}, {32, 22}});
    me->key(Qt::Key_C, Qt::ControlModifier);
    me->key(Qt::Key_V, Qt::ControlModifier);
    me->key(Qt::Key_Z);
    me->draw({{44, 31}});
    me->key(Qt::Key_Escape);
    const Tile twin = at(44, 31);
    QCOMPARE(cityOn(state(), twin)->size, 3);
    QCOMPARE(unitsOn(state(), state().grid().neighbour(twin, Side{1})).size(), 1U);
    QVERIFY(map().improvement[state().grid().neighbour(twin, Side{4})]);
    QCOMPARE(state().grid().distance(twin, state().labels.at(1).at), 2);

    pick(the("symmetry"), "Mirror east–west");
    me->place("relief", "Hill", {24, 36});
    pick(the("symmetry"), "No symmetry");
    QVERIFY(map().relief[at(24, 36)] == Relief::hill && map().relief[at(55, 36)] == Relief::hill);
}

void WorkflowDesignerTest::step_08_add_rows_and_columns() {
    const GameState before = state();
    onDialog([](QWidget& dialog) {
        fillIn(dialog, "north", 3);
        fillIn(dialog, "west", 5);
        press(dialog, "Apply");
    });
    me->menu("resize");
    QCOMPARE(state().grid().size(), 85U * 55);
    for (const Tile old : before.grid().tiles()) {
        const Tile now = at(before.grid().coord(old).x + 5, before.grid().coord(old).y + 3);
        QVERIFY(map().ground(now) == before.map.ground(old));
        QCOMPARE(unitsOn(state(), now).size(), unitsOn(before, old).size());
    }
    QVERIFY(cityOn(state(), at(49, 34)) && labelOn(state(), at(35, 25)));
    me->key(Qt::Key_Home);
}

}  // namespace hexmarch::test
