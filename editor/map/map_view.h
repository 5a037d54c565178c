#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <span>

#include <QImage>
#include <QVariantMap>
#include <QWidget>

#include "core/model/event.h"
#include "editor/map/map_content.h"

class QWindow;

namespace hexmarch {

/// The pointer over the map.
struct MapPointer {
    Tile tile;      ///< None off the map. A void tile counts, so that it can be painted.
    Side side{};    ///< The side of that tile nearest to the pointer,
    Side corner{};  ///< and the side that starts, going clockwise, at the nearest corner.
    Qt::KeyboardModifiers modifiers;
    Tile banner;  ///< The tile of the city whose banner is under the pointer, if any.
    UnitId flag;  ///< The unit whose flag is under the pointer, if any.
};

/// What can be shown or hidden. All but `yields` and `coordinates` are shown at first.
enum class MapLayer : std::uint8_t {
    grid,
    resources,
    starts,
    minimap,
    yields,
    coordinates,
    labels
};

/// The 3D map. It draws whatever content it is given, rebuilding only what differs from the last,
/// and moves its own camera; the left button and hovering are passed on.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(QWidget* parent = nullptr);
    ~MapView() override;

    /// Replaces all that is on the map.
    void showContent(MapContent content);
    const MapContent& content() const;
    /// Call after `showContent` with the events that led to its state: units then walk the way they
    /// went. Nothing is shown of what happened out of sight.
    void playEvents(std::span<const Event> events);

    /// Floats a QML item over the map, for as long as the result lives. It takes the clicks and the
    /// keys that it wants before the map does. `subject` is the context object of all inside it.
    [[nodiscard]] std::unique_ptr<QObject> showOverlay(const QUrl& source, QObject& subject,
                                                       const QVariantMap& properties = {});

    void setLayerVisible(MapLayer layer, bool visible);
    /// How long the moves and fights between two states take to play out; 0 shows them at once.
    void setAnimationTime(std::chrono::milliseconds time);
    /// While this is off, as when editing, changes show at once whatever the animation time.
    void setAnimated(bool animated);

    /// Shows flat tiles and symbols from straight above instead of the landscape. When zoomed far
    /// out, the map uses this view regardless of the setting.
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
    /// Renders the whole map as a large PNG file, which takes seconds. `proceed` receives the
    /// fraction done and can return false to cancel, in which case the result has no bytes.
    Result<std::string> renderPng(const std::function<bool(double)>& proceed) const;

signals:
    void hovered(const hexmarch::MapPointer& pointer);
    void pressed(const hexmarch::MapPointer& pointer);
    void dragged(const hexmarch::MapPointer& pointer);
    void released(const hexmarch::MapPointer& pointer);
    /// Emitted for a double click with the left button, after the second `pressed`.
    void doubleClicked(const hexmarch::MapPointer& pointer);
    /// The right button was pressed and let go without panning.
    void rightClicked(const hexmarch::MapPointer& pointer);

private:
    /// A click on a widget that takes no focus leaves the keyboard with the outer window.
    bool eventFilter(QObject* container, QEvent* event) override;

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace hexmarch
