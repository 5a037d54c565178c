#pragma once

#include "editor/docks/panel.h"

class QLabel;

namespace hexmarch {

class PlayerBox;

/// The selected player's research under each diffusion model, and after each change to a treaty.
class WhatIfPanel : public Panel {
public:
    explicit WhatIfPanel(Workspace& workspace);

private:
    class Table;
    void refresh() override;

    QLabel* subject_;
    PlayerBox* partner_;
    Table* models_;
    Table* treaties_;
};

}  // namespace hexmarch
