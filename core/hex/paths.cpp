#include "core/hex/paths.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

namespace hexmarch {

std::unique_ptr<PathSearch::Tables>& PathSearch::spare_tables() {
    thread_local std::unique_ptr<Tables> spare;
    return spare;
}

PathSearch::PathSearch(const Grid& grid, Tile start, int cost)
    : grid_(&grid), tables_(std::move(spare_tables())) {
    if (!tables_) tables_ = std::make_unique<Tables>();
    spare_tables() = std::move(tables_->next_spare);
    if (tables_->nodes.size() < grid.size()) tables_->nodes.resize(grid.size());
    tables_->frontier.assign(1, std::numeric_limits<std::uint64_t>::max());
    nodes_ = tables_->nodes.data();
    open_mark_ = tables_->last_mark + 1;
    tables_->last_mark = open_mark_ + 1;

    nodes_[start.index()] = {open_mark_, cost, {}};
    push(start, cost, 0);
}

PathSearch::~PathSearch() {
    tables_->next_spare = std::move(spare_tables());
    spare_tables() = std::move(tables_);
}

std::vector<Tile> PathSearch::path_to(Tile reached) const {
    const auto before = [this](Tile tile) { return nodes_[tile.index()].from; };
    std::size_t length = 0;
    for (Tile tile = reached; before(tile); tile = before(tile)) ++length;
    std::vector<Tile> path(length);
    for (; length > 0; reached = before(reached)) path[--length] = reached;
    return path;
}

/// Packs the priority and the tile into one number, so that comparisons are fast.
void PathSearch::push(Tile tile, int cost, int estimate) {
    constexpr std::uint64_t nearness = 1 << 14;
    const auto left = static_cast<std::uint64_t>(estimate);
    const std::uint64_t rank = (cost + left) * nearness + std::min(left, nearness - 1);
    const std::uint64_t key = rank * Grid::max_tiles + tile.index();

    // Most frontiers are short, and then keeping one sorted is much quicker than a heap.
    constexpr std::size_t short_frontier = 128;
    std::vector<std::uint64_t>& frontier = tables_->frontier;
    if (frontier.size() > short_frontier) {
        frontier.insert(std::ranges::lower_bound(frontier, key, std::greater()), key);
        return;
    }
    frontier.push_back(key);
    auto place = frontier.end() - 1;
    for (; place[-1] < key; --place) *place = place[-1];
    *place = key;
}

}  // namespace hexmarch
