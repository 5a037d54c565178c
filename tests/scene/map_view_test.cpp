#include "editor/scene/map_view.h"

#include <QLabel>
#include <QProcess>
#include <QQuickItem>
#include <QQuickWindow>
#include <QSignalSpy>

#include "tests/scene/worlds.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

bool is_green(QColor color) {
    return color.green() > color.red() + 20 && color.green() > color.blue() + 40;
}
bool is_blue(QColor color) {
    return color.blue() > color.red() + 60;
}
bool is_grey(QColor color) {
    return std::abs(color.red() - color.green()) < 6 && std::abs(color.blue() - color.green()) < 6;
}
bool near(QPoint a, QPoint b) {
    return (a - b).manhattanLength() <= 4;
}

class MapViewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MapView> map_;

    QWindow* window() { return map_->mapWindow(); }

    void show(const Board& board) {
        map_->setState(board.state);
        map_->showWholeMap();
    }
    QColor at(const QImage& image, Tile tile) {
        return image.pixelColor(map_->positionOf(tile) * map_->devicePixelRatio());
    }
    void wheel(QPoint at, int notches, Qt::KeyboardModifiers modifiers = {}) {
        QWheelEvent event(at, at, {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(window(), &event);
    }
    static MapPointer last(const QSignalSpy& spy) { return spy.last().first().value<MapPointer>(); }

    /// Lets all pending frames be drawn, and counts them.
    int frames_until_quiet() {
        const QSignalSpy frames(qobject_cast<QQuickWindow*>(window()),
                                &QQuickWindow::afterRendering);
        for (qsizetype seen = -1; seen != frames.size() && frames.size() < 100;) {
            seen = frames.size();
            QTest::qWait(400);
        }
        return int(frames.size());
    }

private slots:
    void initTestCase() {
        map_ = std::make_unique<MapView>();
        map_->resize(640, 480);
        map_->show();
        QVERIFY(QTest::qWaitForWindowExposed(map_.get()));
    }
    void cleanupTestCase() { map_.reset(); }

    void without_a_game_it_is_empty_and_takes_any_input() {
        QSignalSpy pressed(map_.get(), &MapView::pressed);
        QTest::mouseClick(window(), Qt::LeftButton, {}, {50, 50});
        QVERIFY(!last(pressed).tile);
        wheel({50, 50}, 1);
        map_->centreOn(Tile(3));
        map_->setSelectedTile(Tile(3));
        QVERIFY(map_->grabMap().pixelColor(320, 240).value() < 40);
        map_->setSelectedTile({});
    }

    void each_layout_is_drawn_and_picked_where_it_says() {
        for (const Layout layout : all_layouts) {
            const Board board({"~~~ggg", "~~~ggg", "~~~ghg", "xx~ggg"}, layout);
            show(board);
            const QImage image = map_->grabMap();
            QVERIFY(is_blue(at(image, board.at(1, 1))));
            QVERIFY(is_green(at(image, board.at(4, 1))));
            QVERIFY(at(image, board.at(0, 3)).value() < 70);

            QSignalSpy pressed(map_.get(), &MapView::pressed);
            for (const Tile tile : board.state.grid().tiles()) {
                QTest::mouseClick(window(), Qt::LeftButton, {}, map_->positionOf(tile));
                QCOMPARE(last(pressed).tile.value, tile.value);
            }
            const Tile middle = board.at(4, 1);
            for (const Side side : all_sides) {
                const QPoint next = map_->positionOf(board.state.grid().neighbour(middle, side));
                QTest::mouseClick(window(), Qt::LeftButton, {},
                                  (map_->positionOf(middle) * 7 + next * 3) / 10);
                QVERIFY(last(pressed).tile == middle && last(pressed).side == side);
            }
        }
    }

    void a_stroke_is_pressed_dragged_and_released() {
        const Board board = Board::meadow(6, 4);
        show(board);
        QSignalSpy hovered(map_.get(), &MapView::hovered);
        QSignalSpy dragged(map_.get(), &MapView::dragged);
        QSignalSpy released(map_.get(), &MapView::released);
        QTest::mouseMove(window(), map_->positionOf(board.at(1, 1)));
        QVERIFY(last(hovered).tile == board.at(1, 1));
        QTest::mousePress(window(), Qt::LeftButton, {}, map_->positionOf(board.at(1, 1)));
        QTest::mouseMove(window(), map_->positionOf(board.at(3, 2)));
        QVERIFY(last(dragged).tile == board.at(3, 2));
        QTest::mouseRelease(window(), Qt::LeftButton, Qt::ShiftModifier, {3, 3});
        QVERIFY(!last(released).tile && last(released).modifiers == Qt::ShiftModifier);

        QSignalSpy pressed(map_.get(), &MapView::pressed);
        QSignalSpy twice(map_.get(), &MapView::doubleClicked);
        QTest::mouseDClick(window(), Qt::LeftButton, {}, map_->positionOf(board.at(2, 2)));
        QCOMPARE(pressed.size(), 2);
        QVERIFY(twice.size() == 1 && last(twice).tile == board.at(2, 2));
    }

    void the_camera_pans_zooms_and_tilts() {
        const Board board = Board::meadow(40, 30);
        show(board);
        map_->centreOn(board.at(20, 15));
        const Tile tile = board.at(22, 13);
        const QPoint start = map_->positionOf(tile);
        const auto spacing = [&](int x, int y) {
            return map_->positionOf(board.at(x, y)) - map_->positionOf(tile);
        };

        const int before = spacing(23, 13).x();
        wheel(start, 2);
        QVERIFY(near(map_->positionOf(tile), start));
        QVERIFY(spacing(23, 13).x() > before * 1.4);

        QSignalSpy clicked(map_.get(), &MapView::rightClicked);
        const QPoint end = start + QPoint(-150, 90);
        QTest::mousePress(window(), Qt::RightButton, {}, start);
        QTest::mouseMove(window(), end);
        QTest::mouseRelease(window(), Qt::RightButton, {}, end);
        QVERIFY(near(map_->positionOf(tile), end));
        QVERIFY(clicked.isEmpty());
        QTest::mouseClick(window(), Qt::RightButton, {}, end);
        QVERIFY(last(clicked).tile == tile);

        QTest::keyClick(window(), Qt::Key_Left);
        QVERIFY(map_->positionOf(tile).x() > end.x() + 30);
        const int upright = spacing(22, 15).y();
        wheel(end, 3, Qt::ShiftModifier);
        QVERIFY(spacing(22, 15).y() < upright - 10);
        for (int i = 0; i < 3; ++i) QTest::keyClick(window(), Qt::Key_PageDown);
        QVERIFY(std::abs(spacing(22, 15).y() - upright) <= 1);
    }

    void the_minimap_moves_the_camera_and_paints_nothing() {
        const Board board = Board::meadow(41, 31);
        show(board);
        map_->centreOn(board.at(3, 3));
        map_->grabMap();
        const auto* minimap = window()->findChild<QQuickItem*>("minimap");
        QSignalSpy pressed(map_.get(), &MapView::pressed);
        QTest::mouseClick(window(), Qt::LeftButton, {},
                          minimap->mapToScene(minimap->boundingRect().center()).toPoint());
        QVERIFY(pressed.isEmpty());
        QVERIFY((map_->positionOf(board.at(20, 15)) - QPoint(320, 240)).manhattanLength() < 100);
    }

    void a_wrapped_map_goes_on_past_its_seam() {
        const Board board(std::vector(8, std::string(26, 'g') + "~~~~"), Layout::odd_r, true);
        show(board);
        map_->centreOn(board.at(0, 4));
        QVERIFY(map_->positionOf(board.at(28, 4)).x() < map_->positionOf(board.at(0, 4)).x());
        QVERIFY(is_blue(at(map_->grabMap(), board.at(28, 4))));
        QSignalSpy pressed(map_.get(), &MapView::pressed);
        QTest::mouseClick(window(), Qt::LeftButton, {}, map_->positionOf(board.at(28, 4)));
        QVERIFY(last(pressed).tile == board.at(28, 4));
    }

    void land_seen_before_is_drawn_again_after_any_journey() {
        const Board board(std::vector(30, std::string(30, 'g')), Layout::odd_r, true);
        show(board);
        map_->centreOn(board.at(1, 8));
        const QImage first = map_->grabMap();
        for (const Tile tile : {board.at(28, 8), board.at(15, 22), board.at(29, 9)}) {
            map_->centreOn(tile);
            QVERIFY(is_green(at(map_->grabMap(), tile)));
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        map_->showWholeMap();
        QVERIFY(is_green(at(map_->grabMap(), board.at(15, 15))));
        map_->centreOn(board.at(1, 8));
        QCOMPARE(map_->grabMap(), first);
    }

    void an_edit_shows_and_undoing_it_gives_the_same_pixels() {
        const Board board = Board::meadow(6, 4);
        Board edited = board;
        show(board);
        const QImage before = map_->grabMap();
        edited.state.map.terrain.set(board.at(2, 1), board.id<TerrainId>("lake"));
        edited.city(edited.player("rome"), 4, 2);
        edited.unit("brute", barbarians, 0, 2);
        map_->setState(edited.state);
        const QImage after = map_->grabMap();
        QVERIFY(is_blue(at(after, board.at(2, 1))));
        for (const Tile tile : {board.at(4, 2), board.at(0, 2)})
            QVERIFY(at(after, tile) != at(before, tile));
        map_->setState(board.state);
        QCOMPARE(map_->grabMap(), before);
    }

    void marks_come_and_go() {
        const Board board = Board::meadow(6, 4);
        show(board);
        const QImage plain = map_->grabMap();
        map_->setCursorTiles({board.at(4, 3), Tile(999)}, true);
        map_->setSelectedTile(board.at(5, 0));
        map_->setArrows({{{board.at(0, 1), board.at(1, 1), board.at(2, 1)}, board.at(3, 1), "Raid"},
                         {{Tile(999)}, {}, "Lost"},
                         {}});
        const QImage marked = map_->grabMap();
        QVERIFY(at(marked, board.at(4, 3)).red() > 200);
        QVERIFY(at(marked, board.at(5, 0)).red() > at(plain, board.at(5, 0)).red() + 10);
        QCOMPARE(at(marked, board.at(1, 1)), QColor(Qt::white));
        map_->setCursorTiles({});
        map_->setSelectedTile({});
        map_->setArrows({});
        QCOMPARE(map_->grabMap(), plain);
    }

    void each_highlight_marks_its_own_tiles() {
        const Board board = Board::meadow(7, 3);
        show(board);
        const QImage plain = map_->grabMap();
        QList<QImage> seen{plain};
        for (int style = 0; style <= int(Highlight::target); ++style) {
            map_->setHighlight(Highlight(style), {board.at(1, 1), board.at(2, 1), Tile(999)});
            const QImage marked = map_->grabMap();
            QVERIFY(!seen.contains(marked));
            QCOMPARE(at(marked, board.at(4, 1)), at(plain, board.at(4, 1)));
            seen << marked;
            map_->setHighlight(Highlight(style), {});
        }
        QCOMPARE(map_->grabMap(), plain);
    }

    void a_tracing_covers_the_map_the_right_way_up() {
        const Board board = Board::meadow(6, 4);
        show(board);
        const QImage plain = map_->grabMap();
        QImage picture(40, 40, QImage::Format_RGB32);
        picture.fill(Qt::blue);
        for (int i = 0; i < 20 * 20; ++i) picture.setPixelColor(i % 20, i / 20, Qt::red);
        map_->setTracing(picture, 1);
        const QImage traced = map_->grabMap();
        QCOMPARE(at(traced, board.at(1, 0)), QColor(Qt::red));
        QCOMPARE(at(traced, board.at(1, 3)), QColor(Qt::blue));
        QCOMPARE(at(traced, board.at(4, 0)), QColor(Qt::blue));
        map_->setTracing(picture, 0.5);
        QVERIFY(at(map_->grabMap(), board.at(1, 0)).green() > 40);
        map_->setTracing({}, 0.5);
        QCOMPARE(map_->grabMap(), plain);
    }

    void what_play_lays_over_the_map_comes_and_goes() {
        Board board = Board::meadow(6, 4);
        const PlayerId rome = board.player("rome");
        const CityId city = board.city(rome, 4, 2);
        const UnitId unit = board.unit("warrior", rome, 1, 1);
        show(board);
        map_->setLayerVisible(MapLayer::yields, true);
        const QImage plain = map_->grabMap();
        QImage before = plain;
        const auto changed = [&] {
            return std::exchange(before, map_->grabMap()) != map_->grabMap();
        };
        map_->setSelectedUnit(unit);
        QVERIFY(changed());
        map_->setNotes({{board.at(3, 3), NoteIcon::price, "<b>50"}, {Tile(999), NoteIcon::site}});
        QVERIFY(changed());
        map_->setYields(std::vector(24, Yields{.gold = 3}));
        QVERIFY(changed());
        map_->setCityTurns({{city, 4, 7}});
        QVERIFY(changed());
        Arrow walk{.path = {board.at(1, 1), board.at(2, 1)}};
        map_->setArrows({walk});
        QVERIFY(changed());
        walk.stops = {board.at(2, 1)};
        map_->setArrows({walk});
        QVERIFY(changed());

        QSignalSpy pressed(map_.get(), &MapView::pressed);
        const QPoint foot = map_->positionOf(board.at(4, 2));
        const int radius = (foot - map_->positionOf(board.at(3, 2))).x() * 100 / 173;
        QTest::mouseClick(window(), Qt::LeftButton, {}, foot - QPoint(0, 9 + radius * 6 / 10));
        QVERIFY(last(pressed).banner == board.at(4, 2));
        QTest::mouseClick(window(), Qt::LeftButton, {}, foot);
        QVERIFY(!last(pressed).banner);

        map_->setSelectedUnit({});
        map_->setNotes({});
        map_->setYields({});
        map_->setCityTurns({});
        map_->setArrows({});
        QCOMPARE(map_->grabMap(), plain);
        map_->setLayerVisible(MapLayer::yields, false);
    }

    void from_afar_the_view_is_strategic() {
        const Board board(std::vector(40, std::string(30, 'g') + std::string(30, 'h')));
        const auto same_either_way = [&] {
            map_->setStrategicView(true);
            const QColor flat = at(map_->grabMap(), board.at(40, 20));
            map_->setStrategicView(false);
            return at(map_->grabMap(), board.at(40, 20)) == flat;
        };
        show(board);
        QVERIFY(same_either_way());
        map_->centreOn(board.at(40, 20));
        QVERIFY(!same_either_way());
    }

    void a_heat_map_colours_exactly_its_tiles() {
        for (const Layout layout : all_layouts) {
            const Board board(std::vector(4, std::string(6, 'g')), layout);
            show(board);
            HeatMap heat{"<b>Loot", std::vector(24, 0)};
            for (const Tile tile : {board.at(1, 1), board.at(4, 0), board.at(5, 3)})
                heat.values[tile.index()] = 90;
            heat.values[board.at(2, 2).index()] = 5;
            map_->setHeatMap(heat);
            const QImage image = map_->grabMap();
            for (const Tile tile : board.state.grid().tiles()) {
                if (map_->positionOf(tile).x() < 290 && map_->positionOf(tile).y() > 360)
                    continue;  // The legend.
                QCOMPARE(is_grey(at(image, tile)), heat.values[tile.index()] == 0);
            }
            QVERIFY(qGray(at(image, board.at(1, 1)).rgb()) >
                    qGray(at(image, board.at(2, 2)).rgb()) + 80);
            map_->setHeatMap(HeatMap{"Of another map", {1, 2, 3}});
            QVERIFY(is_green(at(map_->grabMap(), board.at(1, 1))));
            map_->setHeatMap({});
        }
    }

    void fog_has_three_depths() {
        const Board board = Board::meadow(9, 3);
        show(board);
        std::vector<std::uint8_t> fog;
        for (const Tile tile : board.state.grid().tiles()) fog.push_back(tile.value % 9 / 3);
        map_->setFog(fog);
        const QImage image = map_->grabMap();
        map_->setFog({});
        const auto light = [&](int x) { return at(image, board.at(x, 1)).green(); };
        QVERIFY(light(1) + 20 < light(4) && light(4) + 40 < light(7));
    }

    void each_layer_changes_the_picture() {
        Board board = Board::meadow(6, 4);
        board.state.map.resource.set(board.at(1, 1), board.id<ResourceId>("wheat"));
        board.state.players[board.player("rome")].start = board.at(3, 2);
        board.state.labels.push_back({board.at(2, 3), "The <b>Downs"});
        show(board);
        const QImage usual = map_->grabMap();
        for (const auto& [layer, shown] : {std::pair(MapLayer::grid, true),
                                           {MapLayer::resources, true},
                                           {MapLayer::starts, true},
                                           {MapLayer::labels, true},
                                           {MapLayer::yields, false},
                                           {MapLayer::coordinates, false}}) {
            map_->setLayerVisible(layer, !shown);
            QVERIFY(map_->grabMap() != usual);
            map_->setLayerVisible(layer, shown);
        }
        QCOMPARE(map_->grabMap(), usual);
    }

    void every_corner_case_is_drawn_at_every_zoom() {
        show(jumble(20, 12, Layout::even_q, true, 3));
        for (const bool strategic : {true, false}) {
            map_->setStrategicView(strategic);
            map_->centreOn(Tile(130));
            for (int step = 0; step < 3; ++step, map_->zoomBy(0.42)) {
                const QImage image = map_->grabMap().scaled(16, 12);
                QSet<QRgb> colors;
                for (int i = 0; i < 16 * 12; ++i) colors << image.pixel(i % 16, i / 16);
                QVERIFY(colors.size() > 15);
            }
        }
    }

    void the_poster_shows_the_whole_map_in_pieces_that_meet() {
        const Board board(std::vector(3, std::string(20, '~') + std::string(38, 'g')));
        show(board);
        map_->zoomBy(4);
        map_->setGridVisible(false);
        std::vector<double> told;
        const Result<std::string> png = map_->renderPng([&](double done) {
            told.push_back(done);
            return true;
        });
        map_->setGridVisible(true);
        QVERIFY(png && told.size() == 3 && std::ranges::is_sorted(told));
        const QImage poster = QImage::fromData(QByteArray::fromStdString(*png));
        QVERIFY(poster.width() > 4096);
        const auto middle = [&](int x) { return poster.pixelColor(x, poster.height() / 2); };
        QVERIFY(is_blue(middle(poster.width() / 5)));
        for (int x = poster.width() * 2 / 5; x < poster.width() * 19 / 20; ++x)
            QVERIFY(is_green(middle(x)) && std::abs(middle(x).green() - middle(x - 1).green()) < 9);

        const auto given_up = map_->renderPng([](double) { return false; });
        QVERIFY(given_up && given_up->empty());
    }

    void an_idle_map_draws_no_frames() {
        Board board = Board::meadow(6, 4);
        const UnitId unit = board.unit("brute", barbarians, 1, 1);
        show(board);
        wheel({300, 200}, 1);
        board.state.units[unit].at = board.at(2, 1);
        map_->setState(board.state);
        QVERIFY(frames_until_quiet() > 1);
        QCOMPARE(frames_until_quiet(), 0);

        // The window says all this again each time the pointer moves.
        map_->setState(board.state);
        map_->setCursorTiles({});
        map_->setSelectedTile({});
        map_->setFog({});
        map_->setHeatMap({});
        map_->setArrows({});
        QCOMPARE(frames_until_quiet(), 0);

        map_->setAnimationTime({});
        board.state.units[unit].at = board.at(3, 1);
        map_->setState(board.state);
        QCOMPARE(frames_until_quiet(), 1);
    }

    void without_a_renderer_it_says_so() {
        if (QGuiApplication::platformName() == "offscreen") {
            show(Board::meadow(3, 3));
            QVERIFY(map_->findChild<QLabel*>()->text().contains("no usable 3D renderer"));
            QVERIFY(!map_->grabMap().isNull());
            QVERIFY(!map_->renderPng([](double) { return true; }));
            return;
        }
        QVERIFY(!map_->findChild<QLabel*>());
        QCOMPARE(QProcess::execute(
                     QCoreApplication::applicationFilePath(),
                     {"-platform", "offscreen", "scene/map_view", QTest::currentTestFunction()}),
                 0);
    }
};

}  // namespace

HEXMARCH_SUITE(MapViewTest);
#include "map_view_test.moc"
