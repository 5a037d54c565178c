#include "core/edit/shapes.h"

#include "core/hex/paths.h"
#include "core/model/land.h"

namespace hexmarch {
namespace {

/// The three edges that leave a corner, one for each tile that meets there.
std::array<Edge, 3> edges_from(const Grid& grid, Corner corner) {
    return {corner, Edge{grid.neighbour(corner.tile, corner.side), turned(corner.side, 4)},
            Edge{grid.neighbour(corner.tile, turned(corner.side, -1)), turned(corner.side, 2)}};
}

Corner corner_after(Edge edge) {
    return {edge.tile, turned(edge.side, 1)};
}

/// The square of the distance, measured in thirds of a step so that corners are whole numbers.
int separation(const Grid& grid, Corner from, Corner to) {
    const auto from_centre = [](Corner corner) {
        return side_steps[index_of(corner.side)] + side_steps[index_of(turned(corner.side, -1))];
    };
    const Axial step = grid.offset(from.tile, to.tile);
    const auto [q, r] = step + step + step + from_centre(to) - from_centre(from);
    return q * q + q * r + r * r;
}

void extend_course(const Grid& grid, Corner from, Corner to, std::vector<Edge>& course) {
    for (int left = separation(grid, from, to); left > 0;) {
        Edge best;
        for (const Edge edge : edges_from(grid, from)) {
            if (!edge.tile) continue;
            if (const int then = separation(grid, corner_after(edge), to); then < left) {
                left = then;
                best = edge;
            }
        }
        if (!best.tile) return;  // The rim of the map is in the way.
        const Edge backward{grid.neighbour(best.tile, best.side), opposite(best.side)};
        if (!course.empty() && course.back() == backward) {
            course.pop_back();
        } else {
            course.push_back(best);
        }
        from = corner_after(best);
    }
}

}  // namespace

std::vector<Tile> tidied(std::vector<Tile> tiles) {
    std::ranges::sort(tiles);
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
    return tiles;
}

std::vector<Tile> sweep(const Grid& grid, std::span<const Tile> way, int radius) {
    std::vector<Tile> swept;
    std::vector<bool> seen(grid.size());
    Tile last;
    for (const Tile to : way) {
        const Tile from = std::exchange(last, to);
        if (!to || from == to) continue;
        for (const Tile centre : grid.line(from ? from : to, to)) {
            for (const Tile tile : grid.within(centre, radius)) {
                if (!seen[tile.index()]) swept.push_back(tile);
                seen[tile.index()] = true;
            }
        }
    }
    return swept;
}

Box Box::between(Coord a, Coord b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

std::vector<Tile> tiles_in(const Grid& grid, const Box& box) {
    std::vector<Tile> tiles;
    for (int y = box.first.y; y <= box.last.y; ++y) {
        for (int x = box.first.x; x <= box.last.x; ++x) {
            if (const Tile tile = grid.at(x, y)) tiles.push_back(tile);
        }
    }
    return tidied(std::move(tiles));
}

Box box_around(const Grid& grid, std::span<const Tile> tiles) {
    std::vector<int> columns;
    for (const Tile tile : tiles) columns.push_back(grid.coord(tile).x);
    std::ranges::sort(columns);
    const auto [top, bottom] = std::ranges::minmax(tiles);
    Box box{{columns.front(), grid.coord(top).y}, {columns.back(), grid.coord(bottom).y}};
    // On a wrapping map, the box may be narrower if it crosses the seam and skips a gap in the
    // middle.
    for (std::size_t i = 1; grid.wraps() && i < columns.size(); ++i) {
        const int last = columns[i - 1] + grid.width();
        if (last - columns[i] >= box.last.x - box.first.x) continue;
        box.first.x = columns[i];
        box.last.x = last;
    }
    return box;
}

bool alike(const GameState& state, Tile a, Tile b, Likeness likeness) {
    const Map& map = state.map;
    const auto same = [=](const auto& layer) { return layer[a] == layer[b]; };
    const bool shore = map.exists(a) == map.exists(b) && is_water(state, a) == is_water(state, b);
    switch (likeness) {
        case Likeness::terrain: return same(map.terrain);
        case Likeness::cover: return same(map.terrain) && same(map.relief) && same(map.feature);
        case Likeness::owner: return shore && same(map.owner);
        case Likeness::shore: break;
    }
    return shore;
}

std::vector<Tile> flood(const GameState& state, Tile start, Likeness likeness) {
    std::vector<Tile> found{start};
    std::vector<bool> seen(state.grid().size());
    seen[start.index()] = true;
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Tile tile : state.grid().neighbours(found[next])) {
            if (!tile || seen[tile.index()]) continue;
            seen[tile.index()] = true;
            if (alike(state, start, tile, likeness)) found.push_back(tile);
        }
    }
    return found;
}

std::vector<Tile> road_between(const GameState& state, Tile from, Tile to) {
    const Grid& grid = state.grid();
    const auto step = [&](Tile, Side, Tile next, int cost) -> std::optional<int> {
        const Ground ground = state.map.ground(next);
        if (!is_habitable(*state.rules, ground)) return {};
        return cost + (ground.road != Road::none ? 2 : is_rough(*state.rules, ground) ? 4 : 3);
    };
    PathSearch search(grid, from);
    while (const Tile tile = search.next()) {
        if (tile == to) {
            std::vector<Tile> way = search.path_to(to);
            way.insert(way.begin(), from);
            return way;
        }
        search.expand(tile, step, [&](Tile next) { return 2 * grid.distance(next, to); });
    }
    return sweep(grid, std::array{from, to}, 0);
}

std::vector<Edge> course_through(const Grid& grid, std::span<const Corner> corners) {
    std::vector<Edge> course;
    Corner last;
    for (const Corner corner : corners) {
        if (last.tile && corner.tile) extend_course(grid, last, corner, course);
        last = corner;
    }
    return course;
}

Corner corner_on_rim(const Grid& grid, Corner corner) {
    for (const int turns : {0, 1, -1, 2, -2, 3}) {
        const Corner other{corner.tile, turned(corner.side, turns)};
        if (std::ranges::count(edges_from(grid, other), Tile(), &Edge::tile) > 0) return other;
    }
    return corner;
}

}  // namespace hexmarch
