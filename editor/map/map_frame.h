#pragma once

#include <QWidget>

class QGridLayout;

namespace hexmarch {

class MapView;

/// Owns the map, in a grid where a mode may put its own widgets around it or in its place.
class MapFrame : public QWidget {
public:
    /// The map is in this row of the first column, and takes all the spare room.
    static constexpr int map_row = 2;

    MapFrame();

    MapView& map() const { return *map_; }
    QGridLayout& grid() const { return *grid_; }

private:
    MapView* map_;
    QGridLayout* grid_;
};

}  // namespace hexmarch
