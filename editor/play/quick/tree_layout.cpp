#include "editor/play/quick/tree_layout.h"

namespace hexmarch::play {

TreeLayout::TreeLayout(const std::vector<TreeEntry>& entries)
    : cells_(entries.size(), QPoint(-1, 0)) {
    placeColumns(entries);
    placeRows(entries);
}

void TreeLayout::placeColumns(const std::vector<TreeEntry>& entries) {
    std::map<int, std::vector<std::size_t>> bands;
    for (std::size_t entry = 0; entry < entries.size(); ++entry)
        bands[entries[entry].band].push_back(entry);
    int first_free = 0;
    const std::function<int(std::size_t)> column_of = [&](std::size_t entry) {
        int& column = cells_[entry].rx();
        if (column >= 0) return column;
        column = first_free;
        for (const std::size_t need : entries[entry].needs)
            column = std::max(column, column_of(need) + 1);
        columns_ = std::max(columns_, column + 1);
        return column;
    };
    for (const auto& [band, members] : bands) {
        first_free = columns_;
        std::ranges::for_each(members, column_of);
    }
}

/// Each entry is as level with what it needs as the others in its column allow.
void TreeLayout::placeRows(const std::vector<TreeEntry>& entries) {
    std::map<int, std::vector<std::size_t>> columns;
    for (std::size_t entry = 0; entry < entries.size(); ++entry) {
        std::vector<std::size_t>& column = columns[cells_[entry].x()];
        column.push_back(entry);
        rows_ = std::max(rows_, static_cast<int>(column.size()));
    }
    const auto level = [&](std::size_t entry) {
        const std::vector<std::size_t>& needs = entries[entry].needs;
        double sum = 0;
        for (const std::size_t need : needs) sum += cells_[need].y();
        return needs.empty() ? (rows_ - 1) / 2.0 : sum / static_cast<double>(needs.size());
    };
    for (auto& [x, column] : columns) {
        std::ranges::stable_sort(column, {}, level);
        const int count = static_cast<int>(column.size());
        // Entries that hang from one root spread out, to leave room for what follows.
        const bool spreads = x == 0 || (x == 1 && columns[0].size() == 1);
        for (int place = 0, free = 0; const std::size_t entry : column) {
            const double wanted = spreads ? (place + 0.5) * rows_ / count - 0.5 : level(entry);
            cells_[entry].setY(std::clamp(qRound(wanted), free, rows_ - count + place++));
            free = cells_[entry].y() + 1;
        }
    }
}

double TreeLayout::laneBetween(std::size_t from, std::size_t to) const {
    const QPoint start = cells_[from];
    const QPoint end = cells_[to];
    const auto is_clear = [&](int row) {
        return std::ranges::none_of(cells_, [&](QPoint cell) {
            return cell.y() == row && cell.x() > start.x() && cell.x() < end.x();
        });
    };
    for (int row = start.y(), step = end.y() < row ? -1 : 1; row != end.y() + step; row += step) {
        if (is_clear(row)) return row;
    }
    return start.y() + (end.y() < start.y() ? -0.5 : 0.5);
}

}  // namespace hexmarch::play
