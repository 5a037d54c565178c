#pragma once

#include <memory>

#include <QWidget>

#include "core/model/game_state.h"

class QLabel;
class QLayout;
class QMenu;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace hexmarch {

namespace experiments {
class Design;
struct Archive;
}  // namespace experiments
class ExperimentForm;
class ExperimentRunner;
class GamesPage;

/// Sets experiments up, runs them and shows what they found. A run goes on while it is closed.
class ExperimentsWindow : public QWidget {
    Q_OBJECT

public:
    /// It is a window of its own even with a parent.
    explicit ExperimentsWindow(RulesetPtr rules, QWidget* parent = nullptr);

    /// Offers the scenario as the world, and its rules with and without a merge patch as variants.
    /// The tester's own setup is kept, unless the patch differs from the last one.
    void propose(const GameState& scenario, const Value& rule_changes);

signals:
    /// Gives the exact starting state of one game, and the turn to show, numbered as in its header.
    void gameOpened(const hexmarch::GameState& start, int turn);

private:
    QLayout* makeSetup();
    QLayout* makeResults();
    QWidget* makePages();
    void followForm();
    void followRun();
    void say(const QString& words, bool trouble = false);
    /// Clears the results for the run that was just started or recalled.
    void begin();
    void conclude();
    bool openFile(const QString& path);
    void openRun(const experiments::Archive& run);
    void saveFile();
    void exportResults();
    void listEarlierRuns(QMenu& menu);

    RulesetPtr rules_;
    /// Null while the form's contents are invalid.
    std::shared_ptr<const experiments::Design> planned_;
    QString folder_;  ///< Where the file dialogs begin.
    ExperimentRunner* runner_;
    ExperimentForm* form_;
    GamesPage* games_;
    QLabel* plan_;
    QLabel* status_;
    QProgressBar* progress_;
    QStackedWidget* stack_;
    QPushButton* run_ = nullptr;
    QPushButton* cancel_ = nullptr;
    QPushButton* save_ = nullptr;
    QPushButton* earlier_ = nullptr;
    QPushButton* export_ = nullptr;
};

}  // namespace hexmarch
