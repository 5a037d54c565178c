#pragma once

#include <QWidget>

#include "editor/kit/field_editor.h"
#include "editor/workspace/workspace.h"

class QToolButton;

namespace hexmarch {

/// The row of a form for a tile or an area, which is taken from the selection on the map.
class PlacePicker : public QWidget {
public:
    PlacePicker(Workspace& workspace, const Field& field, const Entered& entered);

    void display(const Field& field);

private:
    Workspace& workspace_;
    std::vector<Tile> tiles_;
    QToolButton* show_;
    QToolButton* take_;
    QToolButton* clear_;
};

}  // namespace hexmarch
