#pragma once

// Places the cards of a tree of prerequisites on a grid, and finds ways between them.

#include <vector>

#include <QPoint>

namespace hexmarch::play {

struct TreeEntry {
    std::vector<std::size_t> needs;  ///< By their places in the list.
    int band = 0;  ///< No column holds entries of two bands, unless a need forces it.
};

class TreeLayout {
public:
    explicit TreeLayout(const std::vector<TreeEntry>& entries);

    /// Its column, which is to the right of all that it needs, and its row.
    QPoint cellOf(std::size_t entry) const { return cells_[entry]; }
    int columns() const { return columns_; }
    int rows() const { return rows_; }
    /// The row along which a line between two entries crosses the columns between them. It is one
    /// that has no card there, or else the gap between two rows, at a half.
    double laneBetween(std::size_t from, std::size_t to) const;

private:
    void placeColumns(const std::vector<TreeEntry>& entries);
    void placeRows(const std::vector<TreeEntry>& entries);

    std::vector<QPoint> cells_;
    int columns_ = 0;
    int rows_ = 0;
};

}  // namespace hexmarch::play
