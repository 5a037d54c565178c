#pragma once

#include "editor/docks/panel.h"

class QTreeWidget;

namespace hexmarch {

/// All players' figures side by side. A click on a heading sorts by it, and one on a row selects
/// the player.
class ComparePanel : public Panel {
public:
    explicit ComparePanel(Workspace& workspace);

private:
    void refresh() override;

    QTreeWidget* table_;
};

}  // namespace hexmarch
