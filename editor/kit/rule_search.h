#pragma once

// The search for a rule that Sandbox and the Experiments window share.

#include <QString>

#include "core/rules/tuning.h"

namespace hexmarch {

/// Such a rule has no key that `--set` or a sweep could take.
inline bool isInList(const Rule& rule) {
    return rule.path.find('[') != std::string::npos;
}

/// The places of the rules whose names hold every word of `search`. A rule whose whole key the
/// words spell, as "diffusion max" does, comes first.
std::vector<std::size_t> searchRules(const std::vector<Rule>& rules, const QString& search);

/// The rule that `search` spells, or else the only one that it finds. Null if there is neither.
const Rule* ruleMeant(const std::vector<Rule>& rules, const QString& search);

/// The merge patch that sets the rule that `search` means. Failing that, `search` is taken for a
/// key, as by `--set`.
Result<Value> patchForTyped(const Ruleset& rules, const QString& search, const QString& value);

}  // namespace hexmarch
