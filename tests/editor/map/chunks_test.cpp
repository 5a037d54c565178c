#include "editor/map/chunks.h"

#include <map>

#include "editor/map/camera.h"
#include "editor/map/courses.h"
#include "editor/map/steps.h"
#include "tests/editor/map/worlds.h"
#include "tests/support/suite.h"

using namespace hexmarch;
using namespace hexmarch::scene;
using namespace hexmarch::test;

namespace {

/// The meshes of a game, without a window.
struct Meshes {
    Landscape land;
    ChunkList chunks;

    /// Returns how many chunks were built.
    int show(const GameState& state, QRectF area, Detail detail = Detail::close,
             const std::vector<std::uint8_t>& fog = {}) {
        const int before = chunks.builds();
        chunks.touch(state.grid(), land.update(state, fog));
        chunks.show(land, area, detail);
        return chunks.builds() - before;
    }

    QByteArray vertices() const {
        QByteArray all;
        for (int row = 0; row < chunks.rowCount(); ++row) {
            auto* chunk = chunks.index(row).data(Qt::UserRole).value<Chunk*>();
            for (const PackedMesh* mesh :
                 {chunk->ground(), chunk->decals(), chunk->props(), chunk->borders()}) {
                all += mesh->vertices();
            }
        }
        return all;
    }
};

QByteArray fresh_vertices(const GameState& state, Detail detail = Detail::close,
                          const std::vector<std::uint8_t>& fog = {}) {
    Meshes meshes;
    meshes.show(state, bounds_of(state.grid()), detail, fog);
    return meshes.vertices();
}

class ChunksTest : public QObject {
    Q_OBJECT

private slots:
    void a_dab_rebuilds_only_its_chunks_on_any_size_of_map() {
        for (const QSize size : {QSize(80, 52), QSize(256, 160)}) {
            Board board = Board::meadow(size.width(), size.height());
            const QRectF view(10, 10, 36, 24);
            Meshes meshes;
            QVERIFY(meshes.show(board.state, view) >= 16);
            QCOMPARE(meshes.show(board.state, view), 0);

            board.state.map.relief.set(board.at(14, 14), Relief::hill);
            QCOMPARE(meshes.show(board.state, view), 1);
            for (const Tile tile : board.state.grid().within(board.at(18, 18), 2)) {
                board.state.map.terrain.set(tile, board.id<TerrainId>("coast"));
            }
            QCOMPARE(meshes.show(board.state, view), 4);
            board.state.map.relief.set(board.at(70, 45), Relief::hill);
            board.unit("brute", barbarians, 14, 14);
            QCOMPARE(meshes.show(board.state, view), 0);
        }
    }

    void updated_meshes_equal_fresh_ones() {
        for (int round = 0; const Layout layout : all_layouts) {
            const Detail detail = ++round % 2 == 0 ? Detail::middle : Detail::close;
            Board board = jumble(14, 8, layout, round > 2, round);
            GameState& state = board.state;
            std::vector<std::uint8_t> fog(state.grid().size(), 2);
            Meshes meshes;
            meshes.show(state, bounds_of(state.grid()), detail, fog);
            // Single tiles at and near the edges of chunks, where a neighbour is easily missed.
            for (const Coord at : {Coord{4, 2}, Coord{7, 4}, Coord{0, 7}, Coord{10, 1}}) {
                const Tile tile = state.grid().at(at);
                scramble(state, tile, 99);
                if (at.x == 7) fog[tile.index()] = 0;
                if (at.x == 0) board.city(PlayerId(1), at.x, at.y);
                if (at.x == 10) state.players[PlayerId(2)].color = "#00ff00";
                meshes.show(state, bounds_of(state.grid()), detail, fog);
                QVERIFY(meshes.vertices() == fresh_vertices(state, detail, fog));
            }
        }
    }

    void the_ground_has_no_cracks_even_at_the_seam() {
        for (const Layout layout : all_layouts) {
            Landscape land;
            land.update(jumble(10, 8, layout, true, 5).state, {});
            const Grid& grid = land.grid();
            for (const Tile tile : grid.tiles()) {
                for (const Side side : all_sides) {
                    const Tile other = grid.neighbour(tile, side);
                    if (!land[tile].exists || !land[other].exists) continue;
                    const Patch here(land, grid.coord(tile));
                    const Patch there(land, grid.coord(other));
                    for (const float along : {0.F, 0.25F, 0.5F}) {
                        const Vec2 offset = blend(land.corner_offset(side),
                                                  land.corner_offset(turned(side, 1)), along);
                        const Vec2 a = here.centre + offset;
                        const Vec2 b = there.centre + offset - land.step(side);
                        QVERIFY(std::abs(here.top(a) - there.top(b)) < 1e-3F);
                        QVERIFY((here.paint(a).land - there.paint(b).land).length() < 5e-3F);
                    }
                }
            }
        }
    }

