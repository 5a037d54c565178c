#pragma once

#include <QPoint>

#include "tests/editor/support/desk.h"

namespace hexmarch::test {

/// A desk with the further gestures that building a whole scenario takes.
class Designer : public Desk {
public:
    /// With a flat map and no minimap, so that every tile in view can be clicked.
    Designer();

    /// Clicks through the menu bar to the command of that object name.
    void menu(const QString& name) const;
    /// Shows some twenty columns around a tile.
    void zoomTo(int x, int y) const;

    /// Drags from pixel to pixel of the map.
    void dragOver(const std::vector<QPoint>& pixels, Qt::KeyboardModifiers keys = {}) const;
    /// The middle of a tile, of the edge of two, or the corner of three.
    QPoint amid(std::initializer_list<Coord> tiles) const;
    void draw(std::initializer_list<Coord> way) const;
    void place(const QString& tool, const QString& swatch, Coord at,
               const QString& owner = {}) const;
    template <AnyId I>
    I id(std::string_view key) const {
        return state().roster(I()).find(key);
    }
};

}  // namespace hexmarch::test
