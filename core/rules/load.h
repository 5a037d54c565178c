#pragma once

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "core/rules/built_in.h"
#include "core/rules/ruleset.h"

namespace hexmarch {

/// The rules that new worlds get. A file that is opened with them keeps the ruleset that it names.
RulesetPtr standard_rules();

/// A built-in ruleset that overrides whichever ruleset an opened file names.
RulesetPtr built_in_rules(BuiltInRuleset ruleset);

/// Merges every `*.json` in `folder` in name order. A folder with all the tables is a full ruleset
/// and replaces a file's; any other is an add-on and is applied on top of it.
Result<RulesetPtr> load_rules(const std::filesystem::path& folder,
                              const RulesetPtr& beneath = standard_rules());

/// Resolves the `--rules` arguments: built-in rulesets and folders, each applied over the earlier
/// ones.
Result<RulesetPtr> choose_rules(std::span<const std::string> names_or_folders);

/// Everything wrong with the rules in `folder`; `load_rules` stops at the first.
std::vector<Error> check_rules(const std::filesystem::path& folder,
                               const RulesetPtr& beneath = standard_rules());

/// `rules` with one more merge patch on top of the one it has.
Result<RulesetPtr> patch_rules(const RulesetPtr& rules, const Value& patch);

/// "diffusion.max=30" as a merge patch. A value that is not JSON is taken as text.
Result<Value> parse_setting(std::string_view setting);

/// The whole ruleset as JSON, with its patch applied.
Value resolved_rules(const Ruleset& rules);

}  // namespace hexmarch
