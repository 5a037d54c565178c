#pragma once

#include <QWidget>

#include "core/experiments/design/experiment.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace hexmarch {

class RuleBox;
class VariantEditor;

/// The form that sets up an experiment. Each control changes only its own field, so settings from a
/// file that have no control are kept.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentForm(RulesetPtr rules);

    const experiments::Experiment& experiment() const { return experiment_; }
    void load(experiments::Experiment experiment);
    void propose(const GameState& scenario, const Value& rule_changes);

signals:
    void changed();

private:
    void addWorldRows();
    void addGameRows();
    QSpinBox* numberBox(const char* name, worldgen::Range range, std::function<void(int)> take);
    QCheckBox* switchBox(const char* name, const QString& caption, bool& field);
    void takeSeeds();
    void takeSweep();
    void showWorld();
    void showAll();

    RulesetPtr rules_;
    experiments::Experiment experiment_;
    std::optional<GameState> proposed_;
    bool was_proposed_ = false;
    std::vector<std::optional<GameState>> worlds_;  ///< What `world_` lists.
    bool showing_ = false;

    QFormLayout* rows_;
    QLineEdit* name_ = nullptr;
    QComboBox* world_ = nullptr;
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
    VariantEditor* variants_;
    RuleBox* sweep_rule_;
    QLineEdit* sweep_values_;
    QLabel* beyond_;
};

}  // namespace hexmarch
