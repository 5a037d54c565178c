#pragma once

#include <algorithm>
#include <optional>
#include <tuple>
#include <vector>

#include <queue>

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/hex/grid.h"

namespace hexmarch {

/// A search outward from one tile, cheapest first; equal costs go by tile number. It holds only
/// the tiles it has met, so a short search on a large map is cheap.
class PathSearch {
public:
    PathSearch(const Grid& grid, Tile start, int cost = 0) : grid_(&grid) {
        nodes_.emplace(start, Node{cost, {}});
        open_.emplace(cost, cost, start);
    }

    /// Takes the next tile off the frontier, or none when it is empty.
    Tile next() {
        while (!open_.empty()) {
            const auto [priority, cost, tile] = open_.top();
            open_.pop();
            if (cost == this->cost(tile)) return tile;
        }
        return {};
    }

    /// Puts the neighbours of `from` on the frontier. `step(from, side, to, cost)` gives the cost
    /// on arrival, or nothing where there is no way; `estimate(to)` never exceeds the cost left.
    template <class Step, class Estimate>
    void expand(Tile from, Step&& step, Estimate&& estimate) {
        const int so_far = cost(from);
        for (const Side side : all_sides) {
            const Tile to = grid_->neighbour(from, side);
            if (!to) continue;
            const auto known = nodes_.find(to);
            if (known != nodes_.end() && known->second.cost <= so_far) continue;
            const std::optional<int> arrival = step(from, side, to, so_far);
            if (!arrival || (known != nodes_.end() && known->second.cost <= *arrival)) continue;
            nodes_[to] = {*arrival, from};
            open_.emplace(*arrival + estimate(to), *arrival, to);
        }
    }
    template <class Step>
    void expand(Tile from, Step&& step) {
        expand(from, step, [](Tile) { return 0; });
    }

    int cost(Tile reached) const { return nodes_.find(reached)->second.cost; }

    /// The tiles after the start, up to and with `reached`.
    std::vector<Tile> path_to(Tile reached) const {
        std::vector<Tile> path;
        for (Tile from; (from = nodes_.find(reached)->second.from); reached = from) {
            path.push_back(reached);
        }
        std::ranges::reverse(path);
        return path;
    }

private:
    struct Node {
        int cost = 0;
        Tile from;
    };
    using Entry = std::tuple<int, int, Tile>;

    const Grid* grid_;
    boost::unordered_flat_map<Tile, Node> nodes_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
};

}  // namespace hexmarch
