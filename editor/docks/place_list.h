#pragma once

#include <QListWidget>

#include "editor/workspace/workspace.h"

namespace hexmarch {

/// Lines of text that may each be about a tile. Picking one takes the map there.
class PlaceList : public QListWidget {
public:
    PlaceList(Workspace& workspace, const QString& name, QString when_empty);

    void addLine(const QIcon& icon, const QString& text, Tile tile);

private:
    void paintEvent(QPaintEvent* event) override;

    QString when_empty_;
};

}  // namespace hexmarch
