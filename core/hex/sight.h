#pragma once

#include <algorithm>
#include <array>

#include "core/hex/grid.h"

namespace hexmarch {

inline constexpr int max_sight = 8;

namespace detail {

/// An offset from the viewer, and the one or two offsets in the next ring inward that it is seen
/// through.
struct Ray {
    Axial step;
    std::array<std::size_t, 2> through{};
};

inline constexpr auto rays = [] {
    std::array<Ray, tiles_within(max_sight)> table{};
    std::size_t next = 1;
    for (int ring = 1; ring <= max_sight; ++ring) {
        const auto inner = [ring](int position) -> std::size_t {
            if (ring == 1) return 0;
            return tiles_within(ring - 2) + static_cast<std::size_t>(position % (6 * (ring - 1)));
        };
        Axial step{0, -ring};
        for (int side = 0; side < 6; ++side) {
            for (int i = 0; i < ring; ++i) {
                const int ahead = side * (ring - 1) + i;
                table[next++] = {step, {inner(ahead), inner(i == 0 ? ahead : ahead - 1)}};
                step = step + side_steps[static_cast<std::size_t>(side)];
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
    const Axial origin = grid.axial(from);
    TileList seen{from};
    for (std::size_t i = 1; i < tiles_within(std::clamp(radius, 0, max_sight)); ++i) {
        const auto& [step, through] = detail::rays[i];
        const int before = std::min(screen[through[0]], screen[through[1]]);
        const Tile tile = grid.at(origin + step);
        if (!tile) {
            screen[i] = std::numeric_limits<int>::max();
            continue;
        }
        const int height = height_of(tile);
        screen[i] = std::max(before, height);
        if (before <= eye || height > before) seen.push_back(tile);
    }
    return seen;
}

}  // namespace hexmarch
