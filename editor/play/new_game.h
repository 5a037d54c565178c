#pragma once

#include <set>

#include <QDialog>

#include "core/match/match.h"
#include "core/match/setup.h"
#include "editor/kit/background_job.h"

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QProgressBar;
class QScrollArea;
class QSpinBox;

namespace hexmarch {
class RulesetField;
}

namespace hexmarch::play {

/// The world, the seats and the rules of a new game. It is accepted once the game is ready.
class NewGameDialog : public QDialog {
public:
    /// `scenario` is offered as the other choice besides a new world. With `hosting`, the game is
    /// set up for a host, and that form is shown under the seats.
    NewGameDialog(QWidget* parent, const RulesetPtr& rules, GameState scenario,
                  const QString& scenario_title, QWidget* hosting = nullptr);

    /// Picks the scenario, with a person in each of the sides that it lists.
    void chooseScenario();
    Match takeMatch() { return *std::move(match_); }

private:
    bool usesScenario() const;
    /// The scenario's player in that seat.
    PlayerId playerIn(std::size_t seat) const;
    bool mayBeHuman(std::size_t seat) const;
    const Ruleset& chosenRules() const;
    void addWorldRows(QFormLayout& form, const QString& scenario_title);
    void addRuleRows(QFormLayout& form);
    void addCompanyRow(QBoxLayout& column);
    void noteOwnChoices();
    void followWorld();
    void followRuleset();
    void showRules();
    void listDifficulties();
    void listSpeeds();
    void showPacedLimit();
    void followPlayers();
    void listSeats();
    QWidget* makeSeatRow(std::size_t seat);
    Value ruleChanges() const;
    void start();

    RulesetField* ruleset_;
    RulesetPtr rules_;  ///< Those of a new world, which the seats' choices refer to.
    GameState scenario_;
    bool hosted_;
    std::vector<SeatChoice> seats_;
    /// The fields of the rules that the user has set, and that so stay when the ruleset changes.
    std::set<const QWidget*> own_choices_;
    std::string own_difficulty_;  ///< Its key; empty until the user has picked one.
    std::string own_speed_;       ///< The same.
    std::optional<Match> match_;
    QComboBox* world_;
    QLineEdit* seed_;
    QComboBox* size_;
    QComboBox* shape_;
    QComboBox* era_;
    QSpinBox* players_;
    QSpinBox* teams_;
    QSpinBox* city_states_;
    QComboBox* speed_;
    QScrollArea* seat_list_;
    QComboBox* difficulty_;
    QComboBox* barbarians_;
    QComboBox* diffusion_;
    QCheckBox* trading_;
    std::map<std::string, QCheckBox*> victories_;
    QSpinBox* turn_limit_;
    QCheckBox* free_undo_;
    QLabel* complaint_;
    QProgressBar* progress_;
    QPushButton* start_;
    BackgroundJob job_;
};

}  // namespace hexmarch::play
