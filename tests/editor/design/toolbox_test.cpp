#include "editor/design/tools/toolbox.h"

#include <rapidcheck.h>

#include "core/edit/problems.h"
#include "core/model/compare.h"
#include "editor/workspace/workspace.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

/// A workspace and its tools, with no window around them.
struct Bench {
    explicit Bench(const Board& board) : workspace(board.state.rules) {
        QObject::connect(&tools, &Toolbox::previewed, [this](const Preview& p) { preview = p; });
        QObject::connect(&workspace.notices(), &Notices::told,
                         [this](Notice, const QString& text) { notice = text; });
        workspace.document().reset(board.state);
    }

    void take(const QString& tool, const QString& swatch) {
        tools.choose(tool);
        const auto found = std::ranges::find(tools.swatches(), swatch, &Swatch::name);
        if (found == tools.swatches().end()) qFatal("no swatch %s", qPrintable(swatch));
        tools.setSwatch(static_cast<std::size_t>(found - tools.swatches().begin()));
    }
    void stroke(const std::vector<Pointer>& points) {
        tools.press(points.front());
        for (const Pointer& point : points) tools.drag(point);
        tools.release(points.back());
    }
    const GameState& state() const { return workspace.state(); }
    QUndoStack& history() { return workspace.document().history(); }

    Workspace workspace;
    Toolbox tools{workspace};
    Preview preview;
    QString notice;
};

Board wrapped(Layout layout) {
    return Board(std::vector<std::string>(8, std::string(12, 'g')), layout, true);
}

class ToolboxTest : public QObject {
    Q_OBJECT

private slots:
    void a_fast_drag_leaves_no_gap_and_is_one_entry() {
        const Board board = Board::meadow(12, 5);
        Bench bench(board);
        bench.take("terrain", "Desert");
        bench.stroke({{board.at(1, 2)}, {board.at(10, 2)}});
        const auto desert = board.id<TerrainId>("desert");
        for (int x = 1; x <= 10; ++x) QVERIFY(bench.state().map.terrain[board.at(x, 2)] == desert);
        QCOMPARE(std::ranges::count(bench.state().map.terrain, desert), 10);
        QCOMPARE(bench.history().count(), 1);
    }

    void a_stroke_and_a_wide_brush_cross_the_seam() {
        const Board board = wrapped(Layout::odd_r);
        Bench bench(board);
        bench.take("relief", "Hill");
        bench.stroke({{board.at(10, 1)}, {board.at(1, 1)}});
        QCOMPARE(std::ranges::count(bench.state().map.relief, Relief::hill), 4);
        bench.tools.setRadius(1);
        bench.stroke({{board.at(0, 5)}});
        QCOMPARE(std::ranges::count(bench.state().map.relief, Relief::hill), 11);
        QCOMPARE(bench.state().map.relief[board.at(11, 5)], Relief::hill);
    }

    void the_preview_is_what_is_committed_and_a_cancelled_one_is_nothing() {
        Board board = Board::meadow(8, 5);
        board.improve("farm", 3, 2);
        Bench bench(board);
        bench.take("terrain", "Lake");
        bench.tools.hover({board.at(3, 2)});
        QCOMPARE(bench.preview.words, "This removes: Farm");

        bench.tools.press({board.at(1, 2)});
        bench.tools.drag({board.at(5, 2)});
        const GameState shown = *bench.preview.state;
        QVERIFY(bench.state() == board.state);
        QVERIFY(bench.tools.cancel());
        QVERIFY(!bench.preview.state);
        bench.tools.release({board.at(5, 2)});
        QCOMPARE(bench.history().count(), 0);

        bench.stroke({{board.at(1, 2)}, {board.at(5, 2)}});
        QVERIFY(bench.state() == shown);
        QCOMPARE(bench.notice, "Removed: Farm");
    }

