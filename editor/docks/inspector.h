#pragma once

#include "editor/docks/panel.h"

namespace hexmarch {

class AgePyramid;
class FigureTree;
class PlayerBox;

/// Shows every figure of the selected tile, its units and city, and a player, each broken down into
/// its sources.
class InspectorPanel : public Panel {
public:
    explicit InspectorPanel(Workspace& workspace);

private:
    void refresh() override;

    PlayerBox* player_;
    AgePyramid* pyramid_;
    FigureTree* figures_;
};

}  // namespace hexmarch
