#pragma once

#include <QWidget>

#include "core/sandbox/sandbox.h"
#include "editor/kit/background_job.h"

class QLabel;
class QLayout;
class QMenu;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QStackedWidget;

namespace hexmarch {

namespace experiments {
struct Archive;
}  // namespace experiments
class BatchInquiry;
class CombatInquiry;
class ExperimentForm;
class GameOpener;
class Inquiry;
class TuningInquiry;
struct StoredTuning;

/// Sets experiments up, runs them and shows what they found. A run goes on while it is closed.
class ExperimentsWindow : public QWidget {
    Q_OBJECT

public:
    /// It is a window of its own even with a parent.
    explicit ExperimentsWindow(RulesetPtr rules, QWidget* parent = nullptr);

    /// Offers the scenario as the world, and its rules with and without a merge patch as variants.
    /// The tester's own setup is kept, unless the patch differs from the last one.
    void propose(const GameState& scenario, const Value& rule_changes);
    /// Sets up the question how strong an entry of the scenario's rules is, and starts on it unless
    /// a run is going on.
    void askAbout(const GameState& scenario, const std::string& table, const std::string& id);
    /// Puts the words into its line of status.
    void say(const QString& words, bool trouble = false);

signals:
    /// Gives the exact starting state of one game, and the turn to show, numbered as in its header.
    void gameOpened(const hexmarch::GameState& start, int turn);
    /// Gives a game that has been played up to a decision, and where that decision's subject is.
    void decisionOpened(const hexmarch::Sandbox& sandbox, hexmarch::Tile subject);
    /// Asks for a merge patch to be added to the open scenario's rules.
    void applyAsked(const hexmarch::Value& patch);

private:
    QLayout* makeSetup();
    QLayout* makeResults();
    QWidget* makeWelcome();
    void adopt(Inquiry* inquiry);
    bool running() const;
    void followForm();
    void followRun();
    /// Shows the inquiry that was just started or recalled.
    void begin(Inquiry* inquiry);
    bool openFile(const QString& path);
    void openRun(const experiments::Archive& run);
    void openTuning(const StoredTuning& tuning);
    void saveFile();
    void exportResults();
    void listEarlierRuns(QMenu& menu);

    RulesetPtr rules_;
    QString folder_;  ///< Where the file dialogs begin.
    GameOpener* opener_;
    BatchInquiry* batch_;
    TuningInquiry* tuning_;
    CombatInquiry* combat_;
    Inquiry* planned_ = nullptr;  ///< Null while the form's contents are invalid.
    Inquiry* shown_ = nullptr;
    ExperimentForm* form_;
    QLabel* plan_;
    QLabel* status_;
    QLabel* waiting_;
    QProgressBar* progress_;
    QStackedWidget* stack_;
    QWidget* welcome_ = nullptr;
    QSpinBox* jobs_ = nullptr;
    QPushButton* questions_ = nullptr;
    QPushButton* run_ = nullptr;
    QPushButton* cancel_ = nullptr;
    QPushButton* save_ = nullptr;
    QPushButton* earlier_ = nullptr;
    QPushButton* export_ = nullptr;
    BackgroundJob exporter_;
};

}  // namespace hexmarch
