#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "core/hex/grid.h"

namespace hexmarch {

inline constexpr int max_sight = 8;

namespace detail {

/// For a position in `Grid::rings`, the one or two positions in the next ring inward that it is
/// seen through.
using Ray = std::array<std::size_t, 2>;

inline constexpr auto rays = [] {
    std::array<Ray, tiles_within(max_sight)> table{};
    std::size_t next = 1;
    for (int ring = 1; ring <= max_sight; ++ring) {
        const auto inner = [ring](int position) -> std::size_t {
            if (ring == 1) return 0;
            return tiles_within(ring - 2) + static_cast<std::size_t>(position % (6 * (ring - 1)));
        };
        for (int side = 0; side < 6; ++side) {
            for (int i = 0; i < ring; ++i) {
                const int ahead = side * (ring - 1) + i;
                table[next++] = {inner(ahead), inner(i == 0 ? ahead : ahead - 1)};
            }
        }
    }
    return table;
}();

}  // namespace detail

/// The tiles that a viewer at height `eye` sees from `from`. A tile is hidden when the lowest way
/// to it passes something higher than the eye and no lower than the tile itself. On a very narrow
/// wrapped map a tile may be listed twice.
template <class HeightOf>
TileList tiles_in_sight(const Grid& grid, Tile from, int radius, int eye, HeightOf height_of) {
    // The greatest height on the way to each step, including the step itself.
    std::array<int, detail::rays.size()> screen;
    screen[0] = 0;
    TileList seen = grid.rings(from, std::clamp(radius, 0, max_sight));
    // The tiles that are seen move to the front, and the rest are cut off.
    const std::span tiles(seen.data(), seen.size());
    std::size_t kept = 1;
    for (std::size_t i = 1; i < tiles.size(); ++i) {
        const int before = std::min(screen[detail::rays[i][0]], screen[detail::rays[i][1]]);
        const Tile tile = tiles[i];
        if (!tile) {
            screen[i] = std::numeric_limits<int>::max();
            continue;
        }
        const int height = height_of(tile);
        screen[i] = std::max(before, height);
        if (before <= eye || height > before) tiles[kept++] = tile;
    }
    seen.erase(seen.begin() + static_cast<std::ptrdiff_t>(kept), seen.end());
    return seen;
}

}  // namespace hexmarch
