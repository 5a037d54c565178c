#pragma once

// Which rules the user has chosen, and what comes of reading them.

#include <QStringList>

#include "core/rules/pack.h"

namespace hexmarch {

struct RulesChoice {
    BuiltInRuleset built_in = newest_ruleset;
    /// Rules that a file carries and no known pack accounts for. They take the place of `built_in`.
    std::shared_ptr<const BaseRules> carried;
    QStringList packs;  ///< Their paths, the lowest first.
};

struct LoadedRules {
    RulesetPtr rules;  ///< Null if there is an error.
    std::vector<Error> errors;
    std::vector<Result<Pack>> packs;  ///< One for each path of the choice.
    std::vector<Clash> clashes;
};

/// Reads the packs as they are now. One that has no name gets that of its folder or file.
LoadedRules loadRules(const RulesChoice& choice);
/// Adds the packs that could be read to the known ones.
void rememberPacks(const LoadedRules& loaded);

/// The choice that these rules came from. A file only names its packs, so they are looked for among
/// the known ones. Unless all are found, the rules count as carried.
RulesChoice choiceBehind(const Ruleset& rules);

/// "standard-2", or "Rise of Carthage 2 + War elephants 1"
QString rulesTitle(const BaseRules& rules);

}  // namespace hexmarch
