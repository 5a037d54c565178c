#include "core/worldgen/rework.h"

#include "core/base/json.h"
#include "core/edit/shapes.h"
#include "core/model/land.h"
#include "core/rules/load.h"
#include "core/worldgen/start_scores.h"
#include "core/worldgen/world.h"
#include "tests/core/edit/editing.h"

namespace hexmarch::test {
namespace {

using worldgen::Part;

/// The parts in which two maps differ on these tiles.
Set<Part> parts_changed(const GameState& a, const GameState& b, const std::vector<Tile>& tiles) {
    Set<Part> parts;
    for (const Tile tile : tiles) {
        const auto note = [&](Part part, auto layer) {
            if ((a.map.*layer)[tile] != (b.map.*layer)[tile]) parts.insert(part);
        };
        if (is_land(a, tile) != is_land(b, tile)) parts.insert(Part::coasts);
        note(Part::relief, &Map::relief);
        note(Part::rivers, &Map::rivers);
        note(Part::terrain, &Map::terrain);
        note(Part::features, &Map::feature);
        note(Part::resources, &Map::resource);
    }
    return parts;
}

/// A round island of plains, as a designer would begin one.
Board painted_island() {
    Board board(std::vector<std::string>(24, std::string(30, '~')));
    make(board, edit::PaintTiles{sweep(board.state.grid(), std::array{board.at(15, 12)}, 9),
                                 {.terrain = board.id<TerrainId>("plains")}});
    return board;
}

class ReworkTest : public QObject {
    Q_OBJECT

private slots:
    void each_part_changes_within_the_selection_and_nothing_outside_it() {
        const worldgen::Settings settings{
            .seed = 3, .width = 30, .height = 24, .shape = worldgen::Shape::region};
        const GameState generated = must(generate_world(standard_rules(), settings)).state;
        for (const GameState& before : {generated, painted_island().state}) {
            const std::vector<Tile> west = tiles_in(before.grid(), {{0, 0}, {19, 23}});
            const std::vector<Tile> east = tiles_in(before.grid(), {{20, 0}, {29, 23}});
            for (const Part part : enum_values<Part>) {
                Board board({"g"});
                board.state = before;
                make(board, must(edit_for(before, worldgen::Regenerate{west, {part}, 5})));
                const Set<Part> changed = parts_changed(before, board.state, west);
                QVERIFY2(changed.contains(part), key_of(part).data());
                // New coasts and ranges also take away what grew there.
                if (part > Part::relief) QCOMPARE(changed.size(), 1);
                if (part != Part::coasts) QVERIFY(parts_changed(before, board.state, east).empty());
                for (const Tile tile : east)
                    QVERIFY(board.state.map.ground(tile) == before.map.ground(tile));
            }
        }
    }

    void what_is_built_or_manned_keeps_its_ground() {
        Board board = painted_island();
        const std::vector<Tile> all(board.state.grid().tiles().begin(),
                                    board.state.grid().tiles().end());
        for (int x = 6; x <= 24; x += 2) board.unit("brute", barbarians, x, 12);
        board.improve("farm", 15, 3);
        const GameState before = board.state;
        const Set<Part> parts{Part::coasts, Part::relief, Part::terrain, Part::features};
        make(board, must(edit_for(before, worldgen::Regenerate{all, parts, 1})));
        QVERIFY(board.state.units == before.units);
        QVERIFY(board.state.map.ground(board.at(15, 3)) == before.map.ground(board.at(15, 3)));
        VERIFY_REFUSED(edit_for(Board::meadow(7, 9).state, worldgen::Regenerate{}),
                       "8 tiles a side");
    }

    void the_worst_start_is_repaired_and_no_other_is_touched() {
        Board board(std::vector<std::string>(9, "sssssssssgggggggggg"));
        board.city(board.player("rome"), 4, 4);
        board.city(board.player("tyre"), 14, 4);
        const int best = worldgen::score_starts(board.state).back().score();
        QCOMPARE(worldgen::fairness(worldgen::score_starts(board.state)), 0);
        const Value request = must(parse_json(R"({"type": "repair_start"})", "edits"));
        make(board, must(worldgen::read_any_edit(board.state, request)));
        QVERIFY(worldgen::fairness(worldgen::score_starts(board.state)) >= 97);
        QCOMPARE(worldgen::score_starts(board.state).back().score(), best);
        VERIFY_REFUSED(worldgen::read_any_edit(board.state, request), "as good as any");
    }

    void a_request_in_json_makes_the_same_edit() {
        const Board board = painted_island();
        const Value json = must(parse_json(
            R"({"type": "regenerate", "tiles": {"fill": [15, 12]}, "parts": ["features"], "seed": 2})",
            "edits"));
        const worldgen::Regenerate request{
            flood(board.state, board.at(15, 12), Likeness::terrain), {Part::features}, 2};
        const auto read = std::get<edit::SetLand>(must(worldgen::read_any_edit(board.state, json)));
        QVERIFY(!read.tiles.empty() && read.tiles == must(edit_for(board.state, request)).tiles);
    }
};

}  // namespace

HEXMARCH_SUITE(ReworkTest);

}  // namespace hexmarch::test

#include "rework_test.moc"
