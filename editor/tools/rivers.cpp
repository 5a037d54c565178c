#include "editor/document/look.h"
#include "editor/tools/tool.h"

namespace hexmarch {
namespace {

/// A corner goes by the name of an edge that leaves it clockwise around the edge's tile.
using Corner = Edge;

/// The three edges that leave a corner, one for each tile that meets there.
std::array<Edge, 3> edgesFrom(const Grid& grid, Corner corner) {
    return {corner, Edge{grid.neighbour(corner.tile, corner.side), turned(corner.side, 4)},
            Edge{grid.neighbour(corner.tile, turned(corner.side, -1)), turned(corner.side, 2)}};
}

Corner cornerAfter(Edge edge) {
    return {edge.tile, turned(edge.side, 1)};
}

Edge fromOtherBank(const Grid& grid, Edge edge) {
    return {grid.neighbour(edge.tile, edge.side), opposite(edge.side)};
}

/// The square of the distance, measured in thirds of a step so that corners are whole numbers.
int separation(const Grid& grid, Corner from, Corner to) {
    const auto fromCentre = [](Corner corner) {
        return side_steps[index_of(corner.side)] + side_steps[index_of(turned(corner.side, -1))];
    };
    const Axial step = grid.offset(from.tile, to.tile);
    const auto [q, r] = step + step + step + fromCentre(to) - fromCentre(from);
    return q * q + q * r + r * r;
}

/// Extends `course` from `from` to `to`. Going back over the last edge takes it away again.
void flow(const Grid& grid, Corner from, Corner to, std::vector<Edge>& course) {
    for (int left = separation(grid, from, to); left > 0;) {
        Edge best;
        for (const Edge edge : edgesFrom(grid, from)) {
            if (!edge.tile) continue;
            if (const int then = separation(grid, cornerAfter(edge), to); then < left) {
                left = then;
                best = edge;
            }
        }
        if (!best.tile) return;  // The rim of the map is in the way.
        if (!course.empty() && course.back() == fromOtherBank(grid, best)) {
            course.pop_back();
        } else {
            course.push_back(best);
        }
        from = cornerAfter(best);
    }
}

Intent drawRiver(const GameState& state, const ToolOptions& options, Stroke stroke) {
    const Grid& grid = state.grid();
    std::vector<Edge> course;
    Corner last;
    for (const Pointer& pointer : stroke) {
        const Corner corner{pointer.tile, pointer.corner};
        if (last.tile && corner.tile) flow(grid, last, corner, course);
        last = corner;
    }
    if (course.empty()) course.push_back({stroke.front().tile, stroke.front().side});

    const bool erases = options.swatch.erases.has_value();
    edit::PaintRivers rivers;
    for (const Edge edge : course) {
        rivers.pieces.push_back({edge, erases ? Flow::none : Flow::clockwise});
    }
    Intent intent{erases ? "Erase river" : "Draw river", {rivers}, {course.back().tile}};
    if (const Tile bank = fromOtherBank(grid, course.back()).tile) intent.cursor.push_back(bank);
    return intent;
}

std::vector<Swatch> swatches(const GameState&) {
    return {{"River", icon("river")}, {.name = "Erase", .icon = icon("erase"), .erases = "river"}};
}

}  // namespace

Tool riverTool() {
    return {.key = "river",
            .name = "River",
            .shortcut = "R",
            .hint = "Drag along the edges from source to mouth, or click a single edge.",
            .on_edges = true,
            .swatches = swatches,
            .intent = drawRiver};
}

}  // namespace hexmarch