    void a_river_is_one_unbroken_course_and_erases_the_same_way() {
        for (const Layout layout : all_layouts) {
            const Board board = wrapped(layout);
            Bench bench(board);
            const std::vector<Pointer> across_seam{{.tile = board.at(9, 2), .corner = Side{1}},
                                                   {.tile = board.at(2, 5), .corner = Side{4}}};
            bench.take("river", "River");
            bench.stroke(across_seam);

            // Count water in and out at each corner, which goes by the three tiles around it.
            const Map& map = bench.state().map;
            std::map<std::array<Tile, 3>, int> balance;
            for (const auto [tile, side] : map.river_edges()) {
                for (const int end : {-1, 1}) {
                    std::array corner{tile, map.grid.neighbour(tile, side),
                                      map.grid.neighbour(tile, turned(side, end))};
                    std::ranges::sort(corner);
                    balance[corner] += map.river({tile, side}) == Flow::clockwise ? end : -end;
                }
            }
            QVERIFY(balance.size() > 8 && balance.size() < 17);
            std::erase_if(balance, [](const auto& corner) { return corner.second == 0; });
            QCOMPARE(balance.size(), 2U);
            for (const auto& [corner, inflow] : balance) {
                QCOMPARE(std::ranges::count(corner, across_seam[inflow > 0 ? 1 : 0].tile), 1);
            }

            bench.take("river", "Erase");
            bench.stroke(across_seam);
            QVERIFY(bench.state() == board.state);
        }
    }

    void a_click_draws_the_nearest_edge() {
        const Board board = Board::meadow(4, 4);
        Bench bench(board);
        bench.take("river", "River");
        bench.stroke({{board.at(1, 1), Side{2}, Side{3}}});
        QCOMPARE(bench.state().map.river_edges().size(), 1U);
        QCOMPARE(bench.state().map.river({board.at(1, 1), Side{2}}), Flow::clockwise);
    }

    void the_unit_tool_starts_with_a_player_if_there_is_one() {
        Board board = Board::meadow(12, 6);
        const PlayerId rome = board.player("rome");
        Bench bench(board);
        bench.tools.choose("unit");
        bench.stroke({{board.at(3, 2)}});
        const Unit& unit = *bench.state().units.begin();
        QVERIFY(unit.owner == rome && !board.rules()[unit.type].barbarian);
    }

    void the_first_city_brings_a_player_who_owns_what_follows() {
        const Board board = Board::meadow(12, 6);
        Bench bench(board);
        bench.take("city", "Size 3");
        bench.stroke({{board.at(2, 2)}});
        QCOMPARE(bench.history().count(), 1);
        bench.stroke({{board.at(8, 2)}});
        bench.take("unit", "Worker");
        bench.stroke({{board.at(3, 2)}});
        bench.take("unit", "Brute");
        bench.stroke({{board.at(5, 5)}});

        QCOMPARE(bench.state().players.size(), 2U);
        QCOMPARE(std::ranges::count(bench.state().cities, PlayerId(1), &City::owner), 2);
        QCOMPARE(bench.state().cities[CityId(1)].size, 3);
        QVERIFY(bench.state().units[UnitId(1)].owner == PlayerId(1));
        QVERIFY(bench.state().units[UnitId(2)].owner == barbarians);
    }

    void illegal_stacking_is_refused_with_a_reason() {
        Board board = Board::meadow(6, 4);
        board.unit("worker", board.player("rome"), 2, 2);
        board.unit("brute", barbarians, 4, 2);
        Bench bench(board);
        bench.stroke({{board.at(4, 2)}, {board.at(2, 2)}});
        QVERIFY2(bench.notice.contains("Worker 1"), qPrintable(bench.notice));
        QVERIFY(bench.state() == board.state);
        QCOMPARE(bench.history().count(), 0);
    }

    void dragging_moves_the_top_piece_and_with_shift_the_bottom_one() {
        Board board = Board::meadow(8, 4);
        const CampId camp = board.camp(2, 2);
        const UnitId guard = board.unit("brute", barbarians, 2, 2);
        Bench bench(board);
        bench.stroke({{.tile = board.at(2, 2), .shift = true}, {board.at(6, 2)}});
        bench.stroke({{board.at(2, 2)}, {board.at(4, 1)}});
        QVERIFY(bench.state().camps[camp].at == board.at(6, 2));
        QVERIFY(bench.state().units[guard].at == board.at(4, 1));
        QVERIFY(bench.workspace.selection().tile() == board.at(4, 1));

        bench.tools.removeSelected();
        QVERIFY(bench.state().units.empty());
        bench.history().undo();
        QVERIFY(bench.state().units[guard].at == board.at(4, 1));
    }

