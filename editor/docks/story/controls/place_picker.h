#pragma once

#include <QWidget>

#include "editor/kit/field_editor.h"
#include "editor/workspace/workspace.h"

class QToolButton;

namespace hexmarch {

/// The control for a tile or an area, which is picked on the map or taken from the selection.
class PlacePicker : public QWidget {
public:
    PlacePicker(Workspace& workspace, const Field& field, Entered entered);

    void display(const Field& field);

private:
    void enter(const std::vector<Tile>& tiles) const;

    Workspace& workspace_;
    Entered entered_;
    bool many_;
    std::vector<Tile> tiles_;
    QToolButton* show_;
    QToolButton* take_;
    QToolButton* clear_;
};

}  // namespace hexmarch
