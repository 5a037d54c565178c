// A designer builds a four-sided frontier in the real window. Each step goes on from the last.

#include <QAbstractButton>
#include <QColorDialog>
#include <QComboBox>
#include <QDir>
#include <QListWidget>
#include <QProcess>
#include <QTableView>
#include <QTemporaryDir>

#include "core/base/files.h"
#include "core/edit/shapes.h"
#include "core/model/compare.h"
#include "core/model/land.h"
#include "core/worldgen/start_scores.h"
#include "editor/document/text.h"
#include "editor/play/table.h"
#include "tests/support/suite.h"
#include "tests/workflows/designer.h"

namespace hexmarch::test {
namespace {

constexpr auto victim_variable = "HEXMARCH_TEST_VICTIM";

class WorkflowDesignerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Designer> me;
    QTemporaryDir folder;
    bool stuck = false;
    const QString north = "Ægir 北方";

    const GameState& state() const { return me->state(); }
    const Map& map() const { return state().map; }
    Tile at(int x, int y) const { return me->at(x, y); }
    QWidget* the(const QString& path) const { return (*me)[path]; }
    QString said(const QString& path) const { return textAt(*me->window, path); }
    QString called(PlayerId player) const { return nameOf(state(), player); }
    void undo() const { me->key(Qt::Key_Z, Qt::ControlModifier); }
    bool is(std::string_view terrain, int x, int y) const {
        return map().terrain[at(x, y)] == me->id<TerrainId>(terrain);
    }

    /// In a process of its own: finishes one stroke, begins another, and waits to be killed.
    void paintUntilKilled() {
        must(me->window->files().openQuietly(qEnvironmentVariable(victim_variable)));
        me->take("terrain", "Snow");
        me->draw({{20, 40}, {24, 40}});
        me->hold({at(30, 40), at(34, 40)});
        std::fputs("ready\n", stderr);
        QTest::qWait(120'000);
    }

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsSet(victim_variable)) {
            qputenv("XDG_DATA_HOME", qgetenv("HEXMARCH_TEST_DATA"));
        }
        me = std::make_unique<Designer>();
    }
    void init() {
        if (stuck) QSKIP("An earlier step failed.");
    }
    void cleanup() { stuck = stuck || QTest::currentTestFailed(); }
    void cleanupTestCase() { me.reset(); }

