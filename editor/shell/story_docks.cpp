#include "editor/shell/story_docks.h"

#include <QDockWidget>
#include <QMainWindow>

#include "editor/design/changes_panel.h"
#include "editor/design/problems.h"
#include "editor/docks/story/story_panel.h"
#include "editor/kit/actions.h"
#include "editor/shell/docks.h"
#include "editor/shell/rules_link.h"

namespace hexmarch {

void addStoryDocks(QMainWindow& window, Docks& docks, Workspace& workspace) {
    auto* story = new StoryPanel(workspace);
    auto* problems = new ProblemsPanel(workspace);
    docks.add("story", QMainWindow::tr("Story"), story);
    QObject::connect(qobject_cast<QDockWidget*>(story->parentWidget()),
                     &QDockWidget::visibilityChanged, story, &StoryPanel::setOnScreen);
    docks.add("problems", QMainWindow::tr("Problems"), problems);
    docks.add("changes", QMainWindow::tr("Changes"), new ChangesPanel(workspace));

    const auto visit = [&, story](const QString& section, int index) {
        if (section.startsWith("rules.")) {
            showRulesEditor(window, docks, workspace, section);
        } else if (story->visit(section, index)) {
            docks.bringUp("story");
        } else if (section == "players") {
            workspace.selection().selectPlayer(PlayerId(index + 1));
            docks.bringUp("players");
        } else if (workspace.selection().tile()) {
            docks.bringUp("properties");
        }
    };
    QObject::connect(problems, &ProblemsPanel::picked, story, visit);
}

QAction* makeChangesAction(QMainWindow& window, const Docks& docks, Workspace& workspace) {
    return makeAction(&window, "show_changes", QMainWindow::tr("C&hanges Since the Last Save"), {},
                      [&docks, &workspace] {
                          workspace.setMode(Mode::design);
                          docks.bringUp("changes");
                      });
}

}  // namespace hexmarch
