#include "editor/map/map_view.h"

#include <QAbstractEventDispatcher>
#include <QLabel>
#include <QProcess>
#include <QQuickItem>
#include <QQuickView>
#include <QQuickWindow>

#include "editor/map/scene.h"
#include "tests/editor/map/shown_map.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

bool near(QPoint a, QPoint b) {
    return (a - b).manhattanLength() <= 4;
}

class MapViewTest : public ShownMap {
    Q_OBJECT

    void wheel(QPoint at, int notches, Qt::KeyboardModifiers modifiers = {}) {
        QWheelEvent event(at, at, {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(window(), &event);
    }

    /// Lets all pending frames be drawn, and counts them.
    int frames_until_quiet() {
        auto* view = qobject_cast<QQuickView*>(window());
        const auto* drawn = view->rootObject()->property("scene").value<scene::Scene*>();
        const QSignalSpy frames(view, &QQuickWindow::afterAnimating);
        const bool quiet = eventually([&] {
            QGuiApplication::sync();
            // A window that has asked for a frame has a timer running until it gets it.
            const bool asked =
                !QAbstractEventDispatcher::instance()->registeredTimers(view).empty();
            return frames.size() >= 500 || (drawn->atRest() && !asked);
        });
        return quiet ? int(frames.size()) : -1;
    }

private slots:
    void initTestCase() { open(); }
    void cleanupTestCase() { map_.reset(); }

    void without_a_game_it_is_empty_and_takes_any_input() {
        QSignalSpy pressed(map_.get(), &MapView::pressed);
        QTest::mouseClick(window(), Qt::LeftButton, {}, {50, 50});
        QVERIFY(!last(pressed).tile);
        wheel({50, 50}, 1);
        map_->centreOn(Tile(3));
        change(&MapContent::selected_tile, Tile(3));
        QVERIFY(map_->grabMap().pixelColor(320, 240).value() < 40);
        change(&MapContent::selected_tile, {});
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

    void the_camera_keys_work_while_the_outer_window_has_the_keyboard() {
        const Board board = Board::meadow(30, 20);
        show(board);
        const QPoint whole = map_->positionOf(board.at(2, 2));
        wheel({300, 200}, 3);
        QVERIFY(frames_until_quiet() > 0 && map_->positionOf(board.at(2, 2)) != whole);
        QTest::keyClick(map_->focusProxy(), Qt::Key_Home);
        VERIFY_SOON(map_->positionOf(board.at(2, 2)) == whole);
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
        showState(edited.state);
        const QImage after = map_->grabMap();
        QVERIFY(is_blue(at(after, board.at(2, 1))));
        for (const Tile tile : {board.at(4, 2), board.at(0, 2)})
            QVERIFY(at(after, tile) != at(before, tile));
        showState(board.state);
        QCOMPARE(map_->grabMap(), before);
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
        map_->setLayerVisible(MapLayer::grid, false);
        std::vector<double> told;
        const Result<std::string> png = map_->renderPng([&](double done) {
            told.push_back(done);
            return true;
        });
        map_->setLayerVisible(MapLayer::grid, true);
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
        showState(board.state);
        QVERIFY(frames_until_quiet() > 1);
        QCOMPARE(frames_until_quiet(), 0);

        // The window says all this again each time the pointer moves.
        map_->showContent(map_->content());
        showState(board.state);
        QCOMPARE(frames_until_quiet(), 0);

        map_->setAnimationTime({});
        board.state.units[unit].at = board.at(3, 1);
        showState(board.state);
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
        QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath(),
                                   {"-platform", "offscreen", "editor/map/map_view",
                                    QTest::currentTestFunction()}),
                 0);
    }
};

}  // namespace

HEXMARCH_SUITE(MapViewTest);

#include "map_view_test.moc"
