#pragma once

class QAction;
class QMainWindow;
class QString;

namespace hexmarch {

class Docks;
class Workspace;

/// Shows the rules editor, creating it on first use. A `path` such as "rules.units.archer" opens
/// that entry.
void showRulesEditor(QMainWindow& window, const Docks& docks, Workspace& workspace,
                     const QString& path);

QAction* makeRulesAction(QMainWindow& window, const Docks& docks, Workspace& workspace);

}  // namespace hexmarch
