#pragma once

#include "editor/panels/panel.h"

namespace hexmarch {

class PlaceList;

/// What `hexmarch-cli check` would say. Clicking a line goes to its tile.
class ProblemsPanel : public Panel {
public:
    explicit ProblemsPanel(Workspace& workspace);

private:
    void refresh() override;

    PlaceList* list_;
};

}  // namespace hexmarch
