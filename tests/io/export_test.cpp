#include "core/io/export/export.h"

#include "core/base/random.h"
#include "core/model/compare.h"
#include "core/model/land.h"
#include "core/rules/load.h"
#include "tests/io/unciv_samples.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

GameState exported_and_imported(const GameState& state) {
    const Exported exported = must(export_map(state, format_for(state.grid())));
    return must(read_game(exported.bytes, "map", standard_rules())).state;
}

/// Any land, with a lake, above three rows of sea.
GameState any_land(int width, int height, Layout layout, bool wrap) {
    Board board(std::vector(height, std::string(width, '~')), layout, wrap);
    const Ruleset& rules = board.rules();
    Map& map = board.state.map;
    Dice dice(1, "land", width, height);
    const auto any = [&](const auto& roster) {
        using I = typename std::decay_t<decltype(roster)>::id_type;
        return I(dice.below(static_cast<int>(roster.size())));
    };
    for (const Tile tile : map.grid.tiles()) {
        Ground ground{any(rules.terrains),
                      dice.pick(enum_values<Relief>),
                      any(rules.features),
                      any(rules.resources),
                      static_cast<std::uint8_t>(dice.chance(50) ? 9 : 0),
                      any(rules.improvements)};
        while (rules[ground.terrain].water) ground.terrain = any(rules.terrains);
        if (tile == board.at(1, 1)) ground.terrain = board.id<TerrainId>("lake");
        if (map.grid.coord(tile).y >= height - 3) {
            ground.terrain = board.id<TerrainId>(dice.chance(50) ? "coast" : "ocean");
        }
        ground.road = dice.chance(30) ? Road::intact : Road::none;
        map.set_ground(tile, well_formed(rules, ground));
    }
    for (const Tile tile : map.grid.tiles()) {
        const Edge edge{tile, dice.pick(all_sides)};
        if (can_hold_river(board.state, edge)) map.set_river(edge, dice.pick(enum_values<Flow>));
    }
    return board.state;
}

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void export_then_import_keeps_the_land_in_every_layout() {
        for (int kind = 0; kind < 32; ++kind) {
            const int width = 8 + (kind >> 2 & 3);
            const GameState state =
                any_land(width, 10 + (kind >> 4), static_cast<Layout>(kind & 3), width % 2 == 0);
            const Map back = exported_and_imported(state).map;
            const Grid& grid = state.grid();
            QVERIFY(back.grid.layout() == grid.layout() && back.grid.wraps() == grid.wraps());
            QCOMPARE(back.grid.width(), grid.width());
            QVERIFY(back.grid.height() - grid.height() <= (grid.pointy() ? 1 : 0));
            QVERIFY(back.river_edges() == state.map.river_edges());
            for (const Tile tile : grid.tiles()) {
                QVERIFY(back.ground(tile) == state.map.ground(tile));
                QVERIFY(!grid.pointy() || back.rivers[tile] == state.map.rivers[tile]);
            }
        }
    }

    void a_hexagon_stays_one() {
        GameState state = must(read_game(old_unciv_map, "map", standard_rules())).state;
        state.labels.clear();
        QCOMPARE(first_difference(exported_and_imported(state), state), "");
    }

    void what_stays_behind_is_counted() {
        Board board({"ggx", "ggg", "ggg"});
        board.city(board.player("rome"), 0, 0);
        board.camp(2, 2);
        const ImportReport report = must(export_map(board.state, MapFormat::civ5)).report;
        QCOMPARE(report.dropped.at(0).what + report.dropped.at(1).what, "citiesplayers");
        QCOMPARE(report.changed.at(0).why, "void becomes ocean");
        QVERIFY(exported_and_imported(board.state).camps.begin()->at == board.at(2, 2));
    }

    void what_the_other_game_cannot_hold_is_refused() {
        VERIFY_REFUSED(export_map(Board::meadow(3, 3).state, MapFormat::unciv), "flat-top");
        VERIFY_REFUSED(export_map(Board({"g"}, Layout::odd_q).state, MapFormat::civ5),
                       "pointy-top");
        VERIFY_REFUSED(export_map(Board::meadow(200, 200).state, MapFormat::civ5), "40000 tiles");
    }
};

}  // namespace

HEXMARCH_SUITE(ExportTest);
#include "export_test.moc"
