#include "core/hex/grid.h"

#include <cmath>
#include <numbers>

namespace hexmarch {
namespace {

using std::numbers::sqrt3;

constexpr int narrowest_wrap = 3;

constexpr int tabled_rings = 16;

/// Calls `visit(step)` for each step of 1 to `radius` tiles, ring by ring.
template <class Visit>
void for_each_step(int radius, Visit visit) {
    for (int ring = 1; ring <= radius; ++ring) {
        Axial step{0, -ring};
        for (const Axial along : side_steps) {
            for (int i = 0; i < ring; ++i, step = step + along) visit(step);
        }
    }
}

/// The hex nearest to (q, r) / scale.
Axial rounded(std::int64_t q, std::int64_t r, std::int64_t scale) {
    const auto nearest = [scale](std::int64_t value) {
        const std::int64_t shifted = 2 * value + scale;
        return shifted / (2 * scale) - (shifted % (2 * scale) < 0 ? 1 : 0);
    };
    const std::array exact{q, r, -q - r};
    std::array<std::int64_t, 3> cube{};
    std::array<std::int64_t, 3> error{};
    for (std::size_t i = 0; i < 3; ++i) {
        cube[i] = nearest(exact[i]);
        error[i] = std::abs(cube[i] * scale - exact[i]);
    }
    const auto worst = static_cast<std::size_t>(std::ranges::max_element(error) - error.begin());
    cube[worst] -= cube[0] + cube[1] + cube[2];
    return {static_cast<int>(cube[0]), static_cast<int>(cube[1])};
}

}  // namespace

Result<Grid> Grid::make(std::int64_t width, std::int64_t height, Layout layout, bool wrap) {
    if (width < 1 || height < 1) return refuse("a map of {}x{} has no tiles", width, height);
    if (width > max_side || height > max_side) {
        return refuse("the map is {}x{}; the limit is {} tiles a side", width, height, max_side);
    }
    if (width * height > max_tiles) {
        return refuse("the map has {} tiles; the limit is {}", width * height, max_tiles);
    }
    Grid grid;
    grid.width_ = static_cast<int>(width);
    grid.height_ = static_cast<int>(height);
    grid.layout_ = layout;
    grid.wrap_ = wrap;
    if (wrap && width < narrowest_wrap) {
        return refuse("a wrapped map needs {} columns or more, not {}", narrowest_wrap, width);
    }
    if (wrap && !grid.pointy() && width % 2 != 0) {
        return refuse("a wrapped flat-top map needs an even width, not {}", width);
    }

    auto cells = std::make_shared<Cell[]>(grid.size());
    for (const Tile tile : grid.tiles()) {
        Cell& cell = cells[tile.value];
        cell.axial = grid.to_axial(grid.coord(tile));
        std::ranges::transform(side_steps, cell.around.begin(),
                               [&](Axial step) { return grid.at(cell.axial + step); });
    }
    grid.cells_ = std::move(cells);

    std::array<std::vector<int>, 2> rings{{{0}, {0}}};
    for (int line = 0; line < 2; ++line) {
        const Axial origin = grid.to_axial({line, line});
        for_each_step(tabled_rings, [&](Axial step) {
            const Coord to = grid.to_coord(origin + step);
            rings[line].push_back((to.y - line) * grid.width_ + to.x - line);
        });
    }
    grid.rings_ = std::make_shared<decltype(rings)>(std::move(rings));
    return grid;
}

std::string Grid::label(Tile tile) const {
    return fmt::format("({}, {})", coord(tile).x, coord(tile).y);
}

const std::array<std::string_view, 6>& Grid::side_names() const {
    static constexpr std::array<std::string_view, 6> pointy_top{"e", "se", "sw", "w", "nw", "ne"};
    static constexpr std::array<std::string_view, 6> flat_top{"se", "s", "sw", "nw", "n", "ne"};
    return pointy() ? pointy_top : flat_top;
}

TileList Grid::within(Tile centre, int radius) const {
    radius = std::clamp(radius, 0, width_ + height_);
    const Axial origin = axial(centre);
    const auto [x, y] = to_coord(origin);
    TileList found;
    if (radius <= std::min({tabled_rings, x, y, width_ - 1 - x, height_ - 1 - y})) {
        const std::vector<int>& steps = (*rings_)[(pointy() ? y : x) % 2];
        found.resize(tiles_within(radius));
        std::transform(steps.data(), steps.data() + found.size(), found.data(),
                       [centre](int step) { return Tile(centre.value + step); });
        return found;
    }
    const bool meets_itself = wrap_ && 2 * radius >= width_;
    found.reserve(std::min(size(), tiles_within(radius)));
    found.push_back(centre);
    for_each_step(radius, [&](Axial step) {
        const Tile tile = at(origin + step);
        if (tile && (!meets_itself || offset(centre, tile) == step)) found.push_back(tile);
    });
    return found;
}

TileList Grid::line(Tile from, Tile to) const {
    const Axial span = offset(from, to);
    const int steps = span.length();
    TileList run{from};
    for (int i = 1; i <= steps; ++i) {
        // A line along an edge has two nearest hexes. Lean one way, or the other off the map.
        const auto leaning = [&](int lean) {
            constexpr std::int64_t fine = 8;
            return at(axial(from) +
                      rounded(fine * span.q * i + lean, fine * span.r * i + lean, fine * steps));
        };
        const Tile tile = leaning(1);
        run.push_back(tile ? tile : leaning(-1));
    }
    return run;
}

Point Grid::centre(Coord coord) const {
    const auto [q, r] = to_axial(coord);
    return pointy() ? Point{sqrt3 * (q + r / 2.0), 1.5 * r} : Point{1.5 * q, sqrt3 * (r + q / 2.0)};
}

Point Grid::corner_offset(Side side) const {
    constexpr double h = sqrt3 / 2;
    static constexpr std::array<Point, 6> pointy_top{
        {{h, -0.5}, {h, 0.5}, {0, 1}, {-h, 0.5}, {-h, -0.5}, {0, -1}}};
    static constexpr std::array<Point, 6> flat_top{
        {{1, 0}, {0.5, h}, {-0.5, h}, {-1, 0}, {-0.5, -h}, {0.5, -h}}};
    return (pointy() ? pointy_top : flat_top)[index_of(side)];
}

Coord Grid::coord_at(Point point) const {
    constexpr double fine = 1 << 20;
    const double q = pointy() ? point.x / sqrt3 - point.y / 3 : point.x / 1.5;
    const double r = pointy() ? point.y / 1.5 : point.y / sqrt3 - point.x / 3;
    return to_coord(rounded(std::llround(q * fine), std::llround(r * fine), std::llround(fine)));
}

double Grid::lap_width() const {
    return width_ * (pointy() ? sqrt3 : 1.5);
}

}  // namespace hexmarch
