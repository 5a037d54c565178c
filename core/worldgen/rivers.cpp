// The fifth stage: rain runs from corner to corner of the tiles, and where enough has gathered
// the edge between is a river.

#include "core/model/land.h"
#include "core/worldgen/drainage.h"
#include "core/worldgen/rasters.h"
#include "core/worldgen/stages.h"

namespace hexmarch::worldgen {
namespace {

constexpr float edges_per_land_tile = 0.32F;
constexpr float least_drop = 0.001F;
constexpr int shortest_river = 3;

/// A place where three tiles meet. Each tile numbers the two at the ends of its first side.
struct Corner {
    struct Link {
        int to = 0;
        Edge edge;  ///< Named from the tile round which this way is clockwise.
    };
    boost::container::small_vector<Link, 3> links;
    bool at_sea = false;
    bool at_lake = false;
};

/// The corner at which a side starts, going clockwise; none on the map's rim.
std::optional<int> corner_at(const Grid& grid, Tile tile, Side side) {
    const Tile before = grid.neighbour(tile, turned(side, -1));
    const Tile across = grid.neighbour(tile, side);
    if (!before || !across) return {};
    const std::array owners{tile, tile, across, across, before, before};
    return 2 * owners[index_of(side)].value + static_cast<int>(index_of(side) % 2);
}

std::vector<Corner> link_corners(const World& world) {
    const GameState& state = world.state;
    const Grid& grid = state.grid();
    std::vector<Corner> corners(2 * grid.size());
    for (const Tile tile : grid.tiles()) {
        const bool lake = state.map.terrain[tile] == world.terrains.lake;
        for (const Side side : all_sides) {
            const auto start = corner_at(grid, tile, side);
            if (!start) continue;
            corners[*start].at_lake |= lake;
            corners[*start].at_sea |= !lake && is_water(state, tile);
            const auto end = corner_at(grid, tile, turned(side, 1));
            if (end) corners[*start].links.push_back({*end, {tile, side}});
        }
    }
    return corners;
}

/// Turns each stream toward the largest one below it, so that streams join instead of running
/// down a slope side by side.
void capture_streams(Drainage& drainage, const std::vector<Corner>& corners,
                     const std::vector<float>& rain) {
    std::ranges::sort(drainage.order, {}, [&](int i) { return std::pair(drainage.level[i], i); });
    for (int round = 0; round < 3; ++round) {
        const std::vector<float> flux = drainage.gather(rain);
        for (const int i : drainage.order) {
            int& below = drainage.receiver[i];
            float company = flux[below] - flux[i];
            for (const Corner::Link& link : corners[i].links) {
                const bool lower = drainage.level[link.to] <= drainage.level[i] - least_drop;
                if (!lower || link.to == below || flux[link.to] <= company + flux[i] / 2) continue;
                company = flux[link.to];
                below = link.to;
            }
        }
    }
}

}  // namespace

void run_rivers(World& world) {
    GameState& state = world.state;
    const Grid& grid = state.grid();
    const std::vector<Corner> corners = link_corners(world);
    const int count = static_cast<int>(corners.size());

    std::vector<float> height(count);
    std::vector<float> rain(count);
    const Raster rainfall = per_tile(world.rainfall, grid);
    const Raster warmth = per_tile(world.temperature, grid);
    for (int i = 0; i < count; ++i) {
        const Tile tile(i / 2);
        const Point centre = grid.centre(tile);
        const Point out = grid.corner_offset(static_cast<Side>(i % 2));
        height[i] = sample_at(world.height, grid, {centre.x + out.x, centre.y + out.y});
        height[i] = corners[i].at_sea ? 0 : std::max(height[i], 0.F);
        // The square root evens out wet and dry lands, so that neither is full of rivers or has
        // none.
        rain[i] = std::sqrt(rainfall[tile.value] / usual_rainfall) / 2 *
                  ease(freezing_sea - 4, 0, warmth[tile.value]);
    }

    // Water runs on through a lake, and so out of it, unless there is no sea to reach.
    const bool has_sea = std::ranges::any_of(corners, &Corner::at_sea);
    Drainage drainage = drain(
        height, least_drop, [&](int i) { return has_sea ? corners[i].at_sea : corners[i].at_lake; },
        [&](int i, auto visit) {
            for (const Corner::Link& link : corners[i].links) visit(link.to);
        });
    capture_streams(drainage, corners, rain);
    const std::vector<float> flux = drainage.gather(rain);

    std::vector<float> fluxes;
    fluxes.reserve(drainage.order.size());
    for (const int i : drainage.order) fluxes.push_back(flux[i]);
    const auto land =
        std::ranges::count_if(grid.tiles(), [&](Tile t) { return is_land(state, t); });
    const float wanted = edges_per_land_tile * land * std::sqrt(world.settings.rainfall / 100.F);
    const float enough = quantile(fluxes, 1 - std::min(0.4F, wanted / (fluxes.size() + 1)));

    // A stream shows only if it is long enough by the time it meets the sea or a longer one.
    std::vector<int> length(count);
    for (const int i : drainage.order | std::views::reverse) {
        int& below = length[drainage.receiver[i]];
        if (flux[i] > enough) below = std::max(below, length[i] + 1);
    }
    std::vector<char> shown(count);
    state.map.rivers = Layer<std::uint16_t>(grid.size());
    world.reaches.clear();
    for (const int i : drainage.order) {
        const int below = drainage.receiver[i];
        const bool mouth = drainage.receiver[below] == Drainage::nowhere;
        const bool main_stem = !mouth && length[below] == length[i] + 1;
        shown[i] = flux[i] > enough && (mouth || shown[below]) &&
                   (main_stem || length[i] + 1 >= (mouth ? shortest_river : 2));
        const auto& link = *std::ranges::find(corners[i].links, below, &Corner::Link::to);
        if (!shown[i] || !can_hold_river(state, link.edge)) continue;
        state.map.set_river(link.edge, Flow::clockwise);
        world.reaches.push_back({link.edge, drainage.level[i], drainage.level[below], flux[i]});
    }
}

}  // namespace hexmarch::worldgen
