#include "editor/map/chunks.h"

#include "editor/map/camera.h"
#include "editor/map/steps.h"

namespace hexmarch::scene {
namespace {

constexpr int chunk_role = Qt::UserRole;
constexpr int shift_role = Qt::UserRole + 1;

/// The memory limit for cached chunks that are out of view.
constexpr qsizetype spare_bytes = 32 << 20;

/// A mesh depends on looks this many tiles away: a neighbour's ridge runs to its own neighbour.
constexpr int influence = 2;

/// Small chunks waste little off screen; large ones keep the whole map to a few draw calls.
int side_of(Detail detail) {
    return std::array{6, 8, 24}[std::size_t(detail)];
}

using Step = void (*)(Canvas&, const Patch&);

std::vector<Step> steps_for(const Landscape& land) {
    if (land.strategic()) {
        return {draw_flat_ground, draw_territory, draw_fields, draw_coast,
                draw_symbols,     draw_rivers,    draw_roads};
    }
    return {draw_ground, draw_mountain, draw_rim,         draw_wetland,    draw_natural_wonder,
            draw_fields, draw_yard,     draw_river_banks, draw_rivers,     draw_road_beds,
            draw_roads,  draw_plants,   draw_works,       draw_settlement, draw_monuments};
}

}  // namespace

void Chunk::build(const Landscape& land, QRect tiles, Detail detail) {
    std::vector<Patch> patches;
    patches.reserve(tiles.width() * tiles.height());
    for (int y = tiles.top(); y <= tiles.bottom(); ++y) {
        for (int x = tiles.left(); x <= tiles.right(); ++x) {
            if (land[land.grid().at(x, y)].exists) patches.emplace_back(land, Coord{x, y});
        }
    }
    Canvas canvas{.detail = detail};
    for (const Step step : steps_for(land)) {
        for (const Patch& patch : patches) step(canvas, patch);
    }
    draw_borders(canvas, patches);
    ground_.setMesh(canvas.ground);
    rough_ground_.setMesh(canvas.rough_ground);
    decals_.setMesh(canvas.decals);
    props_.setMesh(canvas.props);
    borders_.setMesh(canvas.borders);
}

qsizetype Chunk::bytes() const {
    return ground_.bytes() + rough_ground_.bytes() + decals_.bytes() + props_.bytes() +
           borders_.bytes();
}

void ChunkList::touch(const Grid& grid, std::span<const Tile> tiles) {
    if (tiles.size() > grid.size() / 8 && tiles.size() > 500) {
        for (auto& [key, kept] : kept_) kept.stale = true;
        return;
    }
    for (const Tile tile : tiles) {
        for (const Tile near : grid.within(tile, influence)) {
            const auto [x, y] = grid.coord(near);
            for (const Detail detail : {Detail::close, Detail::middle, Detail::distant}) {
                const auto it = kept_.find({detail, x / side_of(detail), y / side_of(detail)});
                if (it != kept_.end()) it->second.stale = true;
            }
        }
    }
}

void ChunkList::clear() {
    setRows({});
    kept_.clear();
}

void ChunkList::show(const Landscape& land, const QRectF& footprint, Detail detail) {
    ++showings_;
    const Grid& grid = land.grid();
    const QRect tiles = tiles_in(grid, footprint);
    const int side = side_of(detail);
    std::vector<Row> rows;
    for (int x = tiles.left(); x <= tiles.right();) {
        const int lap = int(std::floor(double(x) / grid.width()));
        const int column = (x - lap * grid.width()) / side;
        for (int row = tiles.top() / side; row * side <= tiles.bottom(); ++row) {
            rows.push_back({fresh(land, {detail, column, row}), float(lap * grid.lap_width())});
        }
        x = lap * grid.width() + std::min((column + 1) * side, grid.width());
    }
    setRows(std::move(rows));
    forgetOldest();
}

Chunk* ChunkList::fresh(const Landscape& land, Key key) {
    Kept& kept = kept_[key];
    kept.last_shown = showings_;
    if (std::exchange(kept.stale, false)) {
        const int side = side_of(key.detail);
        const QRect whole(0, 0, land.grid().width(), land.grid().height());
        kept.chunk->build(land, QRect(key.column * side, key.row * side, side, side) & whole,
                          key.detail);
        ++builds_;
    }
    return kept.chunk.get();
}

void ChunkList::setRows(std::vector<Row> rows) {
    for (int i = rowCount() - 1; i >= 0; --i) {
        if (std::erase(rows, rows_[i]) > 0) continue;
        beginRemoveRows({}, i, i);
        rows_.erase(rows_.begin() + i);
        endRemoveRows();
    }
    if (rows.empty()) return;
    beginInsertRows({}, rowCount(), rowCount() + int(rows.size()) - 1);
    rows_.insert(rows_.end(), rows.begin(), rows.end());
    endInsertRows();
}

void ChunkList::forgetOldest() {
    std::vector<std::pair<std::int64_t, Key>> spare;
    for (const auto& [key, kept] : kept_) {
        if (kept.last_shown != showings_) spare.emplace_back(kept.last_shown, key);
    }
    std::ranges::sort(spare, std::greater());
    qsizetype total = 0;
    for (const auto& [shown, key] : spare) {
        total += kept_[key].chunk->bytes();
        if (total > spare_bytes) kept_.erase(key);
    }
}

int ChunkList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(rows_.size());
}

QVariant ChunkList::data(const QModelIndex& index, int role) const {
    const Row& row = rows_[index.row()];
    return role == chunk_role ? QVariant::fromValue(row.chunk) : QVariant(row.shift);
}

QHash<int, QByteArray> ChunkList::roleNames() const {
    return {{chunk_role, "chunk"}, {shift_role, "shift"}};
}

}  // namespace hexmarch::scene
