#include "core/worldgen/areas.h"

#include <queue>

#include <boost/pending/disjoint_sets.hpp>

#include "core/model/land.h"

namespace hexmarch::worldgen {

Areas find_areas(const Grid& grid, const TileTest& inside) {
    Areas areas{.number = std::vector(grid.size(), Areas::none)};
    std::vector<Tile> found;
    const auto visit = [&](Tile tile) {
        if (!tile || areas.of(tile) != Areas::none || !inside(tile)) return;
        areas.number[tile.index()] = static_cast<int>(areas.sizes.size());
        found.push_back(tile);
    };
    for (const Tile first : grid.tiles()) {
        found.clear();
        visit(first);
        for (std::size_t i = 0; i < found.size(); ++i) {  // NOLINT(modernize-loop-convert): grows
            std::ranges::for_each(grid.neighbours(found[i]), visit);
        }
        if (!found.empty()) areas.sizes.push_back(static_cast<int>(found.size()));
    }
    return areas;
}

Areas walkable_areas(const GameState& state) {
    return find_areas(state.grid(), [&](Tile tile) {
        return is_habitable(*state.rules, state.map.ground(tile));
    });
}

std::vector<int> steps_from(const Grid& grid, const TileTest& source, int limit) {
    std::vector steps(grid.size(), limit);
    std::queue<Tile> open;
    const auto reach = [&](Tile tile, int count) {
        if (!tile || steps[tile.index()] <= count) return;
        steps[tile.index()] = count;
        open.push(tile);
    };
    for (const Tile tile : grid.tiles()) {
        if (source(tile)) reach(tile, 0);
    }
    for (; !open.empty(); open.pop()) {
        const Tile tile = open.front();
        for (const Tile next : grid.neighbours(tile)) reach(next, steps[tile.index()] + 1);
    }
    return steps;
}

std::vector<Tile> links_between(const Grid& grid, const Areas& areas, int least,
                                const std::function<std::optional<float>(Tile)>& toll) {
    // All areas spread at once. Where two fronts meet, there is a route between their areas.
    struct Claim {
        int area = Areas::none;
        float cost = 0;
        Tile from;
    };
    std::vector<Claim> claims(grid.size());
    using Entry = std::pair<float, Tile>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (const Tile tile : grid.tiles()) {
        if (areas.size_at(tile) >= least) claims[tile.index()].area = areas.of(tile);
    }
    std::vector<std::tuple<float, Tile, Tile>> meetings;
    const auto spread = [&](Tile tile) {
        const Claim here = claims[tile.index()];
        for (const Tile next : grid.neighbours(tile)) {
            if (!next) continue;
            Claim& there = claims[next.index()];
            if (there.area != Areas::none) {
                if (there.area != here.area)
                    meetings.emplace_back(here.cost + there.cost, tile, next);
            } else if (const auto price = areas.of(next) == Areas::none ? toll(next) : 0.F) {
                there = {here.area, here.cost + *price, tile};
                open.emplace(there.cost, next);
            }
        }
    };
    for (const Tile tile : grid.tiles()) {
        if (areas.size_at(tile) >= least) spread(tile);
    }
    while (!open.empty()) {
        const Tile tile = open.top().second;
        open.pop();
        spread(tile);
    }

    // Kruskal's rule: the cheapest ways first, skipping those between areas already joined.
    std::ranges::sort(meetings);
    boost::disjoint_sets_with_storage<> joined(areas.sizes.size());
    std::vector<Tile> links;
    for (const auto& [cost, one, other] : meetings) {
        const int a = claims[one.index()].area;
        const int b = claims[other.index()].area;
        if (joined.find_set(a) == joined.find_set(b)) continue;
        joined.union_set(a, b);
        for (const Tile end : {one, other}) {
            for (Tile tile = end; tile; tile = claims[tile.index()].from) {
                if (areas.of(tile) == Areas::none) links.push_back(tile);
            }
        }
    }
    return links;
}

}  // namespace hexmarch::worldgen
