#pragma once

#include <set>

#include "editor/docks/panel.h"
#include "editor/sandbox/term_list.h"

class QLabel;

namespace hexmarch {

/// The AI's next decision: everything that it weighed, best first, with scores and reasons. An
/// option opens into the terms of its score, and the map draws the line of the selected one.
class DecisionPanel : public Panel {
public:
    DecisionPanel(Workspace& workspace, ShowRule show_rule);

private:
    class Row;
    void refresh() override;

    ShowRule show_rule_;
    QLabel* subject_;
    QLabel* situation_;
    QLabel* offer_;
    QToolButton* show_;
    QVBoxLayout* list_;
    std::vector<Row*> rows_;
    Tile place_;
    std::set<std::string> opened_;  ///< The goals whose terms are shown, from decision to decision.
};

}  // namespace hexmarch
