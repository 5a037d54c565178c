#include "core/model/compare.h"
#include "core/rules/load.h"
#include "tests/core/edit/editing.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

Edit terrain(const Board& board, std::string_view key, std::vector<Tile> tiles) {
    return edit::PaintTiles{std::move(tiles), {.terrain = board.id<TerrainId>(key)}};
}

class LandEditTest : public QObject {
    Q_OBJECT

private slots:
    void a_flood_takes_what_cannot_be_at_sea() {
        Board board({"ggg", "ghg", "ggg"});
        const Tile at = board.at(1, 1);
        board.city(board.player("rome"), 1, 1);
        board.state.map.resource.set(at, board.id<ResourceId>("gold"));
        board.improve("road", 1, 1);
        board.state.map.set_river({at, Side{4}}, Flow::clockwise);
        const GameState before = board.state;

        QCOMPARE(make(board, terrain(board, "coast", {at})), "Hill, Gold, Road, River, Rome 1");
        QVERIFY(board.state.map.river_edges().empty());
        QVERIFY(board.state.cities.empty());
        QCOMPARE(before.map.river_edges().size(), 1U);
        QVERIFY(before.map.resource[at]);
    }

    void pieces_go_under_a_mountain_or_a_flood_and_a_ship_on_land() {
        Board board({"gg-"});
        board.camp(0, 0);
        board.unit("brute", barbarians, 0, 0);
        board.unit("brute", barbarians, 1, 0);
        board.unit("galley", barbarians, 2, 0);
        QCOMPARE(make(board, edit::PaintTiles{{board.at(0, 0)}, {.relief = Relief::mountain}}),
                 "Camp, Brute 1");
        QCOMPARE(make(board, terrain(board, "coast", {board.at(1, 0)})), "Brute 2");
        board.unit("brute", barbarians, 1, 0);
        QCOMPARE(make(board, terrain(board, "lake", {board.at(1, 0)})), "");
        QCOMPARE(make(board, terrain(board, "desert", {board.at(2, 0)})), "Galley 3");
    }

    void paint_skips_what_cannot_take_it() {
        Board board({"g-"});
        const edit::Paint forest{.feature = board.id<FeatureId>("forest")};
        QCOMPARE(make(board, edit::PaintTiles{{board.at(1, 0), board.at(0, 0)}, forest}), "");
        QVERIFY(board.state.map.feature[board.at(0, 0)]);
        QVERIFY(!board.state.map.feature[board.at(1, 0)]);
        VERIFY_REFUSED(apply_edit(board.state, edit::PaintTiles{{board.at(1, 0)}, forest}),
                       "Forest cannot be on coast");
        VERIFY_REFUSED(apply_edit(board.state, edit::PaintTiles{{Tile(9)}, forest}), "off the map");
        VERIFY_REFUSED(
            apply_edit(board.state, edit::PaintTiles{{Tile(0)}, {.resource = ResourceId(200)}}),
            "no such resource");
    }

    void a_dab_copies_only_the_layer_it_changes() {
        Board board = Board::meadow(4, 4);
        const GameState before = board.state;
        make(board, terrain(board, "grassland", {board.at(1, 1)}));
        QVERIFY(board.state.map.terrain.shares_with(before.map.terrain));
        make(board, terrain(board, "plains", {board.at(1, 1)}));
        QCOMPARE(first_difference(before, board.state), "map.terrain[5]");
        QVERIFY(board.state.map.relief.shares_with(before.map.relief));
        QVERIFY(board.state.map.rivers.shares_with(before.map.rivers));
    }

    void a_city_keeps_its_own_tile() {
        Board board = Board::meadow(3, 3);
        const PlayerId rome = board.player("rome");
        board.city(rome, 1, 1);
        const edit::Paint erase{.owner = PlayerId()};
        make(board, edit::PaintTiles{{board.at(1, 1), board.at(0, 1)}, erase});
        QVERIFY(board.state.map.owner[board.at(1, 1)] == rome);
        QVERIFY(!board.state.map.owner[board.at(0, 1)]);
    }

    void a_form_loses_the_old_but_is_refused_the_new() {
        Board board({"f"});
        Ground ground = board.state.map.ground(Tile(0));
        ground.terrain = board.id<TerrainId>("lake");
        QCOMPARE(make(board, edit::SetGround{Tile(0), ground}), "Forest");
        VERIFY_REFUSED(apply_edit(board.state, edit::SetGround{Tile(0), ground}),
                       "Forest cannot be on lake");
    }

    void rivers_cross_the_seam_and_need_two_banks() {
        Board board({"g-g"}, Layout::odd_r, true);
        const edit::RiverPiece seam{board.at(2, 0), Side{0}};
        const edit::RiverPiece shore{board.at(0, 0), Side{0}};
        VERIFY_REFUSED(apply_edit(board.state, edit::PaintRivers{{shore}}), "land on both banks");
        make(board, edit::PaintRivers{{shore, seam}});
        QCOMPARE(board.state.map.river_edges().size(), 1U);
        QVERIFY(board.state.map.river({board.at(0, 0), Side{3}}) == Flow::anticlockwise);
    }

    void an_edited_tile_is_no_longer_remembered_otherwise() {
        Board board = Board::meadow(2, 1);
        const PlayerId rome = board.player("rome");
        board.reveal(rome);
        board.state.teams[TeamId(1)].memories = {{Tile(0)}, {Tile(1)}};
        make(board, terrain(board, "snow", {Tile(0)}));
        QVERIFY(board.state.teams[TeamId(1)].memories == std::vector<Memory>{{Tile(1)}});
    }

    void new_rules_keep_what_every_id_means() {
        Board board({"gh"});
        board.improve("mine", 1, 0);
        const CityId city = board.city(board.player("rome"), 0, 0);
        board.state.cities[city].buildings = {board.id<BuildingId>("petra")};
        const auto patch = [](const char* text) {
            return edit::PatchRules{must(parse_setting(text))};
        };
        make(board, patch("buildings.bathhouse.cost=50"));
        QVERIFY(board.state.cities[city].buildings == Set{board.id<BuildingId>("petra")});
        QCOMPARE(make(board, patch("reliefs.hill.impassable=true")), "Mine");
        QCOMPARE(make(board, patch("wonders.petra=null")),
                 "Petra of " + board.state.cities[city].name);
        QVERIFY(board.state.cities[city].buildings.empty());
        VERIFY_REFUSED(apply_edit(board.state, patch("techs.pottery=null")), "pottery");
        VERIFY_REFUSED(apply_edit(board.state, patch("diffusion.maks=1")), "did you mean");
    }
};

}  // namespace

HEXMARCH_SUITE(LandEditTest);
#include "land_test.moc"
