#pragma once

#include <memory>

#include <QObject>

#include "editor/map/map_content.h"
#include "editor/workspace/preview.h"

namespace hexmarch {

class MapView;
class Toolbox;
class Workspace;

/// Puts the scenario on the map while the mode is Design.
class DesignMap : public QObject {
public:
    DesignMap(Workspace& workspace, Toolbox& toolbox, MapView& map);

    void setTracing(TracedPicture tracing);
    /// Where a playtest saw fighting. It gives way to a layer of the atlas. Null for none.
    void setFighting(std::shared_ptr<const HeatMap> fighting);

private:
    /// Works out again what is too slow to work out at every move of the pointer, then draws.
    void refresh();
    void draw();
    MapContent content() const;

    Workspace& workspace_;
    const Toolbox& toolbox_;
    MapView& map_;
    Preview preview_;
    TracedPicture tracing_;
    std::shared_ptr<const HeatMap> heat_;
    std::shared_ptr<const HeatMap> fighting_;
};

}  // namespace hexmarch
