#pragma once

#include "core/sandbox/diffusion_study.h"
#include "editor/docks/panel.h"

class QCheckBox;
class QLabel;
class QStackedWidget;
class QTableWidget;

namespace hexmarch {

class IntakeBars;
class SeriesPlot;

/// Who speeds up whose research: as a matrix, as stacked bars, over time, and on the map.
class FlowPanel : public Panel {
public:
    explicit FlowPanel(Workspace& workspace);

private:
    void refresh() override;
    void fillMatrix(const std::vector<Intake>& intakes);

    QStackedWidget* pages_;
    QTableWidget* matrix_;
    IntakeBars* bars_;
    SeriesPlot* history_;
    QCheckBox* arrows_;
    QLabel* caption_;
};

}  // namespace hexmarch
