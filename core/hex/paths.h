#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/hex/grid.h"

namespace hexmarch {

/// A search outward from one tile, cheapest first; equal costs go to the tile that seems nearer the
/// goal, then by tile number. It borrows its tables from its thread and does not clear them, so a
/// short search on a large map is cheap.
class PathSearch {
public:
    PathSearch(const Grid& grid, Tile start, int cost = 0);
    PathSearch(const PathSearch&) = delete;
    PathSearch& operator=(const PathSearch&) = delete;
    ~PathSearch();

    /// Takes the next tile off the frontier, or none when it is empty.
    Tile next() {
        std::vector<std::uint64_t>& frontier = tables_->frontier;
        while (!frontier.empty()) {
            const Tile tile(frontier.back() % Grid::max_tiles);
            frontier.pop_back();
            if (std::exchange(nodes_[tile.index()].mark, open_mark_ + 1) == open_mark_) return tile;
        }
        return {};
    }

    /// Puts the neighbours of `from` on the frontier. `step(from, side, to, cost)` gives the cost
    /// on arrival, or nothing where there is no way. The way found is the cheapest if
    /// `estimate(to)` never falls by more than a step costs.
    template <class Step, class Estimate>
    void expand(Tile from, Step&& step, Estimate&& estimate) {
        const int so_far = cost(from);
        const std::array<Tile, 6>& around = grid_->neighbours(from);
        for (const Side side : all_sides) {
            const Tile to = around[index_of(side)];
            if (!to) continue;
            Node& node = nodes_[to.index()];
            if (node.mark > open_mark_) continue;
            const bool met = node.mark == open_mark_;
            if (met && node.cost <= so_far) continue;
            const std::optional<int> arrival = step(from, side, to, so_far);
            if (!arrival || (met && node.cost <= *arrival)) continue;
            node = {open_mark_, *arrival, from};
            push(to, *arrival, estimate(to));
        }
    }
    template <class Step>
    void expand(Tile from, Step&& step) {
        expand(from, step, [](Tile) { return 0; });
    }

    int cost(Tile reached) const { return nodes_[reached.index()].cost; }

    /// The path from the start (excluded) to `reached` (included).
    std::vector<Tile> path_to(Tile reached) const;

private:
    struct Node {
        /// `open_mark_` on the frontier and one more once taken off it. Less is an earlier
        /// search's.
        std::uint64_t mark = 0;
        int cost = 0;
        Tile from;
    };
    struct Tables {
        std::vector<Node> nodes;              ///< By tile.
        std::vector<std::uint64_t> frontier;  ///< Sorted, with the next tile last.
        std::uint64_t last_mark = 0;
        std::unique_ptr<Tables> next_spare;
    };

    /// This thread's unused tables. There are several if one search has run inside another.
    static std::unique_ptr<Tables>& spare_tables();
    void push(Tile tile, int cost, int estimate);

    const Grid* grid_;
    std::unique_ptr<Tables> tables_;
    Node* nodes_ = nullptr;
    std::uint64_t open_mark_ = 0;
};

}  // namespace hexmarch