    void borders_close_at_every_corner() {
        for (const Layout layout : all_layouts) {
            Landscape land;
            land.update(jumble(20, 12, layout, false, 7).state, {});
            Canvas canvas{.detail = Detail::distant};
            // In blocks, as chunks draw them.
            std::map<std::pair<int, int>, std::vector<Patch>> blocks;
            for (const Tile tile : land.grid().tiles()) {
                const Coord at = land.grid().coord(tile);
                blocks[{at.x / 6, at.y / 6}].emplace_back(land, at);
            }
            for (const auto& [corner, patches] : blocks) draw_borders(canvas, patches);
            // From afar each turn is one quad, whose last two vertices must be the first of
            // another.
            const auto& vertices = canvas.borders.vertices;
            QVERIFY(vertices.size() > 1000);
            for (std::size_t end = 2; end < vertices.size(); end += 4) {
                bool continued = false;
                for (std::size_t start = 0; start < vertices.size() && !continued; start += 4) {
                    continued =
                        (vertices[start].position - vertices[end].position).length() < 1e-3F;
                }
                QVERIFY(continued);
            }
        }
    }

    void farms_share_their_fields_unless_a_river_parts_them() {
        for (const Layout layout : all_layouts) {
            Board board(std::vector(3, std::string(6, 'g')), layout, true);
            const Grid& grid = board.state.grid();
            const Edge seam{board.at(5, 1), Side{0}};
            for (const Tile tile : {seam.tile, grid.neighbour(seam.tile, seam.side)})
                board.state.map.improvement.set(tile, board.id<ImprovementId>("farm"));
            // The crops that reach the edge between the two, each drawn on its own lap.
            const auto crops_at = [&](Edge edge) {
                Landscape land;
                land.update(board.state, {});
                const Patch patch(land, grid.coord(edge.tile));
                Canvas canvas{.detail = Detail::middle};
                draw_fields(canvas, patch);
                QSet<int> crops;
                for (const Vertex& vertex : canvas.decals.vertices) {
                    const Vec2 out = flattened(vertex.position) - patch.centre;
                    if (Vec2::dotProduct(out, land.step(edge.side)) > 1.499F)
                        crops << qRound(vertex.color.x() * 100);
                }
                return crops;
            };
            QVERIFY(crops_at(seam).size() > 1);
            QCOMPARE(crops_at(seam), crops_at(flipped(grid, seam)));
            board.state.map.set_river(seam, Flow::clockwise);
            QVERIFY(crops_at(seam).empty() && crops_at(flipped(grid, seam)).empty());
        }
    }

    void a_river_widens_downstream_and_below_a_tributary() {
        Board board = Board::meadow(6, 6);
        const Grid& grid = board.state.grid();
        const Edge spring{board.at(2, 2), Side{5}};
        const Edge middle = edges_after(grid, spring)[0];
        const Edge lower = edges_after(grid, middle)[1];
        for (const Edge edge : {spring, middle, lower})
            board.state.map.set_river(edge, Flow::clockwise);
        Landscape land;
        land.update(board.state, {});
        QVERIFY(river_half_width(land, spring) < river_half_width(land, middle));
        const float alone = river_half_width(land, lower);
        QVERIFY(river_half_width(land, middle) < alone);

        board.state.map.set_river(edges_after(grid, spring)[1], Flow::anticlockwise);
        land.update(board.state, {});
        QVERIFY(river_half_width(land, lower) > alone);
        QCOMPARE(river_half_width(land, flipped(grid, lower)), river_half_width(land, lower));
    }

    void all_that_can_be_painted_looks_different() {
        Board board({"ggg", "ggg", "ggg"});
        board.set(R"(features.heath={})");
        board.set(R"(improvements.windmill={"turns": 3})");
        const Ruleset& rules = board.rules();
        const Ground bare = board.state.map.ground(board.at(1, 1));
        std::vector<Ground> grounds;
        const auto vary = [&]() -> Ground& { return grounds.emplace_back(bare); };
        for (const TerrainId terrain : rules.terrains.ids()) vary().terrain = terrain;
        for (const FeatureId feature : rules.features.ids()) vary().feature = feature;
        for (const Relief relief : {Relief::hill, Relief::mountain}) vary().relief = relief;
        for (const Road road : {Road::intact, Road::pillaged}) vary().road = road;
        for (const ImprovementId improvement : rules.improvements.ids()) {
            vary().project = improvement;
            if (rules[improvement].road || rules[improvement].clearing) continue;
            vary().improvement = improvement;
            grounds.push_back(
                {.terrain = bare.terrain, .improvement = improvement, .pillaged = true});
        }
        QSet<QByteArray> looks;
        for (const Ground& ground : grounds) {
            board.state.map.set_ground(board.at(1, 1), ground);
            looks.insert(fresh_vertices(board.state));
        }
        QCOMPARE(std::size_t(looks.size()), grounds.size());
    }

    void unexplored_tiles_give_nothing_away() {
        const GameState one = jumble(8, 6, Layout::odd_r, false, 1).state;
        GameState other = one;
        std::vector<std::uint8_t> fog(one.grid().size(), 2);
        for (const Tile tile : one.grid().within(one.grid().at(4, 3), 1)) {
            fog[tile.index()] = 0;
            other.map.set_ground(tile, {.terrain = TerrainId(0)});
        }
        QVERIFY(fresh_vertices(one) != fresh_vertices(other));
        QVERIFY(fresh_vertices(one, Detail::close, fog) ==
                fresh_vertices(other, Detail::close, fog));
    }
};

}  // namespace

HEXMARCH_SUITE(ChunksTest);
#include "chunks_test.moc"
