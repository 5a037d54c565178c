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
    /// The tester's own setup stays, unless the patch is another than last time.
    void propose(const GameState& scenario, const Value& rule_changes);

signals:
    /// One game's start, exactly as it was played, and the turn of its header to show.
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
    std::shared_ptr<const experiments::Design> planned_;  ///< Null while the form is refused.
    QString folder_;                                      ///< Where the file dialogs begin.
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
