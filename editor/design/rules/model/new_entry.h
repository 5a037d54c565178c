#pragma once

#include "editor/design/rules/model/tables.h"

namespace hexmarch::rules_editor {

struct NewEntry {
    EntryRef entry;
    Value patch;  ///< Over the whole rules.
};

/// A plain entry that the rules accept as it is. Its id is made from its name.
NewEntry blankEntry(const Ruleset& rules, const std::string& table, const std::string& name);
/// A copy, less what only one entry can have, such as a terrain's letter.
NewEntry copyOfEntry(const Ruleset& rules, const EntryRef& original, const std::string& name);

}  // namespace hexmarch::rules_editor
