#pragma once

#include <QDialog>

#include "core/picture/picture.h"
#include "core/worldgen/builder.h"
#include "editor/kit/background_job.h"
#include "editor/workspace/workspace.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace hexmarch {

class StartTable;

/// Previews the first turn that the world builder would make of the open map, with the score of
/// each start. Accepting commits that same result as one step of the history.
class MakePlayableDialog : public QDialog {
    Q_OBJECT

public:
    MakePlayableDialog(QWidget* parent, Workspace& workspace);

    void accept() override;

private:
    void build();
    void showResult(const Result<worldgen::Built>& built, const picture::Picture& map);

    Workspace& workspace_;
    GameState result_;
    QSpinBox* players_;
    QSpinBox* city_states_;
    QComboBox* era_;
    QSpinBox* seed_;
    QCheckBox* replace_;
    QCheckBox* resources_;
    QCheckBox* camps_;
    QLabel* map_;
    StartTable* scores_;
    QLabel* status_;
    QPushButton* apply_;
    BackgroundJob job_;
};

}  // namespace hexmarch
