#pragma once

#include <QToolBar>

#include "editor/workspace/workspace.h"

class QActionGroup;

namespace hexmarch {

/// The one toolbar: the switch between modes, then the commands of the current one.
class ModeBar : public QToolBar {
public:
    explicit ModeBar(Workspace& workspace);

    QList<QAction*> modeActions() const;
    void addTo(Mode mode, const QList<QAction*>& actions);
    void addTo(Mode mode, QWidget* widget);
    /// Adds actions for all modes at the far end of the bar. Call it last.
    void addAtEnd(const QList<QAction*>& actions);

private:
    Workspace& workspace_;
    QActionGroup* modes_;
};

}  // namespace hexmarch
