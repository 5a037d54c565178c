#pragma once

#include <memory>
#include <vector>

#include <QObject>

#include "editor/map/map_content.h"
#include "editor/workspace/preview.h"

namespace hexmarch {

class MapView;
class Workspace;

/// Puts the run and the lens on the map while the mode is Sandbox, and keeps the next order in
/// view.
class SandboxMap : public QObject {
public:
    SandboxMap(Workspace& workspace, MapView& map);

    /// Shows what the pointer would do, such as drag a piece.
    void setPreview(const Preview& preview);

private:
    /// Works out again what is too slow to work out at every move of the pointer, then draws.
    void refresh();
    void draw();
    MapContent content() const;
    void followNextOrder();

    Workspace& workspace_;
    MapView& map_;
    Preview preview_;
    std::shared_ptr<const HeatMap> heat_;
    std::vector<Tile> camp_sites_;
    std::vector<Link> links_;
    Tile followed_;
};

}  // namespace hexmarch
