#pragma once

#include "editor/docks/panel.h"

class QLineEdit;
class QTableWidget;

namespace hexmarch {

/// The story's variables: in Design the values that they start with, in Sandbox those they have.
class VariablesPage : public Panel {
public:
    explicit VariablesPage(Workspace& workspace);

private:
    void refresh() override;
    void set(const QString& name, int value);
    void add();
    void remove();

    QLineEdit* search_;
    QToolButton* add_;
    QToolButton* remove_;
    QTableWidget* table_;
};

}  // namespace hexmarch
