#pragma once

#include "editor/design/rules/model/tables.h"

namespace hexmarch::rules_editor {

/// Narrows a field's choices to those that can suit the entry, and says what having none means.
/// Returns whether the field is worth showing.
bool refineEntryField(Field& field, const Ruleset& rules, const EntryRef& entry);

/// A line about the entry that its own fields do not tell. It may be empty.
QString remarkOn(const Ruleset& rules, const EntryRef& entry);

}  // namespace hexmarch::rules_editor
