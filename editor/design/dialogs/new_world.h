#pragma once

#include <QDialog>
#include <QTimer>

#include "core/picture/picture.h"
#include "core/worldgen/candidates.h"
#include "editor/kit/background_job.h"

class QLabel;
class QListWidget;
class QPushButton;

namespace hexmarch {

class WorldForm;

/// Shows candidate worlds as they are made, and makes them afresh whenever a control changes.
class NewWorldDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr int batch = 8;

    NewWorldDialog(QWidget* parent, const RulesetPtr& rules);

    /// The selected world. The dialog cannot be accepted without one.
    const GameState& chosen() const;

private:
    void clear();
    void generate();
    void stop();
    void add(int index, const Result<worldgen::Candidate>& world,
             const picture::Picture& thumbnail);
    void showProgress();

    std::vector<GameState> worlds_;  ///< By row, once made.
    int finished_ = 0;
    bool running_ = false;
    QString refusal_;
    WorldForm* form_;
    QListWidget* list_;
    QLabel* status_;
    QPushButton* stop_;
    QPushButton* create_;
    QTimer pause_;
    BackgroundJob job_;
};

}  // namespace hexmarch
