#pragma once

#include "editor/docks/panel.h"

namespace hexmarch {

class AgePyramid;
class FigureTree;
class PlayerBox;

/// Every figure of the selected tile, its units and city, and a player, down to the sources.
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
