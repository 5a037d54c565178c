#pragma once

#include "editor/panels/panel.h"

class QCheckBox;
class QLineEdit;

namespace hexmarch {

class PlaceList;

/// What has happened in Sandbox, latest last. Clicking a line goes to its tile.
class LogPanel : public Panel {
public:
    explicit LogPanel(Workspace& workspace);

private:
    void refresh() override;

    PlaceList* list_;
    QLineEdit* search_;
    QCheckBox* moves_;
};

}  // namespace hexmarch
