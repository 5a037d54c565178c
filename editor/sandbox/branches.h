#pragma once

#include "editor/docks/panel.h"

class QListWidget;

namespace hexmarch {

class FigureTree;

/// Lists the branches, and compares another with the one that is shown.
class BranchesPanel : public Panel {
public:
    explicit BranchesPanel(Workspace& workspace);

private:
    void refresh() override;
    /// Gives the selected branch to `command`.
    void withSelected(void (Sandbox::*command)(std::size_t));

    QListWidget* list_;
    QList<QWidget*> need_another_;
    FigureTree* comparison_;
    int shown_ = 0;
};

}  // namespace hexmarch
