// Directives on the Story tab, and the AI's operations, lines and answers in Sandbox.

#include <QTreeWidget>

#include "tests/editor/sandbox/tester.h"
#include "tests/support/play.h"

namespace hexmarch::test {
namespace {

/// Rome marches on Tyre, and has given up a raid.
struct Front : Board {
    Front() : Board(Board::meadow(16, 9)) {
        for (const PlayerId id : {rome, tyre}) state.players[id].control = Control::ai;
        city(rome, 1, 4);
        state.cities[city(tyre, 13, 4)].name = "<b>Sur</b>";
        meet(rome, tyre).war = true;
        state.header.turn = 12;
    }

    void plan() {
        state.story.directives.add(
            {.player = rome, .type = DirectiveType::attack, .at = at(13, 4)});
        state.players[rome].memory = {
            .sightings = {{tyre, id<UnitTypeId>("archer"), at(11, 1), 60, 9}},
            .chart = {.regions = {{.tiles = 90, .cities = {at(1, 4)}}}, .chokepoints = {at(3, 7)}},
            .operations = {{.id = OperationId(1),
                            .kind = OperationKind::raid,
                            .goal = at(11, 7),
                            .stage = OperationStage::ended,
                            .stage_since = 8,
                            .setback = Setback::too_weak},
                           {.id = OperationId(2),
                            .kind = OperationKind::take_city,
                            .goal = at(13, 4),
                            .radius = 1,
                            .against = tyre,
                            .force = {warrior, archer},
                            .wanted = 40,
                            .stage = OperationStage::march,
                            .stage_since = 10,
                            .rally = at(8, 4),
                            .route = {at(8, 4), at(10, 3), at(12, 4)},
                            .directive = DirectiveId(1)}}};
        state.players[tyre].memory.operations = {
            {.id = OperationId(1), .kind = OperationKind::defend, .goal = at(12, 6)}};
    }

    PlayerId rome = player("rome");
    PlayerId tyre = player("tyre");
    UnitId warrior = unit("warrior", rome, 5, 3);
    UnitId archer = unit("archer", rome, 4, 5);
};

class PlansTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Tester> me;

    QWidget* the(const QString& path) const { return (*me)[path]; }
    const MapContent& shown() const { return me->window->map().content(); }

    void open(const GameState& state, const QString& mode) const {
        me->workspace().document().reset(state);
        click(the(mode));
    }
    /// Opens Sandbox just before a step that is recorded, whatever the AI would do there.
    void standBefore(Game game, const Decided& step) const {
        Timeline timeline(game);
        must(timeline.extend(game, step));
        me->workspace().debug(Sandbox(Branch{"Recorded", timeline}));
        flushEvents();
    }
    void clickLine(const QString& tree, const QString& part) const {
        auto* view = control<QTreeWidget>(*me->window, tree);
        const QTreeWidgetItem* line =
            view->findItems(part, Qt::MatchContains | Qt::MatchRecursive).at(0);
        view->scrollToItem(line);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualItemRect(line).center());
        flushEvents();
    }
    bool hasNote(Tile tile, const QString& text) const {
        return std::ranges::count(shown().notes, TileNote{.tile = tile, .text = text}) == 1;
    }

private slots:
    void initTestCase() { me = std::make_unique<Tester>(); }
    void cleanupTestCase() { me.reset(); }

    void a_directive_is_added_changed_and_removed() {
        const Front board;
        open(board.state, "design");
        me->tab("Story");
        me->workspace().selection().select(board.at(5, 3));
        click(the("add_directive"));
        QCOMPARE(me->lines("story_list"), QStringList{"Rome: Hold with Warrior 1"});
        QVERIFY(!the("directive")->findChild<QWidget*>("radius")->isVisible());

        pick(the("directive/type"), "Defend");
        toggle(the("directive/units"), {"Archer 2"});
        type(the("directive/radius"), "3");
        me->workspace().selection().select(board.at(8, 4));
        flushEvents();
        click(the("directive/use_selection"));
        QVERIFY(*me->state().story.directives.begin() == Directive({DirectiveId(1),
                                                                    board.rome,
                                                                    DirectiveType::defend,
                                                                    {board.warrior, board.archer},
                                                                    board.at(8, 4),
                                                                    3}));
        me->picture("directive");

        pick(the("directive/player"), "Barbarians");
        QCOMPARE(me->lines("story_list"),
                 QStringList{"Barbarians: Defend (8, 4) with spare soldiers"});
        click(the("directive/delete"));
        QVERIFY(me->state().story.directives.empty());
    }

