#pragma once

#include "core/io/revisions/changes.h"
#include "editor/docks/panel.h"

namespace hexmarch {

class PlaceList;

/// Shows what `hexmarch-cli diff` would report between the last save and the current scenario.
/// Clicking a line selects its tiles.
class ChangesPanel : public Panel {
public:
    explicit ChangesPanel(Workspace& workspace);

private:
    void refresh() override;

    PlaceList* list_;
    std::vector<Difference> changes_;
};

}  // namespace hexmarch
