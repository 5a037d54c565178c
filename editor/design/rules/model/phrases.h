#pragma once

// The parts of an entry that are put together from lists, in the words that the help uses.

#include <QString>

#include "core/rules/effect_lint.h"

namespace hexmarch::rules_editor {

/// Each gives the sentence, or why the part is not sound yet.
Result<QString> effectPhrase(const Ruleset& rules, const Value& effect, EffectHolder holder);
Result<QString> requirementPhrase(const Ruleset& rules, const Value& wanted, bool counted);
Result<QString> tileFilterPhrase(const Ruleset& rules, const Value& filter);

/// Why rules were refused, with the name of the entry at fault in place of a file and a line.
QString refusalPhrase(const Ruleset& rules, const Error& error);

}  // namespace hexmarch::rules_editor
