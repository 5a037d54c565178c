#pragma once

// Putting one effect, requirement or kind of tile together. `kind` is that of the field it is in.

#include "editor/design/rules/rule_controls.h"

namespace hexmarch::rules_editor {

/// Its sentence, or why it is not sound.
Result<QString> phraseOf(const FormSetting& setting, RuleKind kind, const Value& part);

/// A null `part` starts a new one. Gives nothing if the user cancels.
std::optional<Value> askForPhrase(QWidget* parent, const FormSetting& setting, RuleKind kind,
                                  const Value& part);

}  // namespace hexmarch::rules_editor
