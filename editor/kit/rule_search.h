#pragma once

// The search for a rule that Sandbox and the Experiments window share.

#include <QString>

#include "core/rules/tuning.h"

namespace hexmarch {

/// Whether the rule is inside a list. A plain merge patch for it must hold the whole list.
inline bool isInList(const Rule& rule) {
    return rule.path.find('[') != std::string::npos;
}

/// The indices of the rules whose names contain every word of `search`. A rule whose full key
/// matches the words, as with "diffusion max", comes first.
std::vector<std::size_t> searchRules(const std::vector<Rule>& rules, const QString& search);

/// The rule whose full key matches `search`, or else the only search result. Null otherwise.
const Rule* ruleMeant(const std::vector<Rule>& rules, const QString& search);

/// Returns the merge patch that sets the rule found by `search`. If none is found, `search` is used
/// as a key, as with `--set`.
Result<Value> patchForTyped(const Ruleset& rules, const QString& search, const QString& value);

}  // namespace hexmarch
