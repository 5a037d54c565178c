#pragma once

#include "editor/docks/panel.h"

class QLabel;
class QLineEdit;
class QTreeView;

namespace hexmarch {

/// Every city, camp, unit and label, to search among. Picking lines selects their tiles.
class ObjectsPanel : public Panel {
public:
    explicit ObjectsPanel(Workspace& workspace);

private:
    class Model;

    void refresh() override;
    void selectPicked();
    void showSelection();

    Model* model_;
    QLineEdit* search_;
    QTreeView* list_;
    QLabel* count_;
    bool syncing_ = false;  ///< The list and the map are taking over each other's selection.
};

}  // namespace hexmarch
