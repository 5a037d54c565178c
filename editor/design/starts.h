#pragma once

#include "core/worldgen/start_scores.h"
#include "editor/docks/panel.h"

class QLabel;

namespace hexmarch {

class StartTable;

/// How the players' starts compare, worst first, and a way to repair a poor one.
class StartsPanel : public Panel {
public:
    explicit StartsPanel(Workspace& workspace);

private:
    void refresh() override;
    void showRepair();
    /// The start that is picked in the table.
    const worldgen::StartScore* picked() const;

    std::vector<worldgen::StartScore> starts_;
    Edits repair_edits_;
    StartTable* table_;
    QLabel* verdict_;
    QToolButton* repair_;
};

}  // namespace hexmarch
