#pragma once

#include <memory>

#include <QQuickView>

namespace hexmarch::scene {

/// The QML items that float over the map, and which input is theirs.
class OverlayStack {
public:
    explicit OverlayStack(QQuickView& window);

    /// See `MapView::showOverlay`. Null without a renderer.
    std::unique_ptr<QObject> add(const QUrl& source, QObject& subject,
                                 const QVariantMap& properties);
    bool empty() const { return items_.empty(); }

    /// Whether something that takes clicks is at this place in the window.
    bool covers(QPointF pixel) const;
    /// Offers a key, or the override of a shortcut, to the item in focus and those around it.
    bool takeKey(QKeyEvent& event);
    void dropFocus();

private:
    QQuickItem* focused() const;

    QQuickView& window_;
    QList<QQuickItem*> items_;
};

}  // namespace hexmarch::scene
