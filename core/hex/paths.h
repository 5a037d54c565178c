#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/hex/grid.h"

namespace hexmarch {

/// A search outward from one tile, cheapest first; equal costs go to the tile that seems nearer the
/// goal, then by tile number. It holds only the tiles it has met, so a short search on a large map
/// is cheap.
class PathSearch {
public:
    PathSearch(const Grid& grid, Tile start, int cost = 0) : grid_(&grid), nodes_(usual_size) {
        nodes_.emplace(start, Node{cost, {}});
        open_.reserve(usual_size);
        push(start, cost, 0);
    }

    /// Takes the next tile off the frontier, or none when it is empty.
    Tile next() {
        while (!open_.empty()) {
            std::ranges::pop_heap(open_, std::greater());
            const Tile tile(open_.back() % Grid::max_tiles);
            open_.pop_back();
            if (!std::exchange(nodes_.find(tile)->second.done, true)) return tile;
        }
        return {};
    }

    /// Puts the neighbours of `from` on the frontier. `step(from, side, to, cost)` gives the cost
    /// on arrival, or nothing where there is no way. The way found is the cheapest if
    /// `estimate(to)` never falls by more than a step costs.
    template <class Step, class Estimate>
    void expand(Tile from, Step&& step, Estimate&& estimate) {
        const int so_far = cost(from);
        for (const Side side : all_sides) {
            const Tile to = grid_->neighbour(from, side);
            if (!to) continue;
            const auto known = nodes_.find(to);
            const bool met = known != nodes_.end();
            if (met && (known->second.done || known->second.cost <= so_far)) continue;
            const std::optional<int> arrival = step(from, side, to, so_far);
            if (!arrival || (met && known->second.cost <= *arrival)) continue;
            (met ? known->second : nodes_[to]) = Node{*arrival, from};
            push(to, *arrival, estimate(to));
        }
    }
    template <class Step>
    void expand(Tile from, Step&& step) {
        expand(from, step, [](Tile) { return 0; });
    }

    int cost(Tile reached) const { return nodes_.find(reached)->second.cost; }

    /// The path from the start (excluded) to `reached` (included).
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
        bool done = false;
    };
    static constexpr std::size_t usual_size = 96;

    /// Packs the priority and the tile into one number, so that heap comparisons are fast.
    void push(Tile tile, int cost, int estimate) {
        constexpr std::uint64_t nearness = 1 << 14;
        const auto left = static_cast<std::uint64_t>(estimate);
        const std::uint64_t rank = (cost + left) * nearness + std::min(left, nearness - 1);
        open_.push_back(rank * Grid::max_tiles + tile.index());
        std::ranges::push_heap(open_, std::greater());
    }

    const Grid* grid_;
    boost::unordered_flat_map<Tile, Node> nodes_;
    std::vector<std::uint64_t> open_;
};

}  // namespace hexmarch
