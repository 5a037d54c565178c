#pragma once

#include "core/io/revisions/changes.h"
#include "editor/docks/panel.h"

namespace hexmarch {

class PlaceList;

/// What `hexmarch-cli diff` would say of the last save and the scenario as it is. Clicking a line
/// selects its tiles.
class ChangesPanel : public Panel {
public:
    explicit ChangesPanel(Workspace& workspace);

private:
    void refresh() override;

    PlaceList* list_;
    std::vector<Difference> changes_;
};

}  // namespace hexmarch
