#pragma once

#include <QWidget>

#include "editor/workspace/workspace.h"

class QComboBox;
class QSpinBox;

namespace hexmarch {

class PlayerBox;

/// Picks what to watch for and for which player, optionally limited to the selected tile or one of
/// its units.
class WatchEditor : public QWidget {
public:
    explicit WatchEditor(Workspace& workspace);

    void refresh();
    /// Returns the chosen watch. If it is invalid, tells the user why and returns nothing.
    std::optional<Watch> watch() const;

private:
    const Watch& what() const;
    /// Shows the fields that a topic or a figure needs.
    void showDetails();

    Workspace& workspace_;
    QComboBox* what_;
    QComboBox* goal_;
    QComboBox* side_;
    QSpinBox* bound_;
    PlayerBox* who_;
    QComboBox* where_;
    std::vector<Watch> whats_;        ///< One for each entry of `what_`.
    std::vector<std::string> goals_;  ///< One for each entry of `goal_`.
    std::vector<Watch> wheres_;       ///< One for each entry of `where_`.
};

}  // namespace hexmarch
