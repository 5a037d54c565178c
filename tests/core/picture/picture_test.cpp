#include <png.h>

#include "core/model/naming.h"
#include "core/picture/map_picture.h"
#include "core/picture/png.h"
#include "core/picture/png_writer.h"
#include "core/picture/raster_picture.h"
#include "core/picture/sheet.h"
#include "core/rules/color.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::picture;
using namespace hexmarch::test;

namespace {

/// A grey PNG written by libpng alone. With no rows it is only a header and the start of the data.
std::string grey_png(int width, int height, int depth, std::vector<png_byte> row = {}) {
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp to, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(to))->append(data, data + size);
    };
    png_set_write_fn(png, &bytes, append, nullptr);
    png_set_IHDR(png, info, width, height, depth, PNG_COLOR_TYPE_GRAY, 0, 0, 0);
    png_write_info(png, info);
    if (row.empty()) {
        bytes += std::string("\0\0\0\1IDAT", 8);
    } else {
        for (int y = 0; y < height; ++y) png_write_row(png, row.data());
        png_write_end(png, info);
    }
    png_destroy_write_struct(&png, &info);
    return bytes;
}

/// The colour `share` of the way from one tile's centre to another's.
Color color_at(const Board& board, Tile from, Tile to = {}, double share = 0) {
    constexpr int width = 300;
    const Point a = board.state.grid().centre(from);
    const Point b = board.state.grid().centre(to ? to : from);
    const Point pixel = MapFrame(board.state.grid(), width)
                            .to_pixel({std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share)});
    return must(draw_map(board.state, width))
        .at(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
}

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void each_tile_has_its_terrains_colour_in_every_layout() {
        for (const Layout layout : all_layouts) {
            const Board board({"g~d", "sxp"}, layout);
            for (const Tile tile : board.state.grid().tiles()) {
                const TerrainId terrain = board.state.map.terrain[tile];
                QCOMPARE(color_at(board, tile),
                         terrain ? *parse_color(board.rules()[terrain].color) : backdrop);
            }
        }
    }

    void everything_on_the_map_shows() {
        Board board = Board::meadow(5, 3);
        const PlayerId rome = board.player("rome");
        Map& map = board.state.map;
        const Tile tile = board.at(1, 1);
        const std::vector<std::function<void()>> changes{
            [&] { map.relief.set(tile, Relief::hill); },
            [&] { map.relief.set(board.at(0, 0), Relief::mountain); },
            [&] { map.feature.set(tile, board.id<FeatureId>("forest")); },
            [&] { map.resource.set(tile, board.id<ResourceId>("deer")); },
            [&] { board.improve("farm", 2, 1); },
            [&] { board.improve("road", 2, 1); },
            [&] { map.owner.set(tile, rome); },
            [&] { board.unit("warrior", rome, 1, 1); },
            [&] { board.camp(0, 2); },
            [&] { board.state.players[rome].start = board.at(4, 0); }};
        for (const auto& change : changes) {
            const Picture before = must(draw_map(board.state, 200));
            change();
            QVERIFY(must(draw_map(board.state, 200)) != before);
        }
        board.city(rome, 3, 1);
        QCOMPARE(color_at(board, board.at(3, 1)), color_of(board.state, rome));
    }

    void natural_wonders_and_ruins_look_like_nothing_else() {
        Board board = Board::meadow(5, 3);
        const Color grass = color_at(board, board.at(1, 1));
        board.state.map.feature.set(board.at(1, 1), board.id<FeatureId>("uluru"));
        QCOMPARE(color_at(board, board.at(1, 1)), 0xffd54aU);
        board.improve("farm", 3, 1);
        QCOMPARE(color_at(board, board.at(3, 1)), grass);
        board.improve("ruins", 3, 1);
        QCOMPARE(color_at(board, board.at(3, 1)), 0xf6f3eaU);
    }

    void a_river_runs_along_its_edge() {
        Board board = Board::meadow(4, 3);
        const Color grass = color_at(board, board.at(1, 1));
        board.state.map.set_river({board.at(1, 1), Side{0}}, Flow::clockwise);
        QVERIFY(color_at(board, board.at(1, 1), board.at(2, 1), 0.5) != grass);
        QCOMPARE(color_at(board, board.at(1, 1), board.at(0, 1), 0.5), grass);
    }

    void pictures_keep_to_their_limits() {
        const Board tall = Board::meadow(2, 400);
        VERIFY_REFUSED(draw_map(tall.state, 1000), "the limit is 16384 pixels a side");
        VERIFY_REFUSED(draw_map(tall.state, 0), "shows nothing");
        VERIFY_REFUSED(draw_map(Board::meadow(4, 4).state, 16'000), "the limit is 67108864");
        const Picture small = thumbnail(Board::meadow(10, 40).state, 200, 100);
        QVERIFY(small.width < 50 && small.height > 90 && small.height <= 100);
    }

    void relief_is_blue_only_below_the_sea() {
        const Picture picture = draw_raster({2, 1, false, {-1, 1}}, Palette::relief, 3);
        QCOMPARE(picture.width, 6);
        const auto blue = [](Color color) { return (color & 0xff) > (color >> 8 & 0xff); };
        QVERIFY(blue(picture.at(2, 2)) && !blue(picture.at(3, 2)));
    }

    void a_sheet_holds_every_picture_and_caption() {
        std::vector<Captioned> entries;
        for (const Color color : {1, 2, 3, 4, 5}) {
            entries.push_back({Picture::filled(60, 40, color), {"seed 1"}});
        }
        const Picture sheet = must(contact_sheet(entries));
        for (const Color color : {1, 2, 3, 4, 5}) {
            QCOMPARE(std::ranges::count(sheet.pixels, color), 60 * 40);
        }
        entries.back().caption = {"seed 2"};
        QVERIFY(must(contact_sheet(entries)) != sheet);
    }

    void brightness_is_read_from_rgb_and_from_8_and_16_bits() {
        const Raster rgb =
            must(decode_brightness(must(encode_png({3, 1, {0, 0x333333, 0xffffff}}))));
        QVERIFY(rgb.values == std::vector({0.F, 0.2F, 1.F}));
        QVERIFY(must(decode_brightness(grey_png(3, 1, 8, {0, 0x33, 0xff}))) == rgb);
        const Raster deep = must(decode_brightness(grey_png(2, 2, 16, {0, 1, 0x80, 0})));
        QCOMPARE(deep.at(0, 1), 1.F / 0xffff);
        QCOMPARE(deep.at(1, 1), 32768.F / 0xffff);
    }

    void a_png_is_written_only_from_the_rows_that_it_promised() {
        const auto written = [](int width, int rows, std::size_t row_size) {
            picture::PngWriter writer(width, 2);
            for (int i = 0; i < rows; ++i) writer.add_row(std::vector<std::uint8_t>(row_size, 255));
            return writer.finish();
        };
        QVERIFY(picture::decode_brightness(written(3, 2, 9).value()));
        QVERIFY(!written(3, 1, 9) && !written(3, 3, 9) && !written(3, 2, 8) && !written(0, 2, 0));
    }

    void a_bad_png_is_refused_with_the_cause() {
        VERIFY_REFUSED(decode_brightness("GIF89a"), "not a PNG");
        VERIFY_REFUSED(decode_brightness(grey_png(900'000, 900'000, 8)),
                       "900000x900000; the limit is 16384");
        VERIFY_REFUSED(decode_brightness(grey_png(16'000, 16'000, 8)), "256000000 pixels");
        const std::string whole = grey_png(3, 9, 8, {1, 2, 3});
        for (std::size_t size = 8; size < whole.size() - 16; ++size) {
            VERIFY_REFUSED(decode_brightness(whole.substr(0, size)), "the PNG is damaged");
        }
        VERIFY_REFUSED(load_brightness("CMakeLists.txt"), "CMakeLists.txt: this is not a PNG");
    }
};

}  // namespace

HEXMARCH_SUITE(PictureTest);
#include "picture_test.moc"
