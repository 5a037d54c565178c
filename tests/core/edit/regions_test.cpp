// Shapes, copying, symmetry and resizing.

#include <rapidcheck.h>

#include "core/edit/shapes.h"
#include "core/edit/symmetry.h"
#include "core/model/compare.h"
#include "tests/core/edit/editing.h"
#include "tests/support/random_edit.h"

namespace hexmarch::test {
namespace {

/// A city with a wonder, a guard on its way somewhere, a farm, a camp, a label and a bent river.
struct Homestead : Board {
    explicit Homestead(Layout layout = Layout::odd_r, bool wrap = false)
        : Board(std::vector<std::string>(14, std::string(20, 'g')), layout, wrap) {
        state.cities[town].buildings = {id<BuildingId>("granary"), id<BuildingId>("petra")};
        state.cities[town].name = "Antium";
        state.cities[town].capital_of = rome;
        state.cities[town].locked = {at(5, 4)};
        state.units[guard].destination = at(4, 5);
        state.players[rome].start = at(4, 4);
        state.labels = {{at(3, 3), "Home"}};
        improve("farm", 5, 4);
        state.map.relief.set(at(4, 6), Relief::hill);
        state.map.set_river({at(4, 4), Side{0}}, Flow::clockwise);
        state.map.set_river({at(4, 4), Side{1}}, Flow::clockwise);
        state.story.events.add({.name = "Vigil",
                                .when = {condition::AreaEntered{.area = {at(5, 4), at(19, 13)}},
                                         condition::UnitLost{guard}}});
    }

    std::vector<Tile> region() const { return sweep(state.grid(), std::array{at(4, 4)}, 2); }
    const std::vector<Tile>& story_area() const {
        return std::get<condition::AreaEntered>(state.story.events.begin()->when.front()).area;
    }

    PlayerId rome = player("rome");
    CityId town = city(rome, 4, 4, 3);
    UnitId guard = unit("warrior", rome, 3, 4, 60);
    CampId den = camp(6, 4);
};

/// Whether the river's edges all run one into the next, with one source and one mouth.
bool runs_on(const Map& map, Tile bank) {
    std::vector<Flow> flows;
    flows.reserve(all_sides.size());
    for (const Side side : all_sides) flows.push_back(map.river({bank, side}));
    return std::ranges::count(flows, Flow::clockwise) == 2 ||
           std::ranges::count(flows, Flow::anticlockwise) == 2;
}

class RegionsTest : public QObject {
    Q_OBJECT

private slots:
    void a_fill_and_a_box_cross_the_seam() {
        const Board board({"g-gg-g", "g-gg-g"}, Layout::odd_r, true);
        const std::vector<Tile> rim = tidied(flood(board.state, board.at(0, 0), Likeness::terrain));
        QVERIFY(rim ==
                (std::vector{board.at(0, 0), board.at(5, 0), board.at(0, 1), board.at(5, 1)}));
        const Box box = box_around(board.state.grid(), rim);
        QCOMPARE(box.last.x - box.first.x, 1);
        QVERIFY(tiles_in(board.state.grid(), box) == rim);
    }

    void a_road_goes_round_what_it_cannot_cross() {
        const Board board({"ggggg", "gg^gg", "gg-gg"});
        const std::vector<Tile> way = road_between(board.state, board.at(0, 2), board.at(4, 2));
        QVERIFY(std::ranges::count(way, board.at(2, 0)) == 1);
        for (std::size_t i = 1; i < way.size(); ++i) {
            QCOMPARE(board.state.grid().distance(way[i - 1], way[i]), 1);
        }
    }

