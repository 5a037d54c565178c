#include "core/hex/grid.h"

#include <cmath>
#include <numbers>

namespace hexmarch {
namespace {

using std::numbers::sqrt3;

constexpr int narrowest_wrap = 3;

constexpr int widest_tabled_ring = 16;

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

    auto tables = std::make_shared<std::array<RingTable, 2>>();
    for (int line = 0; line < 2; ++line) {
        const Axial origin = grid.to_axial({line, line});
        RingTable& table = (*tables)[line];
        const auto note = [&](Axial step) {
            const Coord to = grid.to_coord(origin + step);
            table.columns.push_back(to.x - line);
            table.offsets.push_back((to.y - line) * grid.width_ + to.x - line);
        };
        note({});
        for_each_step(widest_tabled_ring, note);
    }
    grid.ring_tables_ = std::move(tables);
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

Axial Grid::shortest_like(Axial step) const {
    const Axial lap{width_, pointy() ? 0 : -width_ / 2};
    const auto shorter = [](Axial a, Axial b) { return b.length() < a.length() ? b : a; };
    return shorter(shorter(step, step + lap), step - lap);
}

/// Whether the table has these rings, and they do not meet themselves across the seam.
bool Grid::is_tabled(int radius) const {
    return radius <= widest_tabled_ring && !(wrap_ && 2 * radius >= width_);
}

std::span<const int> Grid::inland_offsets(Tile centre, int radius) const {
    const auto [x, y] = to_coord(axial(centre));
    if (radius < 0 ||
        radius > std::min({widest_tabled_ring, x, y, width_ - 1 - x, height_ - 1 - y}))
        return {};
    return {(*ring_tables_)[(pointy() ? y : x) & 1].offsets.data(), tiles_within(radius)};
}

TileList Grid::rings(Tile centre, int radius) const {
    TileList found(tiles_within(radius), boost::container::default_init);
    Tile* next = found.data();
    if (!is_tabled(radius)) {
        *next++ = centre;
        for_each_step(radius, [&](Axial step) { *next++ = at(axial(centre) + step); });
        return found;
    }

    // These loops have no branches and read only locals, so that they are vectorised.
    const auto [x, y] = to_coord(axial(centre));
    const RingTable& table = (*ring_tables_)[(pointy() ? y : x) & 1];
    const int* offsets = table.offsets.data();
    const int* columns = table.columns.data();
    const std::size_t count = found.size();
    const int width = width_;
    const int tiles = width_ * height_;
    const auto on_map = [tiles](int index) {
        return Tile(index < 0 || index >= tiles ? Tile::none : index);
    };
    if (x >= radius && x + radius < width) {
        for (std::size_t i = 0; i < count; ++i)
            next[i].value = on_map(centre.value + offsets[i]).value;
        return found;
    }
    // Beyond a side, a step comes round the seam, or is sent off the map if there is none.
    const int lap = wrap_ ? width : 4 * Grid::max_tiles;
    for (std::size_t i = 0; i < count; ++i) {
        const int column = x + columns[i];
        const int laps = (column < 0 ? lap : 0) - (column >= width ? lap : 0);
        next[i].value = on_map(centre.value + offsets[i] + laps).value;
    }
    return found;
}

TileList Grid::within(Tile centre, int radius) const {
    radius = std::clamp(radius, 0, width_ + height_);
    return is_tabled(radius) ? within_table(centre, radius) : within_any(centre, radius);
}

TileList Grid::within_table(Tile centre, int radius) const {
    TileList found = rings(centre, radius);
    const auto [x, y] = to_coord(axial(centre));
    if (radius > std::min(y, height_ - 1 - y) || (!wrap_ && radius > std::min(x, width_ - 1 - x))) {
        Tile* first = found.data();
        found.erase(found.begin() + (std::remove(first, first + found.size(), Tile()) - first),
                    found.end());
    }
    return found;
}

TileList Grid::within_any(Tile centre, int radius) const {
    const Axial origin = axial(centre);
    const bool meets_itself = wrap_ && 2 * radius >= width_;
    TileList found;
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
