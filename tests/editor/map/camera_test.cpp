#include "editor/map/camera.h"

#include <rapidcheck.h>

#include "editor/map/patch.h"
#include "tests/editor/map/worlds.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::scene;
using namespace hexmarch::test;

namespace {

Landscape landscape_of(const Board& board) {
    Landscape land;
    land.update(board.state, {});
    return land;
}

Tile tile_at(const Landscape& land, Vec3 position) {
    return land.grid().at(land.grid().coord_at({position.x(), position.z()}));
}

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void a_pick_is_on_the_ground_and_under_the_pointer() {
        for (const Layout layout : all_layouts) {
            const Landscape land = landscape_of(jumble(12, 12, layout, true, 1));
            QVERIFY(rc::check([&] {
                const Camera camera{.target = {float(*rc::gen::inRange(0, 20)), 9},
                                    .scale = float(*rc::gen::inRange(30, 170)),
                                    .tilt = float(*rc::gen::inRange(0, 61))};
                const QPointF pixel(*rc::gen::inRange(0, 800), *rc::gen::inRange(0, 600));
                const Vec3 hit = pick(land, camera, pixel);
                RC_ASSERT(QLineF(camera.project(hit), pixel).length() < 0.5);
                // It is the crossing itself: not over the ground, while a little nearer is.
                RC_ASSERT(hit.y() <= height_at(land, flattened(hit)));
                const float nearer = hit.y() + 0.002F;
                RC_ASSERT(nearer > height_at(land, camera.place_at(pixel, nearer)));
            }));
        }
    }

    void a_summit_is_picked_and_not_the_tile_behind_it() {
        const Board board({"ggggg", "ggggg", "gg^gg", "ggggg"});
        const Landscape land = landscape_of(board);
        const Vec2 centre = land.centre(board.at(2, 2));
        const Camera camera{.target = centre, .scale = 80, .tilt = 60};
        const QPointF pixel = camera.project(lifted(centre, height_at(land, centre) - 0.05F));
        QVERIFY(tile_at(land, lifted(camera.place_at(pixel), 0)) != board.at(2, 2));
        QVERIFY(tile_at(land, pick(land, camera, pixel)) == board.at(2, 2));
    }

    void no_ground_is_higher_than_picking_looks() {
        const Board board(std::vector(12, std::string(12, '^')));
        const Landscape land = landscape_of(board);
        float highest = 0;
        for (const Tile tile : land.grid().tiles()) {
            for (int i = 0; i < 12; ++i) {
                highest = std::max(
                    highest, height_at(land, land.centre(tile) + heading(float(i) / 12) * 0.16F));
            }
        }
        QVERIFY(highest > 1 && highest < highest_ground);
    }

    void the_whole_map_fits_any_shape_of_window() {
        for (const QSize size : {QSize(1, 1), QSize(128, 80), QSize(4, 300), QSize(1024, 3)}) {
            for (const Layout layout : all_layouts) {
                const Grid grid = must(Grid::make(size.width(), size.height(), layout));
                Camera camera{.viewport = {900, 400}};
                camera.fit(grid);
                for (const Tile tile : {Tile(0), Tile(grid.size() - 1)}) {
                    const QPointF at = camera.project(lifted(to_vec(grid.centre(tile)), 0));
                    QVERIFY(QRectF(0, 0, 900, 400).contains(at));
                }
            }
        }
    }

    void the_camera_stops_at_a_rim_and_goes_round_a_seam() {
        Camera camera{.target = {-100, -100}};
        const Grid flat = must(Grid::make(10, 10));
        camera.limit_target(flat);
        QCOMPARE(camera.target, Vec2(bounds_of(flat).topLeft()));

        const Grid round = must(Grid::make(10, 10, Layout::odd_q, true));
        camera.target = {-1, 5};
        camera.limit_target(round);
        QCOMPARE(camera.target, Vec2(14, 5));
    }

    void a_tile_is_drawn_on_every_lap_in_view() {
        const Grid grid = must(Grid::make(10, 4, Layout::odd_r, true));
        const auto copies = copies_in(grid, grid.at(9, 1), QRect(-3, 0, 15, 4));
        QCOMPARE(copies.size(), 2U);
        QVERIFY(copies[0] == Coord(-1, 1) && copies[1] == Coord(9, 1));
        QVERIFY(copies_in(grid, Tile(40), QRect(0, 0, 10, 9)).empty());
    }
};

}  // namespace

HEXMARCH_SUITE(CameraTest);
#include "camera_test.moc"