    void a_paste_keeps_every_distance_and_carries_everything() {
        for (const Layout layout : all_layouts) {
            for (int way = 0; way < 12; ++way) {
                Homestead board(layout);
                const Grid grid = board.state.grid();
                const std::vector<Tile> from = board.region();
                const Clip clip = clip_of(board.state, from, board.at(4, 4));
                const Orientation turn{way % 6, way >= 6};
                // Both the row and the column are of the other parity.
                const std::vector<Tile> to = landing_of(grid, clip, board.at(13, 9), turn);
                QCOMPARE(make(board, edit::Paste{clip, board.at(13, 9), turn.turns, turn.flip}),
                         "A second Petra");
                const auto image = [&](int x, int y) {
                    return to[std::ranges::find(from, board.at(x, y)) - from.begin()];
                };
                for (std::size_t i = 0; i < from.size(); ++i) {
                    QVERIFY(board.state.map.ground(to[i]) == board.state.map.ground(from[i]));
                    QCOMPARE(board.state.map.beside_river(to[i]),
                             board.state.map.beside_river(from[i]));
                    for (std::size_t j = 0; j < i; ++j) {
                        QCOMPARE(grid.distance(to[i], to[j]), grid.distance(from[i], from[j]));
                    }
                }
                QVERIFY(runs_on(board.state.map, board.at(13, 9)));
                const Side toward_farm = grid.side_toward(board.at(13, 9), image(5, 4));
                const Side was = grid.side_toward(board.at(4, 4), board.at(5, 4));
                QVERIFY(board.state.map.river({board.at(13, 9), toward_farm}) ==
                        turn.apply(board.state.map.river({board.at(4, 4), was})));

                const City& twin = board.state.cities[CityId(2)];
                QVERIFY(twin.at == board.at(13, 9) && twin.locked == std::vector{image(5, 4)});
                QVERIFY(twin.name != "Antium" && !twin.capital_of && twin.buildings.size() == 1);
                const Unit& guard = board.state.units[UnitId(2)];
                QVERIFY(guard.at == image(3, 4) && guard.destination == image(4, 5) &&
                        guard.hp == 60);
                QVERIFY(board.state.camps[CampId(2)].at == image(6, 4));
                QVERIFY(board.state.labels.back().at == image(3, 3));
            }
        }
    }

    void a_turn_is_clockwise_and_a_flip_swaps_east_and_west() {
        for (const Layout layout : all_layouts) {
            const Grid grid = must(Grid::make(9, 9, layout));
            const Tile middle = grid.at(4, 4);
            const Tile far = grid.at(7, 5);
            const Tile flipped = Reflection{middle, {0, true}}.of(grid, far);
            QCOMPARE(grid.centre(flipped).y, grid.centre(far).y);
            QCOMPARE(grid.centre(flipped).x + grid.centre(far).x, 2 * grid.centre(middle).x);
            QVERIFY(Orientation{1}.apply(grid, Side{0}) == Side{1});
            const Orientation first{2, true};
            for (const Orientation next : {Orientation{1, false}, Orientation{5, true}}) {
                QVERIFY(first.then(next).apply(grid, Axial{2, 1}) ==
                        next.apply(grid, first.apply(grid, Axial{2, 1})));
            }
        }
    }

    void a_paste_says_what_it_covers_and_what_falls_off() {
        Homestead board;
        board.unit("brute", barbarians, 19, 8);
        const std::string removed =
            make(board, edit::CopyTiles{board.region(), board.at(4, 4), board.at(19, 8)});
        QVERIFY2(removed.starts_with("Piece beyond the map's edge, Brute 2"), removed.c_str());
    }

    void a_move_keeps_ids_and_takes_the_story_and_the_start_along() {
        Homestead board;
        const City before = board.state.cities[board.town];
        make(board,
             edit::CopyTiles{board.region(), board.at(4, 4), board.at(12, 8), 0, false, true});
        const City& city = board.state.cities[board.town];
        QVERIFY(city.at == board.at(12, 8) && city.buildings == before.buildings);
        QCOMPARE(city.name, "Antium");
        QVERIFY(board.state.units[board.guard].at == board.at(11, 8));
        QVERIFY(board.state.players[board.rome].start == board.at(12, 8));
        QVERIFY(board.story_area() == (std::vector{board.at(13, 8), board.at(19, 13)}));
        QVERIFY(!board.state.map.beside_river(board.at(4, 4)) &&
                !board.state.map.owner[board.at(4, 4)]);
        QCOMPARE(board.state.labels.size(), 1U);
    }

    void clearing_goes_as_deep_as_it_is_told() {
        Board board({"-----", "-gh--", "-----"});
        board.improve("mine", 2, 1);
        board.unit("brute", barbarians, 1, 1);
        const std::vector island{board.at(1, 1), board.at(2, 1)};
        QCOMPARE(make(board, edit::Clear{island, edit::Depth::pieces}), "Brute 1");
        QCOMPARE(make(board, edit::Clear{island, edit::Depth::contents}), "Mine");
        QCOMPARE(make(board, edit::Clear{island, edit::Depth::land}), "Hill");
        QCOMPARE(std::ranges::count(board.state.map.terrain, board.id<TerrainId>("coast")), 15);
    }

