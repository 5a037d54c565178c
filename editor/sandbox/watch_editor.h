#pragma once

#include <QWidget>

#include "editor/document/workspace.h"

class QComboBox;

namespace hexmarch {

class PlayerBox;

/// Picks what to watch for, whose it is, and whether only on the selected tile or one of its units.
class WatchEditor : public QWidget {
public:
    explicit WatchEditor(Workspace& workspace);

    void refresh();
    /// Or nothing, after telling the user why it will not do.
    std::optional<Watch> watch() const;

private:
    Workspace& workspace_;
    QComboBox* what_;
    PlayerBox* who_;
    QComboBox* where_;
    std::vector<Watch> whats_;   ///< For each entry of `what_`,
    std::vector<Watch> wheres_;  ///< and of `where_`.
};

}  // namespace hexmarch
