#pragma once

#include <QImage>
#include <QWidget>

#include "core/hex/grid.h"

class QAction;
class QSlider;

namespace hexmarch {

class DesignMap;
class Workspace;

/// A picture laid over the map to paint by, and the slider for how strongly it shows. It belongs to
/// the view, and is no part of the scenario.
class Tracing : public QWidget {
public:
    Tracing(Workspace& workspace, DesignMap& map);

    /// The actions that choose a picture, fit it to the selection and remove it.
    QList<QAction*> commands() const { return {choose_, fit_, remove_}; }

private:
    void choose();
    void fit();
    void followOrigin();
    void display();

    Workspace& workspace_;
    DesignMap& map_;
    QImage picture_;
    QRectF place_;  ///< Empty for the whole map.
    Coord origin_;  ///< The document's origin and grid at the time `place_` was set.
    Grid grid_;
    QSlider* opacity_;
    QAction* choose_;
    QAction* fit_;
    QAction* remove_;
};

}  // namespace hexmarch
