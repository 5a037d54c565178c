#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <QColor>
#include <QImage>
#include <QWidget>

#include "core/model/game_state.h"

class QWindow;

namespace hexmarch {

/// The pointer over the map.
struct MapPointer {
    Tile tile;      ///< None off the map. A void tile counts, so that it can be painted.
    Side side{};    ///< The side of that tile nearest to the pointer,
    Side corner{};  ///< and the side that starts, going clockwise, at the nearest corner.
    Qt::KeyboardModifiers modifiers;
};

/// A number on every tile, drawn as a heat map with a legend and, from close by, the values.
struct HeatMap {
    QString title;
    std::vector<int> values;  ///< One for each tile; 0 is left uncoloured.
};

/// An order drawn on the map.
struct Arrow {
    std::vector<Tile> path;  ///< From the unit's own tile on. A single tile is drawn as a ring.
    Tile strike;             ///< Attacked or pillaged from the end of the path; may be none.
    QString label;
};

/// What can be shown or hidden. All but `yields` and `coordinates` are shown at first.
enum class MapLayer : std::uint8_t { grid, resources, starts, minimap, yields, coordinates };

/// The 3D map. It draws whatever state it is given, rebuilding only what differs from the last,
/// and moves its own camera; the left button and hovering are passed on.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(QWidget* parent = nullptr);
    ~MapView() override;

    void setState(const GameState& state);
    void setHeatMap(std::optional<HeatMap> heat);
    void setArrows(std::vector<Arrow> arrows);
    /// Outlines the tiles under a brush. `refused` shows that it cannot act there.
    void setCursorTiles(const std::vector<Tile>& tiles, bool refused = false);
    void setSelectedTile(Tile tile);
    /// Per tile: 0 unexplored, 1 remembered, 2 in sight. Empty shows everything.
    void setFog(std::vector<std::uint8_t> fog);
    void setGridVisible(bool visible) { setLayerVisible(MapLayer::grid, visible); }
    void setLayerVisible(MapLayer layer, bool visible);
    /// How long the moves and fights between two states take to play out; 0 shows them at once.
    void setAnimationTime(std::chrono::milliseconds time);

    /// Flat tiles and symbols, seen from straight above, in place of the landscape.
    void setStrategicView(bool strategic);

    void showWholeMap();
    /// Centres the camera on the tile, from close enough to read it.
    void centreOn(Tile tile);
    /// Moves the camera only if the tile is out of view or too small to read.
    void bringIntoView(Tile tile);
    void zoomBy(double factor);

    /// Where a tile's centre is in `mapWindow()`, which receives the mouse and key events.
    QPoint positionOf(Tile tile) const;
    QWindow* mapWindow() const;
    /// The map as it is on screen. `QWidget::grab` leaves it blank.
    QImage grabMap();
    /// The whole map, up to 4096 pixels a side. It takes seconds, and is null without a renderer.
    QImage renderWholeMap() const;

signals:
    void hovered(const hexmarch::MapPointer& pointer);
    void pressed(const hexmarch::MapPointer& pointer);
    void dragged(const hexmarch::MapPointer& pointer);
    void released(const hexmarch::MapPointer& pointer);
    /// The right button was pressed and let go without panning.
    void rightClicked(const hexmarch::MapPointer& pointer);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace hexmarch
