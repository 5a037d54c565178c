#pragma once

#include <memory>

#include <QVariantMap>

namespace hexmarch {
class MapView;
}

namespace hexmarch::play {

/// One of the components of qml/play, floating over the map for as long as this lives.
using Overlay = std::unique_ptr<QObject>;

/// See `MapView::showOverlay`.
[[nodiscard]] Overlay showOverlay(MapView& map, const QString& component, QObject& subject,
                                  const QVariantMap& properties = {});

}  // namespace hexmarch::play
