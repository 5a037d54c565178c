#include "editor/shell/playtest_docks.h"

#include <QDockWidget>
#include <QMainWindow>

#include "editor/design/design_map.h"
#include "editor/design/playtest/compare_panel.h"
#include "editor/design/playtest/playtest_panel.h"
#include "editor/kit/actions.h"
#include "editor/shell/docks.h"

namespace hexmarch {

void addPlaytestDocks(Docks& docks, Workspace& workspace, DesignMap& map) {
    docks.add("compare", QMainWindow::tr("Compare"), new ComparePanel(workspace));
    docks.growWhenRaised("compare", 12);
    const auto showFighting = [&map](std::shared_ptr<const HeatMap> heat) {
        map.setFighting(std::move(heat));
    };
    auto* playtest = new PlaytestPanel(workspace, showFighting);
    docks.add("playtest", QMainWindow::tr("Playtest"), playtest);
    QObject::connect(qobject_cast<QDockWidget*>(playtest->parentWidget()),
                     &QDockWidget::visibilityChanged, playtest, &PlaytestPanel::setInSight);
    docks.growWhenRaised("playtest", 18);
}

QAction* makePlaytestAction(QMainWindow& window, const Docks& docks, Workspace& workspace) {
    QAction* action = makeAction(&window, "show_playtest", QMainWindow::tr("P&laytest"), {},
                                 [&docks, &workspace] {
                                     workspace.setMode(Mode::design);
                                     docks.bringUp("playtest");
                                 });
    action->setIcon(icon("victory"));
    return action;
}

}  // namespace hexmarch
