#pragma once

#include "editor/docks/panel.h"

class QComboBox;
class QLineEdit;
class QListView;

namespace hexmarch {

class PlayerBox;

/// Lists all events on the branch, newest last. Clicking a line goes to its moment and its tile.
class LogPanel : public Panel {
public:
    explicit LogPanel(Workspace& workspace);

private:
    class Lines;
    void refresh() override;

    Lines* lines_;
    QListView* list_;
    QLineEdit* search_;
    QComboBox* kind_;
    PlayerBox* player_;
};

}  // namespace hexmarch
