#pragma once

class QAction;
class QMainWindow;
class QString;
class QWidget;

namespace hexmarch {

class Docks;
class Workspace;

/// Shows the rules editor, creating it on first use. A `path` such as "rules.units.archer" opens
/// that entry.
void showRulesEditor(QMainWindow& window, const Docks& docks, Workspace& workspace,
                     const QString& path);

/// The names of the entries whose changes the rules editor holds but could not apply. Empty if
/// there are none.
QString entriesWithWaitingChanges(const QWidget& window);
/// Whether there are no such changes, or the user agrees to lose them.
bool mayLoseWaitingChanges(QWidget& window);

QAction* makeRulesAction(QMainWindow& window, const Docks& docks, Workspace& workspace);

}  // namespace hexmarch