    void a_box_and_a_lasso_cross_the_seam_and_add_or_take_away() {
        const Board board = wrapped(Layout::odd_r);
        Bench bench(board);
        const std::vector<Tile>& selection = bench.workspace.selection().tiles();
        bench.tools.choose("box");
        bench.stroke({{board.at(10, 1)}, {board.at(1, 2)}});
        QCOMPARE(selection.size(), 8U);
        bench.stroke({{.tile = board.at(5, 5), .shift = true}});
        bench.stroke({{.tile = board.at(11, 1), .control = true}, {board.at(0, 1)}});
        QCOMPARE(selection.size(), 7U);

        bench.tools.choose("lasso");
        bench.stroke({{board.at(9, 1)}, {board.at(2, 1)}, {board.at(2, 6)}, {board.at(9, 6)}});
        QVERIFY(std::ranges::binary_search(selection, board.at(0, 4)));
        QVERIFY(!std::ranges::binary_search(selection, board.at(6, 4)));
        QCOMPARE(bench.history().count(), 0);
    }

    void the_wand_and_the_fill_stop_at_what_is_unlike() {
        const Board board({"gg-gg", "gf-gg"});
        Bench bench(board);
        bench.take("wand", "Same terrain");
        bench.stroke({{board.at(0, 0)}});
        QCOMPARE(bench.workspace.selection().tiles().size(), 4U);
        bench.workspace.selection().select({});
        bench.take("relief", "Hill");
        bench.tools.setShape(BrushShape::fill);
        bench.tools.hover({board.at(0, 0)});
        QCOMPARE(bench.preview.extent.size(), 3U);
        bench.stroke({{board.at(0, 0)}});
        QCOMPARE(std::ranges::count(bench.state().map.relief, Relief::hill), 3);
    }

    void the_eraser_marks_what_it_would_take() {
        Board board = Board::meadow(6, 4);
        board.improve("farm", 2, 2);
        board.unit("brute", barbarians, 3, 2);
        Bench bench(board);
        bench.take("erase", "All but the land");
        bench.tools.setRadius(1);
        bench.tools.hover({board.at(2, 2)});
        QCOMPARE(bench.preview.words, "This removes: Brute 1, Farm");
        QVERIFY(bench.preview.doomed == (std::vector{board.at(2, 2), board.at(3, 2)}));
    }

    void the_eyedropper_takes_up_what_makes_the_topmost_thing() {
        Board board({"fdg", "ggg"});
        const PlayerId tyre = (board.player("rome"), board.player("tyre"));
        board.unit("scout", tyre, 2, 0);
        Bench bench(board);
        const auto held = [&] {
            return bench.tools.tool().key + ' ' + bench.tools.options().swatch.name;
        };
        for (const auto& [x, expected] :
             {std::pair{0, "feature Forest"}, {1, "terrain Desert"}, {2, "unit Scout"}}) {
            bench.tools.choose("eyedropper");
            bench.stroke({{board.at(x, 0)}});
            QCOMPARE(held(), expected);
        }
        QVERIFY(bench.tools.options().owner == tyre);
        bench.tools.choose("terrain");
        bench.tools.sample({board.at(0, 0)});
        QCOMPARE(held(), "terrain Grassland");
    }

    void symmetry_places_twins_where_they_can_stand_in_one_entry() {
        Board board = Board::meadow(11, 11);
        board.state.map.relief.set(board.at(8, 8), Relief::mountain);
        Bench bench(board);
        bench.tools.setSymmetry(Symmetry::four_way);
        bench.take("city", "Size 1");
        bench.stroke({{board.at(3, 2)}});
        QVERIFY(cityOn(bench.state(), board.at(8, 2)) && cityOn(bench.state(), board.at(3, 8)));
        QCOMPARE(bench.state().cities.size(), 3U);
        QVERIFY(bench.state().cities[CityId(2)].name != bench.state().cities[CityId(3)].name);
        QCOMPARE(bench.state().players.size(), 2U);
        QCOMPARE(bench.history().count(), 1);
    }

    void the_centre_of_symmetry_stays_on_its_tile_through_resizes_and_their_undoing() {
        for (const Layout layout : {Layout::odd_r, Layout::even_q}) {
            for (const bool chosen : {false, true}) {
                const Board board(std::vector<std::string>(9, std::string(11, 'g')), layout);
                Bench bench(board);
                bench.tools.setSymmetry(Symmetry::half_turn);
                if (chosen) bench.tools.setCentre(board.at(3, 2));
                const Coord first = chosen ? Coord{3, 2} : Coord{5, 4};
                const auto movedBy = [&](int x, int y) {
                    return bench.preview.centre ==
                           bench.state().grid().at(first.x + x, first.y + y);
                };
                QVERIFY(movedBy(0, 0));
                const TerrainId fill(0);
                must(bench.workspace.apply("Grow", {edit::Resize{3, 0, 5, 0, fill}}));
                QVERIFY(movedBy(5, 3));
                must(bench.workspace.apply("Slide", {edit::Resize{-1, 1, 2, -2, fill}}));
                QVERIFY(movedBy(7, 2));
                must(bench.workspace.apply("Cut it off", {edit::Resize{0, 0, -13, 0, fill}}));
                QVERIFY(bench.preview.centre == middle_of(bench.state().grid()));
                bench.history().undo();
                QVERIFY(movedBy(7, 2));
                bench.history().setIndex(0);
                QVERIFY(movedBy(0, 0));
                bench.workspace.document().reset(Board::meadow(21, 21).state);
                QVERIFY(bench.preview.centre == bench.state().grid().at(10, 10));
            }
        }
    }

