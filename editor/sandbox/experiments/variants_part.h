#pragma once

#include "editor/sandbox/experiments/form_part.h"

class QLineEdit;

namespace hexmarch {

class RuleBox;
class VariantEditor;

/// The variants, and the first sweep.
class VariantsPart : public FormPart {
public:
    explicit VariantsPart(LabQuestion& question);

    void display(const GameState& start) override;
    /// See `VariantEditor::propose`.
    void propose(const Value& tuned);

private:
    void showSweep();
    void takeSweep();

    VariantEditor* variants_;
    RuleBox* sweep_rule_;
    QLineEdit* sweep_values_;
};

}  // namespace hexmarch
