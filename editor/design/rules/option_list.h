#pragma once

#include "editor/design/rules/rule_controls.h"

namespace hexmarch::rules_editor {

/// The options of a dilemma, each on a card with its own form. `field` must outlive the control.
RuleControl makeOptionList(const RuleField& field, const Entered& entered);

}  // namespace hexmarch::rules_editor
