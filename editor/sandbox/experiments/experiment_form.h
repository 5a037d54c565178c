#pragma once

#include <QWidget>

#include "editor/sandbox/experiments/examples.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QTabWidget;

namespace hexmarch {

class FormPart;
class RulesetField;
class VariantsPart;

/// The form that sets up an experiment. Each control changes only its own field, so settings from a
/// file that have no control are kept.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentForm(RulesetPtr rules);

    const LabQuestion& question() const { return question_; }
    void load(experiments::Experiment experiment);
    /// Shows the experiment of a run, or with a request that of a tuning.
    void recall(experiments::Experiment experiment,
                std::optional<experiments::TuningRequest> request = {});
    void follow(const LabExample& example);
    void askAbout(const GameState& scenario, const std::string& table, const std::string& id);
    void propose(const GameState& scenario, const Value& rule_changes);

signals:
    void changed();

private:
    QLayout* makeTasks();
    void addParts();
    void addWorldRows();
    void addGameRows();
    QSpinBox* numberBox(const char* name, worldgen::Range range, std::function<void(int)> take);
    QCheckBox* switchBox(const char* name, const QString& caption, bool& field);
    void takeSeeds();
    void takeRuleset();
    void showTask();
    void showPart();
    void showWorld();
    void showRuleset();
    void showBeyond();
    void showAll();

    RulesetPtr rules_;
    LabQuestion question_;
    experiments::Experiment& experiment_ = question_.experiment;
    std::optional<GameState> proposed_;
    bool was_proposed_ = false;
    std::vector<std::optional<GameState>> worlds_;  ///< What `world_` lists.
    bool showing_ = false;

    struct Page {
        FormPart* part = nullptr;
        std::vector<LabTask> tasks;
    };
    std::vector<Page> pages_;
    QButtonGroup* tasks_;
    QTabWidget* parts_;
    VariantsPart* variants_;
    FormPart* treatments_;
    QFormLayout* rows_;
    QComboBox* variant_ = nullptr;
    QLineEdit* name_ = nullptr;
    QComboBox* world_ = nullptr;
    RulesetField* ruleset_ = nullptr;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    QSpinBox* players_ = nullptr;
    QComboBox* shape_ = nullptr;
    QComboBox* era_ = nullptr;
    QLineEdit* first_seed_ = nullptr;
    QSpinBox* seeds_ = nullptr;
    QSpinBox* turns_ = nullptr;
    QSpinBox* checkpoint_ = nullptr;
    QCheckBox* rotate_ = nullptr;
    QCheckBox* play_on_ = nullptr;
    QLabel* beyond_;
};

}  // namespace hexmarch
