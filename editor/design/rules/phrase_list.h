#pragma once

#include "editor/design/rules/rule_controls.h"

namespace hexmarch::rules_editor {

/// Effects, requirements or kinds of tile, each as its sentence, with buttons to change them.
RuleControl makePhraseList(RuleKind kind, const Entered& entered);

}  // namespace hexmarch::rules_editor