    void a_cut_and_its_paste_move_what_the_story_speaks_of() {
        Board board = Board::meadow(10, 6);
        const UnitId hero = board.unit("warrior", board.player("rome"), 2, 2);
        const auto quest = [&](Tile tile) {
            return std::vector<StoryCondition>{condition::UnitLost{hero},
                                               condition::AreaEntered{.area = {tile}}};
        };
        board.state.story.events.add({.when = quest(board.at(2, 2))});
        board.state.story.directives.add({.player = PlayerId(1),
                                          .type = DirectiveType::defend,
                                          .units = {hero},
                                          .at = board.at(2, 2)});
        Bench bench(board);
        bench.workspace.selection().select(board.at(2, 2));
        bench.tools.clipboard().cut();
        QVERIFY(bench.state().units.empty() && bench.state().story.directives.empty());
        bench.tools.choose("paste");
        bench.stroke({{board.at(7, 3)}});
        bench.stroke({{board.at(5, 5)}});
        QCOMPARE(bench.state().units.size(), 2U);
        QVERIFY(bench.state().units[hero].at == board.at(7, 3));
        QVERIFY(bench.state().story.events.begin()->when == quest(board.at(7, 3)));
        QCOMPARE(bench.state().story.directives.size(), 1U);
        const Directive& directive = *bench.state().story.directives.begin();
        QVERIFY(directive.units == std::vector{hero} && directive.at == board.at(7, 3));
    }

    void a_copy_pastes_into_another_scenario_with_its_owner() {
        Board board = Board::meadow(6, 6);
        board.city(board.player("rome"), 2, 2, 5);
        Bench source(board);
        source.workspace.selection().select(board.at(2, 2));
        source.tools.clipboard().copy();
        const Board sea({"----", "----"});
        Bench target(sea);
        target.tools.choose("paste");
        target.tools.hover({sea.at(1, 1)});
        QCOMPARE(target.preview.state->cities.size(), 1U);
        target.stroke({{sea.at(1, 1)}});
        QCOMPARE(cityOn(target.state(), sea.at(1, 1))->size, 5);
        QCOMPARE(target.state().players[PlayerId(1)].key, "rome");
        target.history().undo();
        QVERIFY(target.state() == sea.state);
    }

    void any_gestures_keep_the_state_sound_and_undo_to_the_start() {
        const Board board({"gggp-~", "gh^p-~", "gfgd-~", "ttgd-~"}, Layout::odd_r, true);
        QVERIFY(rc::check([&] {
            const auto below = [](std::size_t end) {
                return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, end));
            };
            const auto pointer = [&] {
                return Pointer{Tile(below(board.state.grid().size())), all_sides[below(6)],
                               all_sides[below(6)], below(2) == 0};
            };
            Bench bench(board);
            for (int gesture = 0; gesture < 8; ++gesture) {
                bench.tools.choose(bench.tools.tools()[below(bench.tools.tools().size())].key);
                if (!bench.tools.swatches().empty()) {
                    bench.tools.setSwatch(below(bench.tools.swatches().size()));
                }
                bench.tools.setShape(static_cast<BrushShape>(below(3)));
                bench.tools.setSymmetry(enum_values<Symmetry>[below(enum_values<Symmetry>.size())]);
                if (!bench.workspace.selection().tiles().empty()) bench.tools.clipboard().copy();
                const int entries = bench.history().count();
                bench.stroke({pointer(), Pointer(), pointer(), pointer()});
                RC_ASSERT(bench.history().count() <= entries + 1);
                RC_ASSERT(broken_invariants(bench.state()).empty());
            }
            bench.history().setIndex(0);
            RC_ASSERT(state_hash(bench.state()) == state_hash(board.state));
        }));
    }
};

}  // namespace

HEXMARCH_SUITE(ToolboxTest);

}  // namespace hexmarch::test

#include "toolbox_test.moc"