    void operations_are_listed_and_drawn() {
        Front board;
        board.plan();
        open(board.state, "sandbox");
        me->tab("Operations");
        const QString list = figureLines(the("operations")).join('\n');
        for (const char* line :
             {"Take <b>Sur</b> at (13, 4)\nMarching since turn 10", "Against Tyre",
              "Force: Warrior 1, Archer 2", "Strength wanted: 40", "Serves the directive",
              "Ended on turn 8: its force is too weak", "Defend (12, 6)"}) {
            QVERIFY2(list.contains(line), line);
        }
        const auto route = [&] {
            return std::ranges::find_if(shown().arrows, [&](const Arrow& arrow) {
                return arrow.path.size() > 1 && arrow.path.back() == board.at(13, 4);
            });
        };
        QVERIFY(route() != shown().arrows.end() && route()->thin);
        QVERIFY(hasNote(board.at(8, 4), "Rally"));
        QCOMPARE(shown().links.size(), 2U);

        Tile centred;
        connect(
            &me->workspace(), &Workspace::jumped, the("operations"),
            [&](Tile tile) { centred = tile; }, Qt::SingleShotConnection);
        clickLine("operations", "Take");
        QVERIFY(centred == board.at(13, 4) && !route()->thin);

        click(the("draw_memory"));
        QCOMPARE(std::ranges::count(shown().arrows, "Archer, 3 turns ago", &Arrow::label), 1);
        QVERIFY(hasNote(board.at(3, 7), "Chokepoint"));
        const QString memory = figureLines(the("memory")).join('\n');
        QVERIFY(memory.contains("Opinion of Tyre") && memory.contains("Land of 90 tiles"));
        me->picture("operations");

        tick(the("operations_dock"), "Operations on the map");
        QVERIFY(route() == shown().arrows.end() && shown().links.empty());
        pick(the("memory_player"), "Tyre");
        QVERIFY(!hasNote(board.at(3, 7), "Chokepoint"));
    }

    void a_line_is_drawn_in_order() {
        Front board;
        board.unit("warrior", board.tyre, 7, 4);
        const TacticalLine line{
            {board.archer, board.at(4, 5), board.at(5, 5), board.at(7, 4)},
            {board.warrior, board.at(5, 3), board.at(6, 4), board.at(7, 4), 40, true}};
        standBefore(turn_of(board, board.rome), {.player = board.rome,
                                                 .unit = board.archer,
                                                 .goal = "line",
                                                 .update = Boxed(MemoryUpdate{.line = line})});
        me->tab("Decision");
        QCOMPARE(me->said("intents"),
                 "1. Archer 2 moves to (5, 5) and attacks (7, 4)\n2. Warrior 1 moves to (6, 4) and "
                 "kills at (7, 4)");
        click(the("option"));
        QVERIFY(me->workspace().viewOptions().plans().option == 0U);
        QCOMPARE(std::ranges::count(shown().arrows, board.at(7, 4), &Arrow::strike), 2);
        QVERIFY(hasNote(board.at(5, 5), "1") && hasNote(board.at(6, 4), "2"));
        me->picture("line");
        me->step("step_decision");
        QVERIFY(!me->workspace().viewOptions().plans().option);
    }

    void a_click_on_a_runner_up_draws_its_line() {
        Front board;
        board.unit("warrior", board.tyre, 6, 4, 40);
        board.unit("archer", board.tyre, 6, 5);
        open(board.state, "sandbox");
        const auto lineOf = [&](std::size_t index) {
            const std::vector<Option>& options = me->upcoming().options;
            const bool planned = index < options.size() && options[index].update;
            return planned ? (*options[index].update).line : std::nullopt;
        };
        for (int steps = 0; steps < 100 && !lineOf(1); ++steps) me->step("step_decision");
        QVERIFY(lineOf(1) && lineOf(1) != lineOf(0));
        click(the("decision_dock")->findChildren<QWidget*>("option").at(1));
        const TacticalLine line = *lineOf(1);
        for (int number = 0; const Manoeuvre& step : line) {
            QVERIFY(hasNote(step.to, QString::number(++number)));
        }
        me->picture("runner_up");
    }

    void an_offer_and_its_answer_are_two_steps() {
        const Front board;
        standBefore(turn_of(board, board.rome),
                    {.player = board.rome,
                     .goal = "peace",
                     .orders = {order::Propose{board.tyre, {.peace = true}}}});
        QCOMPARE(me->said("intents"), "Rome offers Tyre: Peace");
        me->step("step_decision");
        QCOMPARE(me->said("decision_dock/subject"), "Tyre: Proposal");
        QCOMPARE(me->said("decision_dock/offer"), "Rome offers Tyre: Peace");
        me->picture("answer_in_sandbox");
        me->step("step_decision");
        QVERIFY(me->state().proposals.empty() && me->state().header.active == board.rome);
    }
};

}  // namespace

HEXMARCH_SUITE(PlansTest);

}  // namespace hexmarch::test

#include "plans_test.moc"
