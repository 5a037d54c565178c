#pragma once

#include <bit>
#include <limits>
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
    static constexpr int no_way = std::numeric_limits<int>::max();

    PathSearch(const Grid& grid, Tile start, int cost = 0);
    PathSearch(const PathSearch&) = delete;
    PathSearch& operator=(const PathSearch&) = delete;
    ~PathSearch();

    /// Takes the next tile off the frontier, or none when it is empty.
    Tile next() {
        std::vector<std::uint64_t>& frontier = tables_->frontier;
        while (frontier.size() > 1) {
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
        const auto arrival = [&](Side side, Tile to) {
            const std::optional<int> found = step(from, side, to, so_far);
            return found.value_or(no_way);
        };
        expand_from(from, so_far, arrival, estimate);
    }
    /// The same in its quickest form. `arrival(side, to)` gives `no_way`, or `least` or more.
    template <class Arrival, class Estimate>
    void expand_from(Tile from, int least, Arrival&& arrival, Estimate&& estimate) {
        const std::array<Tile, 6>& around = grid_->neighbours(from);
        for (unsigned sides = sides_to_try(from, least); sides != 0; sides &= sides - 1) {
            const auto side = static_cast<Side>(std::countr_zero(sides));
            const Tile to = around[index_of(side)];
            Node& node = nodes_[to.index()];
            const int cost = arrival(side, to);
            if (cost >= (node.mark == open_mark_ ? node.cost : no_way)) continue;
            node = {open_mark_, cost, from};
            push(to, cost, estimate(to));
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
        std::vector<Node> nodes;  ///< By tile.
        /// Sorted, with the next tile last. The first entry is no tile, and outranks all.
        std::vector<std::uint64_t> frontier;
        std::uint64_t last_mark = 0;
        std::unique_ptr<Tables> next_spare;
    };

    /// This thread's unused tables. There are several if one search has run inside another.
    static std::unique_ptr<Tables>& spare_tables();
    /// A bit for each neighbour that an arrival at `least` would improve on. It has no branches,
    /// since they could not be predicted.
    unsigned sides_to_try(Tile from, int least) const {
        unsigned sides = 0;
        for (const Side side : all_sides) {
            const Tile to = grid_->neighbour(from, side);
            const Node& node = nodes_[(to ? to : from).index()];
            const std::uint64_t first_settled = open_mark_ + (node.cost > least ? 1 : 0);
            sides |= (node.mark < first_settled ? 1U : 0U) << index_of(side);
        }
        return sides;
    }
    void push(Tile tile, int cost, int estimate);

    const Grid* grid_;
    std::unique_ptr<Tables> tables_;
    Node* nodes_ = nullptr;
    std::uint64_t open_mark_ = 0;
};

}  // namespace hexmarch
