#pragma once

#include "editor/docks/panel.h"

namespace hexmarch {

class PlaceList;
class WatchEditor;

/// Edits the conditions that stop a running game.
class StopsPanel : public Panel {
public:
    explicit StopsPanel(Workspace& workspace);

private:
    void refresh() override;
    void add();
    void removeCurrent();

    WatchEditor* editor_;
    PlaceList* list_;
    QToolButton* remove_ = nullptr;
};

}  // namespace hexmarch
