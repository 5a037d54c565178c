#pragma once

#include "editor/sandbox/experiments/form_part.h"

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;

namespace hexmarch {

/// When a run has played enough.
class StopPart : public FormPart {
public:
    explicit StopPart(LabQuestion& question);

    void display(const GameState& start) override;

private:
    /// In the order of the drop-down list.
    enum class Ending : std::uint8_t { all_seeds, test, width };

    Ending ending() const;
    QDoubleSpinBox* numberFor(QDoubleSpinBox* box, double& (*field)(experiments::StopRule&));
    void takeEnding();
    void showRule();

    bool showing_ = false;
    QFormLayout* rows_;
    QComboBox* ending_;
    QComboBox* measure_;
    QDoubleSpinBox* low_;
    QDoubleSpinBox* high_;
    QDoubleSpinBox* alpha_;
    QDoubleSpinBox* beta_;
    QDoubleSpinBox* width_;
    QLayout* bounds_;
    QLayout* errors_;
    QLabel* note_;
};

}  // namespace hexmarch
