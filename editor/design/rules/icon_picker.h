#pragma once

#include "editor/design/rules/rule_controls.h"

namespace hexmarch::rules_editor {

/// Shows an entry's icon, and takes another from the stock or from an SVG or PNG file.
RuleControl makeIconPicker(const Entered& entered);

}  // namespace hexmarch::rules_editor