    void step_01_choose_among_eight_worlds() {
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

    void step_02_reshape_a_coast_over_a_picture() {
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

    void step_03_regenerate_forests_and_resources_in_a_lasso() {
        me->key(Qt::Key_A);
        me->draw({{52, 12}, {64, 12}, {64, 24}, {56, 22}});
        const std::vector<Tile> region = me->workspace().selection();
        QVERIFY(std::ranges::count(region, at(60, 17)) == 1 &&
                std::ranges::count(region, at(52, 22)) == 0);
        Map expected = map();
        onDialog([](QWidget& dialog) {
            press(dialog, comesToSay(dialog, "Changes") ? "Apply" : "Cancel");
        });
        me->key(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(map().feature != expected.feature && map().resource != expected.resource);
        for (const Tile tile : region) {
            expected.feature.set(tile, map().feature[tile]);
            expected.resource.set(tile, map().resource[tile]);
            expected.amount.set(tile, map().amount[tile]);
        }
        QVERIFY(map() == expected);
    }

    void step_04_wrap_and_bridge_the_seam() {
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

    void step_05_draw_a_river_and_a_tributary() {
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

    void step_06_flood_a_valley_and_undo_it() {
        me->place("improvement", "Farm", {21, 11});
        me->place("unit", "Brute", {20, 12});
        const GameState dry = state();
        me->take("terrain", "Lake");
        me->key(Qt::Key_BracketRight);
        me->hold({at(20, 13), at(20, 11)});
        for (const char* lost : {"River", "Farm", "Brute 1"})
            QVERIFY(said("notice").contains(lost));
        QVERIFY(state() == dry);
        me->release(at(20, 11));
        QVERIFY(state().units.empty() && !map().beside_river(at(20, 12)));
        undo();
        QVERIFY(state() == dry);
        me->key(Qt::Key_BracketLeft);
    }

    void step_07_copy_a_start_turned_and_paint_in_a_mirror() {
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
        QVERIFY(map().relief[at(24, 36)] == Relief::hill &&
                map().relief[at(55, 36)] == Relief::hill);
    }

    void step_08_add_rows_and_columns() {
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

    void step_09_make_four_players_in_three_teams() {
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

    void step_10_place_six_cities_and_one_wonder() {
        me->tab("Properties");
        const std::array<Coord, 6> sites{
            {{24, 30}, {24, 41}, {40, 41}, {52, 41}, {66, 41}, {66, 32}}};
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

    void step_11_change_eight_of_twenty_units() {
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

    void step_12_place_five_camps_and_a_prisoner() {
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

    void step_13_sign_treaties() {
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

    void step_14_paint_exploration_and_view_as_that_player() {
        me->take("explore", "Explored");
        pick(the("tools_dock/owner"), north);
        me->key(Qt::Key_BracketRight);
        me->draw({{56, 46}, {62, 46}});
        me->key(Qt::Key_V);
        const QColor open = me->colorAt(at(62, 36));
        pick(the("viewer"), north);
        QCOMPARE(me->workspace().fog().at(at(59, 45).index()), 1);
        QVERIFY(me->colorAt(at(62, 36)) != open);
        QVERIFY(!cityOn(me->workspace().visibleState(), at(66, 32)));
        pick(the("viewer"), "Designer");
        QVERIFY(me->workspace().fog().empty());
    }

    void step_15_write_an_objective_and_a_raid() {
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

    void step_16_follow_two_problems_and_mend_them() {
        me->place("terrain", "Plains", {16, 30});
        me->place("unit", "Settler", {16, 30}, north);
        me->take("relief", "Mountain");
        me->key(Qt::Key_BracketRight);
        me->draw({{60, 38}});
        me->key(Qt::Key_BracketLeft);
        me->place("relief", "Flat", {60, 38});
        me->place("camp", "Guard only", {60, 38});

        clickRow(the("problem_list"), "stranded");
        QVERIFY(me->workspace().tile() == at(16, 30));
        me->key(Qt::Key_V);
        me->key(Qt::Key_Home);
        me->draw({{16, 30}, {21, 35}});
        clickRow(the("problem_list"), "unreachable");
        QVERIFY(me->workspace().tile() == at(60, 38));
        me->place("relief", "Hill", {59, 38});
        QCOMPARE(me->lines("problem_list"), QStringList());
    }

    void step_17_repair_the_worst_start() {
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

    void step_18_play_ten_turns_and_come_back() {
        const GameState before = state();
        const int entries = me->history().count();
        me->tab("Players");
        clickRow(the("player_list"), north);
        click(the("test_play"));
        const play::Table& table = me->window->table();
        for (int turn = 0; turn <= 10; ++turn) {
            QVERIFY(QTest::qWaitFor([&] { return !table.busy(); }, 120'000));
            QTRY_VERIFY2(said("turn").contains(QString("Turn %1").arg(turn)),
                         qPrintable(said("turn")));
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

    void step_19_delete_a_player_and_undo_it() {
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

    void step_20_recover_from_a_kill() {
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
                     {"workflows/workflow_designer", QTest::currentTestFunction()});
        for (QByteArray told; !told.contains("ready"); told += victim.readAll()) {
            QVERIFY2(victim.waitForReadyRead(120'000), told);
        }
        victim.kill();
        QVERIFY(victim.waitForFinished());

        me = std::make_unique<Designer>();
        click(the("recovery/recover"));
        QVERIFY(is("snow", 22, 40) && !is("snow", 32, 40) && state().cities.size() == 8);
        QVERIFY(me->window->isWindowModified());
        QCOMPARE(must(read_file(toPath(path))), saved);
    }

    void step_21_read_the_changes_save_and_export() {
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
};

}  // namespace

HEXMARCH_SUITE(WorkflowDesignerTest);

}  // namespace hexmarch::test

#include "workflow_designer_test.moc"
