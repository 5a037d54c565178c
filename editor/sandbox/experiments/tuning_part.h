#pragma once

#include "editor/sandbox/experiments/form_part.h"

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace hexmarch {

class RuleBox;

/// What a tuning seeks, and the keys that it may vary.
class TuningPart : public FormPart {
public:
    explicit TuningPart(LabQuestion& question);

    void display(const GameState& start) override;

private:
    Result<experiments::Varied> typedRange() const;
    void takeGoal();
    void followGoal();
    void setRange();
    void list();

    std::optional<GameState> start_;
    QComboBox* goal_;
    QWidget* aim_;
    QComboBox* measure_;
    QDoubleSpinBox* target_;
    QTreeWidget* list_;
    RuleBox* key_;
    QLineEdit* low_;
    QLineEdit* high_;
    QPushButton* set_;
    QPushButton* remove_;
};

}  // namespace hexmarch
