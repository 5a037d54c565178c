#pragma once

// The control for one field of the rules. Most are the kit's.

#include "editor/design/rules/effect_choices.h"
#include "editor/design/rules/model/rule_field.h"
#include "editor/kit/field_editor.h"

namespace hexmarch::rules_editor {

/// What a control needs to know besides its value.
struct FormSetting {
    RulesetPtr rules;
    EffectHolder holder{};
    EffectSpan span{};
};

struct RuleControl {
    QWidget* widget = nullptr;
    /// Takes the value, the choices and the caption for nothing from the `Field`.
    std::function<void(const FormSetting&, const Field&)> display;
};

/// `field` must outlive the control.
RuleControl makeRuleControl(const RuleField& field, const Entered& entered);

}  // namespace hexmarch::rules_editor
