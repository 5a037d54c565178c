#pragma once

#include <QDialog>

#include "editor/workspace/workspace.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace hexmarch {

/// Adds or removes rows and columns on each side and sets the wrap, showing first the new map and
/// what it would lose.
class ResizeDialog : public QDialog {
public:
    ResizeDialog(QWidget* parent, Workspace& workspace);

    void accept() override;

private:
    Edits edits() const;
    void foresee();

    Workspace& workspace_;
    QSpinBox* north_;
    QSpinBox* south_;
    QSpinBox* west_;
    QSpinBox* east_;
    QComboBox* fill_;
    QCheckBox* wrap_;
    QLabel* map_;
    QLabel* size_;
    QLabel* forecast_;
    QPushButton* apply_;
};

}  // namespace hexmarch
