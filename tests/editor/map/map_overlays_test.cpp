// What is laid over the land: marks, highlights, heat, fog and layers.

#include <QWindow>

#include "tests/editor/map/shown_map.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

class MapOverlaysTest : public ShownMap {
    Q_OBJECT

private slots:
    void initTestCase() { open(); }
    void cleanupTestCase() { map_.reset(); }

    void marks_come_and_go() {
        const Board board = Board::meadow(6, 4);
        show(board);
        const QImage plain = map_->grabMap();
        change(&MapContent::cursor, {board.at(4, 3), Tile(999)});
        change(&MapContent::refused, true);
        change(&MapContent::selected_tile, board.at(5, 0));
        change(&MapContent::arrows,
               {{{board.at(0, 1), board.at(1, 1), board.at(2, 1)}, board.at(3, 1), "Raid"},
                {{Tile(999)}, {}, "Lost"},
                {}});
        const QImage marked = map_->grabMap();
        QVERIFY(at(marked, board.at(4, 3)).red() > 200);
        QVERIFY(at(marked, board.at(5, 0)).red() > at(plain, board.at(5, 0)).red() + 10);
        QCOMPARE(at(marked, board.at(1, 1)), QColor(Qt::white));
        change(&MapContent::cursor, {});
        change(&MapContent::selected_tile, {});
        change(&MapContent::arrows, {});
        QCOMPARE(map_->grabMap(), plain);
    }

    void each_highlight_marks_its_own_tiles() {
        const Board board = Board::meadow(7, 3);
        show(board);
        const QImage plain = map_->grabMap();
        QList<QImage> seen{plain};
        for (int style = 0; style <= int(Highlight::target); ++style) {
            change(&MapContent::highlights,
                   {{Highlight(style), {board.at(1, 1), board.at(2, 1), Tile(999)}}});
            const QImage marked = map_->grabMap();
            QVERIFY(!seen.contains(marked));
            QCOMPARE(at(marked, board.at(4, 1)), at(plain, board.at(4, 1)));
            seen << marked;
            change(&MapContent::highlights, {});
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
        change(&MapContent::tracing, {picture, 1});
        const QImage traced = map_->grabMap();
        QCOMPARE(at(traced, board.at(1, 0)), QColor(Qt::red));
        QCOMPARE(at(traced, board.at(1, 3)), QColor(Qt::blue));
        QCOMPARE(at(traced, board.at(4, 0)), QColor(Qt::blue));
        change(&MapContent::tracing, {picture, 0.5});
        QVERIFY(at(map_->grabMap(), board.at(1, 0)).green() > 40);
        change(&MapContent::tracing, {{}, 0.5});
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
        change(&MapContent::selected_unit, unit);
        QVERIFY(changed());
        change(&MapContent::notes,
               {{board.at(3, 3), NoteIcon::price, "<b>50"}, {Tile(999), NoteIcon::site}});
        QVERIFY(changed());
        change(&MapContent::yields, sharedPart(std::vector(24, Yields{.gold = 3})));
        QVERIFY(changed());
        change(&MapContent::city_turns, {{city, 4, 7}});
        QVERIFY(changed());
        Arrow walk{.path = {board.at(1, 1), board.at(2, 1)}};
        change(&MapContent::arrows, {walk});
        QVERIFY(changed());
        walk.stops = {board.at(2, 1)};
        change(&MapContent::arrows, {walk});
        QVERIFY(changed());

        QSignalSpy pressed(map_.get(), &MapView::pressed);
        const QPoint foot = map_->positionOf(board.at(4, 2));
        const int radius = (foot - map_->positionOf(board.at(3, 2))).x() * 100 / 173;
        QTest::mouseClick(window(), Qt::LeftButton, {}, foot - QPoint(0, 9 + radius * 6 / 10));
        QVERIFY(last(pressed).banner == board.at(4, 2));
        QTest::mouseClick(window(), Qt::LeftButton, {}, foot);
        QVERIFY(!last(pressed).banner);

        change(&MapContent::selected_unit, {});
        change(&MapContent::notes, {});
        change(&MapContent::yields, {});
        change(&MapContent::city_turns, {});
        change(&MapContent::arrows, {});
        QCOMPARE(map_->grabMap(), plain);
        map_->setLayerVisible(MapLayer::yields, false);
    }

    void a_heat_map_colours_exactly_its_tiles() {
        for (const Layout layout : all_layouts) {
            const Board board(std::vector(4, std::string(6, 'g')), layout);
            show(board);
            HeatMap heat{"<b>Loot", std::vector(24, 0)};
            for (const Tile tile : {board.at(1, 1), board.at(4, 0), board.at(5, 3)})
                heat.values[tile.index()] = 90;
            heat.values[board.at(2, 2).index()] = 5;
            change(&MapContent::heat, sharedPart(heat));
            const QImage image = map_->grabMap();
            for (const Tile tile : board.state.grid().tiles()) {
                if (map_->positionOf(tile).x() < 290 && map_->positionOf(tile).y() > 360)
                    continue;  // The legend.
                QCOMPARE(is_grey(at(image, tile)), heat.values[tile.index()] == 0);
            }
            QVERIFY(qGray(at(image, board.at(1, 1)).rgb()) >
                    qGray(at(image, board.at(2, 2)).rgb()) + 80);
            change(&MapContent::heat, sharedPart(HeatMap{"Of another map", {1, 2, 3}}));
            QVERIFY(is_green(at(map_->grabMap(), board.at(1, 1))));
            change(&MapContent::heat, {});
        }
    }

    void fog_has_three_depths() {
        const Board board = Board::meadow(9, 3);
        show(board);
        std::vector<std::uint8_t> fog;
        for (const Tile tile : board.state.grid().tiles()) fog.push_back(tile.value % 9 / 3);
        change(&MapContent::fog, sharedPart(fog));
        const QImage image = map_->grabMap();
        change(&MapContent::fog, {});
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
};

}  // namespace

HEXMARCH_SUITE(MapOverlaysTest);
#include "map_overlays_test.moc"
