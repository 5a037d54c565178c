#pragma once

#include <QDialog>

#include "editor/sandbox/run_keeper.h"

class QPushButton;
class QTreeWidget;

namespace hexmarch {

/// Lists the runs that Sandbox has kept, to open or to delete one.
class EarlierRunsDialog : public QDialog {
public:
    EarlierRunsDialog(QWidget* parent, RunKeeper& keeper);

    void accept() override;

private:
    void list();
    QString chosenFolder() const;
    void removeChosen();

    RunKeeper& keeper_;
    QTreeWidget* list_;
    QPushButton* open_;
    QPushButton* remove_;
};

}  // namespace hexmarch
