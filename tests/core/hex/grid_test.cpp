#include <cmath>
#include <set>

#include "core/base/random.h"
#include "core/hex/layer.h"
#include "core/hex/paths.h"
#include "core/hex/sight.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// The cheapest cost from `start` to each tile, by plain relaxation: nothing but neighbours is
/// used.
Layer<int> costs_from(const Grid& grid, Tile start, const Layer<int>& entry_costs) {
    Layer<int> costs(grid.size(), 1'000'000);
    costs.set(start, 0);
    for (Layer<int> before; before != costs;) {
        before = costs;
        for (const Tile tile : grid.tiles()) {
            for (const Tile near : grid.neighbours(tile)) {
                if (near) costs.set(near, std::min(costs[near], costs[tile] + entry_costs[near]));
            }
        }
    }
    return costs;
}

std::set<Tile> as_set(const TileList& tiles) {
    return {tiles.begin(), tiles.end()};
}

/// Every function runs for the four layouts, flat and wrapped.
class GridTest : public QObject {
    Q_OBJECT

    Grid grid;

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("layout");
        QTest::addColumn<bool>("wrap");
        for (int layout = 0; layout < 4; ++layout) {
            const std::string name(layout_names[layout]);
            QTest::newRow(name.c_str()) << layout << false;
            QTest::newRow((name + " wrapped").c_str()) << layout << true;
        }
    }
    void init() {
        QFETCH_GLOBAL(int, layout);
        QFETCH_GLOBAL(bool, wrap);
        grid = must(Grid::make(8, 7, static_cast<Layout>(layout), wrap));
    }

    void the_named_lines_are_pushed() {
        const bool odd = grid.layout() == Layout::odd_r || grid.layout() == Layout::odd_q;
        const Point origin = grid.centre(Coord{0, 0});
        const double push = grid.pointy() ? grid.centre(Coord{0, 1}).x - origin.x
                                          : grid.centre(Coord{1, 0}).y - origin.y;
        QCOMPARE(push, (odd ? 1 : -1) * std::sqrt(3) / 2);
    }

    void neighbours_are_mutual_and_drawn_side_by_side() {
        for (const Tile tile : grid.tiles()) {
            for (const Side side : all_sides) {
                // The neighbour's centre is the sum of the side's two corners away.
                const Point centre = grid.centre(tile);
                const Point a = grid.corner_offset(side);
                const Point b = grid.corner_offset(turned(side, 1));
                const Tile near = grid.neighbour(tile, side);
                QVERIFY(grid.at(grid.coord_at({centre.x + a.x + b.x, centre.y + a.y + b.y})) ==
                        near);
                if (!near) continue;
                QVERIFY(grid.neighbour(near, opposite(side)) == tile);
                QVERIFY(grid.side_toward(tile, near) == side);
            }
        }
        QCOMPARE(grid.distance(grid.at(0, 3), grid.at(7, 3)), grid.wraps() ? 1 : 7);
    }

    void a_point_near_a_corner_picks_its_tile() {
        for (const Tile tile : grid.tiles()) {
            for (const Side side : all_sides) {
                const auto [x, y] = grid.centre(tile);
                const Point corner = grid.corner_offset(side);
                const double lap = grid.wraps() ? grid.lap_width() : 0;
                QVERIFY(grid.at(grid.coord_at({x + 0.98 * corner.x - lap, y + 0.98 * corner.y})) ==
                        tile);
            }
        }
    }

    void distance_counts_steps_and_a_line_takes_them() {
        for (const Tile from : grid.tiles()) {
            const Layer<int> steps = costs_from(grid, from, Layer(grid.size(), 1));
            for (const Tile to : grid.tiles()) {
                QCOMPARE(grid.distance(from, to), steps[to]);
                const TileList line = grid.line(from, to);
                QCOMPARE(std::ssize(line), steps[to] + 1);
                QVERIFY(line.front() == from && line.back() == to);
                for (std::size_t i = 1; i < line.size(); ++i) {
                    QVERIFY(line[i]);
                    QCOMPARE(grid.distance(line[i - 1], line[i]), 1);
                }
            }
        }
    }

    void within_lists_each_near_tile_once_and_nearest_first() {
        for (const Tile centre : grid.tiles()) {
            const auto distance = [&](Tile tile) { return grid.distance(centre, tile); };
            for (const int radius : {0, 1, 2, 3, 4, 1000}) {
                const TileList near = grid.within(centre, radius);
                QCOMPARE(as_set(near).size(), near.size());
                QCOMPARE(std::ssize(near), std::ranges::count_if(grid.tiles(), [&](Tile tile) {
                             return distance(tile) <= radius;
                         }));
                QVERIFY(std::ranges::is_sorted(near, {}, distance));
                QVERIFY(distance(near.back()) <= radius);
            }
        }
    }

    void the_quick_questions_of_nearness_agree_with_the_plain_ones() {
        const Grid large = must(Grid::make(16, 15, grid.layout(), grid.wraps()));
        const auto is_wanted = [](Tile tile) { return tile.value % 3 != 0; };
        for (const Tile centre : large.tiles()) {
            for (const int radius : {0, 1, 3, 6, 9}) {
                TileList wanted;
                std::ranges::copy_if(large.within(centre, radius), std::back_inserter(wanted),
                                     is_wanted);
                QVERIFY(large.within(centre, radius, is_wanted) == wanted);
                QVERIFY(std::ranges::all_of(large.tiles(), [&](Tile tile) {
                    return large.are_within(centre, tile, radius) ==
                           (large.distance(centre, tile) <= radius);
                }));
            }
        }
    }

    void each_position_of_the_rings_stands_for_one_step() {
        const Grid open = must(Grid::make(40, 40, grid.layout()));
        const Tile middle = open.at(20, 20);
        for (const int radius : {0, 2, 3, 5, 18}) {
            for (const Tile centre : grid.tiles()) {
                TileList expected;
                for (const Tile tile : open.within(middle, radius)) {
                    expected.push_back(grid.at(grid.axial(centre) + open.offset(middle, tile)));
                }
                QVERIFY(grid.rings(centre, radius) == expected);
            }
        }
    }

    void on_open_ground_sight_is_a_disc() {
        for (const Tile from : grid.tiles()) {
            const TileList seen = tiles_in_sight(grid, from, 3, 0, [](Tile) { return 0; });
            QVERIFY(as_set(seen) == as_set(grid.within(from, 3)));
        }
    }

    void a_hill_hides_what_is_lower_behind_it() {
        const Tile from = grid.at(grid.wraps() ? 7 : 3, 3);
        const Tile hill = grid.neighbour(from, Side{0});
        const Tile behind = grid.neighbour(hill, Side{0});
        const auto hidden = [&](int eye, int height_behind) {
            const auto height = [&](Tile t) {
                return t == hill ? 1 : t == behind ? height_behind : 0;
            };
            std::set<Tile> rest = as_set(grid.within(from, 2));
            for (const Tile tile : tiles_in_sight(grid, from, 2, eye, height)) rest.erase(tile);
            return rest;
        };
        QVERIFY(hidden(0, 0) == std::set{behind});
        QVERIFY(hidden(1, 0).empty());
        QVERIFY(hidden(0, 3).empty());
    }

    void a_search_finds_the_cheapest_paths() {
        Dice dice(1, "paths");
        Layer<int> entry_costs(grid.size());
        for (const Tile tile : grid.tiles()) entry_costs.set(tile, dice.between(1, 9));
        const Tile start = grid.at(0, 2);
        const Layer<int> cheapest = costs_from(grid, start, entry_costs);

        PathSearch search(grid, start);
        std::size_t reached = 0;
        for (Tile tile = search.next(); tile; tile = search.next(), ++reached) {
            int walked = 0;
            for (const Tile step : search.path_to(tile)) walked += entry_costs[step];
            QCOMPARE(search.cost(tile), cheapest[tile]);
            QCOMPARE(walked, cheapest[tile]);
            search.expand(tile,
                          [&](Tile, Side, Tile to, int cost) { return cost + entry_costs[to]; });
        }
        QCOMPARE(reached, grid.size());
    }

    void searches_inside_and_after_others_start_afresh() {
        const auto flood = [](const Grid& on, Tile start, auto at_each_tile) {
            PathSearch search(on, start);
            std::size_t right = 0;
            while (const Tile tile = search.next()) {
                at_each_tile();
                right += search.cost(tile) == on.distance(start, tile) ? 1 : 0;
                search.expand(tile, [](Tile, Side, Tile, int cost) { return cost + 1; });
            }
            return right == on.size();
        };
        const Grid large = must(Grid::make(90, 80, grid.layout(), grid.wraps()));
        QVERIFY(flood(grid, Tile(3), [&] { QVERIFY(flood(grid, Tile(40), [] {})); }));
        QVERIFY(flood(large, large.at(40, 40), [] {}));
        QVERIFY(flood(grid, Tile(9), [] {}));
    }

    void a_copied_layer_shares_until_it_differs() {
        const Layer<int> original(grid.size(), 4);
        Layer<int> copy = original;
        copy.set(Tile(3), 4);
        QVERIFY(copy.shares_with(original));
        copy.set(Tile(3), 5);
        QCOMPARE(original[Tile(3)], 4);
    }
};

}  // namespace

HEXMARCH_SUITE(GridTest);
#include "grid_test.moc"
