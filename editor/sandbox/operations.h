#pragma once

#include "editor/docks/panel.h"

class QCheckBox;
class QTreeWidgetItem;

namespace hexmarch {

class FigureTree;
class PlayerBox;

/// Every player's operations, beside the memory and the opinions of the lens's player.
class OperationsPanel : public Panel {
public:
    explicit OperationsPanel(Workspace& workspace);

private:
    void refresh() override;
    /// Selects the operation that the line is about and goes to its goal. Any other line selects
    /// none.
    void pickOperation(const QTreeWidgetItem* line);
    void adjustPlans();

    QCheckBox* draw_operations_;
    FigureTree* operations_;
    PlayerBox* viewer_;
    QCheckBox* draw_memory_;
    FigureTree* memory_;
};

}  // namespace hexmarch
