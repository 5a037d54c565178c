#pragma once

#include <QDialog>

#include "core/worldgen/rework.h"
#include "editor/kit/background_job.h"
#include "editor/workspace/workspace.h"

class QCheckBox;
class QLabel;
class QSpinBox;

namespace hexmarch {

/// Runs stages of the generator again within the selection, or everywhere if there is none. The
/// map behind the dialog shows the result until it is applied or dropped.
class RegenerateDialog : public QDialog {
public:
    RegenerateDialog(QWidget* parent, Workspace& workspace);

    void done(int result) override;

private:
    void generate();
    void showResult(const Result<edit::SetLand>& made);

    Workspace& workspace_;
    std::vector<Tile> tiles_;
    std::vector<QCheckBox*> parts_;  ///< In the order of `worldgen::Part`.
    QSpinBox* variation_;
    QLabel* status_;
    QPushButton* apply_;
    edit::SetLand made_;
    BackgroundJob job_;
};

}  // namespace hexmarch
