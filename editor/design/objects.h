#pragma once

#include "editor/docks/panel.h"

class QLabel;
class QLineEdit;
class QTreeView;

namespace hexmarch {

/// A searchable list of every city, camp, unit and label. Picking lines selects their tiles,
/// and a double click renames.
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
    /// True while the selection is being copied between the list and the map.
    bool syncing_ = false;
};

}  // namespace hexmarch
