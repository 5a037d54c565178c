#pragma once

#include "editor/docks/panel.h"

class QLabel;

namespace hexmarch {

/// The AI's next decision: everything that it weighed, best first, with scores and reasons.
class DecisionPanel : public Panel {
public:
    explicit DecisionPanel(Workspace& workspace);

private:
    class Row;
    void refresh() override;

    QLabel* subject_;
    QLabel* situation_;
    QToolButton* show_;
    QVBoxLayout* list_;
    std::vector<Row*> rows_;
    Tile place_;
};

}  // namespace hexmarch
