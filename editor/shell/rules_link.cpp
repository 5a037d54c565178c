#include "editor/shell/rules_link.h"

#include <QMainWindow>

#include "editor/design/rules/rules_window.h"
#include "editor/kit/actions.h"
#include "editor/sandbox/experiments/experiments_window.h"
#include "editor/shell/sandbox_docks.h"

namespace hexmarch {

void showRulesEditor(QMainWindow& window, const Docks& docks, Workspace& workspace,
                     const QString& path) {
    using rules_editor::RulesWindow;
    auto* editor = window.findChild<RulesWindow*>();
    if (!editor) {
        editor = new RulesWindow(workspace, &window);
        editor->addAction(window.findChild<QAction*>("save"));
        QObject::connect(
            editor, &RulesWindow::labAsked, &workspace,
            [&](const std::string& table, const std::string& id) {
                showExperiments(window, docks, workspace).askAbout(workspace.state(), table, id);
            });
    }
    editor->bringUp(path);
}

QAction* makeRulesAction(QMainWindow& window, const Docks& docks, Workspace& workspace) {
    QAction* action =
        makeAction(&window, "edit_rules", QMainWindow::tr("Ru&les…"), QMainWindow::tr("Ctrl+L"),
                   [&] { showRulesEditor(window, docks, workspace, {}); });
    action->setIcon(icon("treaty"));
    return action;
}

}  // namespace hexmarch