    void a_resize_keeps_every_distance_and_everything_on_its_tile() {
        for (const Layout layout : all_layouts) {
            Homestead board(layout);
            board.reveal(board.rome);
            const GameState old = board.state;
            QCOMPARE(make(board, edit::Resize{.north = 3, .west = 5, .fill = TerrainId(0)}), "");
            const auto moved = [&](Tile tile) {
                return board.at(old.grid().coord(tile).x + 5, old.grid().coord(tile).y + 3);
            };
            for (const Tile a : old.grid().tiles()) {
                QVERIFY(board.state.map.ground(moved(a)) == old.map.ground(a));
                QCOMPARE(board.state.map.rivers[moved(a)], old.map.rivers[a]);
                for (const Tile b : {Tile(0), Tile(21), Tile(150), Tile(279)}) {
                    QCOMPARE(board.state.grid().distance(moved(a), moved(b)),
                             old.grid().distance(a, b));
                }
            }
            QVERIFY(board.state.cities[board.town].locked == std::vector{board.at(10, 7)});
            QVERIFY(board.state.units[board.guard].destination == board.at(9, 8));
            QVERIFY(board.state.players[board.rome].start == board.at(9, 7));
            QVERIFY(board.story_area().front() == board.at(10, 7));
            const Layer<bool>& explored = board.state.teams[TeamId(1)].explored;
            QVERIFY(explored[board.at(5, 3)] && !explored[board.at(4, 3)]);
        }
    }

    void growing_and_shrinking_back_changes_nothing() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Dice dice(seed, "resize");
            Board board({"g"});
            board.state = random_state(dice, 30);
            make(board, edit::SetWrap{false});
            const GameState before = board.state;
            const std::array by{dice.below(4), dice.below(4), dice.below(4), dice.below(4)};
            make(board, edit::Resize{by[0], by[1], by[2], by[3], TerrainId(0)});
            RC_ASSERT(make(board, edit::Resize{-by[0], -by[1], -by[2], -by[3]}).empty());
            RC_ASSERT(first_difference(board.state, before).empty());
        }));
    }

    void a_crop_says_what_it_cuts_off() {
        Homestead board;
        QCOMPARE(make(board, edit::Resize{.south = -1, .west = -5}),
                 "Antium, Warrior 1, Label, Start of Rome, Tile of an objective or event, "
                 "River, River, The unit in Event “Vigil”");
        QVERIFY(board.story_area() == std::vector{board.at(0, 4)});
        VERIFY_REFUSED(apply_edit(board.state, edit::Resize{.east = -15}), "no tiles");
        VERIFY_REFUSED(apply_edit(board.state, edit::Resize{.east = 1024}), "the limit");
    }

    void unwrapping_takes_the_rivers_off_the_seam() {
        Board board({"ggg", "ggg"}, Layout::odd_r, true);
        make(board, edit::PaintRivers{{{board.at(2, 0), Side{0}}, {board.at(0, 0), Side{0}}}});
        QCOMPARE(make(board, edit::SetWrap{false}), "River");
        QCOMPARE(board.state.map.river_edges().size(), 1U);
        VERIFY_REFUSED(apply_edit(Board({"ggg"}, Layout::odd_q).state, edit::SetWrap{}),
                       "even width");
    }

    void every_symmetry_maps_its_own_twins_onto_each_other() {
        for (const Layout layout : all_layouts) {
            const Grid grid = must(Grid::make(21, 21, layout));
            for (const Symmetry symmetry : enum_values<Symmetry>) {
                const std::vector<Reflection> all = reflections(symmetry, middle_of(grid));
                std::vector<Tile> twins{grid.at(13, 6)};
                for (const Reflection& each : all) twins.push_back(each.of(grid, twins.front()));
                twins = tidied(twins);
                QCOMPARE(twins.size(), all.size() + 1);
                for (const Reflection& each : all) QVERIFY(tidied(each.of(grid, twins)) == twins);
            }
        }
    }
};

}  // namespace

HEXMARCH_SUITE(RegionsTest);

}  // namespace hexmarch::test

#include "regions_test.moc"
