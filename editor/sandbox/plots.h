#pragma once

#include "editor/docks/panel.h"

class QComboBox;

namespace hexmarch {

class SeriesPlot;

/// Plots any per-turn series, player by player or branch by branch.
class PlotsPanel : public Panel {
public:
    explicit PlotsPanel(Workspace& workspace);

private:
    void refresh() override;

    QComboBox* series_;
    QComboBox* lines_;
    SeriesPlot* plot_;
};

}  // namespace hexmarch
