#pragma once

#include "editor/sandbox/experiments/form_part.h"

class QListWidget;
class QSpinBox;

namespace hexmarch {

/// Which units fight on the combat bench, and how often.
class CombatPart : public FormPart {
public:
    explicit CombatPart(LabQuestion& question);

    void display(const GameState& start) override;

private:
    void takeUnits();

    QListWidget* units_;
    QSpinBox* seeds_;
};

}  // namespace hexmarch
