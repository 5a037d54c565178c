#pragma once

#include <QColor>
#include <QQuick3DTextureData>
#include <QtQml/qqmlregistration.h>

#include "editor/map/landscape.h"
#include "editor/map/map_view.h"

namespace hexmarch::scene {

/// A heat map as a texture with one texel a tile, and what its legend says.
class Heat : public QQuick3DTextureData {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has one.")
    Q_PROPERTY(bool shown READ shown NOTIFY changed)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(QStringList ticks MEMBER ticks_ NOTIFY changed)
    Q_PROPERTY(QStringList colors MEMBER colors_ NOTIFY changed)
    /// Turns a tile's centre into its texel: a factor in x and y, then an offset in z and w.
    Q_PROPERTY(QVector4D mapping MEMBER mapping_ NOTIFY changed)

public:
    Heat();

    /// Shows nothing if `heat` is null or does not fit the grid.
    void show(const Grid& grid, const HeatMap* heat);
    bool shown() const { return !values_.empty(); }
    int value(Tile tile) const { return values_[tile.index()]; }

signals:
    void changed();

private:
    std::vector<int> values_;
    QString title_;
    QStringList ticks_;
    QStringList colors_;
    QVector4D mapping_;
};

}  // namespace hexmarch::scene
