#include "editor/shell/rules_link.h"

#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>

#include "editor/design/rules/rules_window.h"
#include "editor/kit/actions.h"
#include "editor/sandbox/experiments/experiments_window.h"
#include "editor/shell/sandbox_docks.h"

namespace hexmarch {

using rules_editor::RulesWindow;
using rules_editor::WaitingChange;

void showRulesEditor(QMainWindow& window, const Docks& docks, Workspace& workspace,
                     const QString& path) {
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

QString entriesWithWaitingChanges(const QWidget& window) {
    const auto* editor = window.findChild<RulesWindow*>();
    return editor ? namesOf(editor->waiting()) : QString();
}

bool mayLoseWaitingChanges(QWidget& window) {
    constexpr std::size_t most_reasons = 5;
    auto* editor = window.findChild<RulesWindow*>();
    if (!editor) return true;
    const std::vector<WaitingChange> changes = editor->waiting();
    if (changes.empty()) return true;
    QStringList lines{QMainWindow::tr("Your changes to %1 wait in the rules editor. They cannot be "
                                      "saved until the rules accept them.\n")
                          .arg(namesOf(changes))};
    for (const WaitingChange& change : changes | std::views::take(most_reasons))
        lines << change.refusal + '.';
    QMessageBox box(QMessageBox::NoIcon, QMainWindow::tr("Changes that are not applied"), {},
                    QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    box.setText(lines.join('\n'));
    const QPushButton* lose =
        box.addButton(QMainWindow::tr("&Discard Them"), QMessageBox::DestructiveRole);
    QPushButton* show = box.addButton(QMainWindow::tr("&Show Them"), QMessageBox::AcceptRole);
    box.setDefaultButton(show);
    box.exec();
    if (box.clickedButton() == show) editor->bringUp(changes.front().entry);
    return box.clickedButton() == lose;
}

QAction* makeRulesAction(QMainWindow& window, const Docks& docks, Workspace& workspace) {
    QAction* action =
        makeAction(&window, "edit_rules", QMainWindow::tr("Ru&les…"), QMainWindow::tr("Ctrl+L"),
                   [&] { showRulesEditor(window, docks, workspace, {}); });
    action->setIcon(icon("treaty"));
    return action;
}

}  // namespace hexmarch
