#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "core/rules/ruleset.h"

namespace hexmarch {

/// The ruleset that is compiled into the programs.
RulesetPtr standard_rules();

/// A ruleset made of every `*.json` in `folder`, merged in the order of their names.
Result<RulesetPtr> load_rules(const std::filesystem::path& folder);

/// Everything wrong with the ruleset in `folder`; `load_rules` stops at the first.
std::vector<Error> check_rules(const std::filesystem::path& folder);

/// `rules` with one more merge patch on top of the one it has.
Result<RulesetPtr> patch_rules(const RulesetPtr& rules, const Value& patch);

/// "diffusion.max=30" as a merge patch. A value that is not JSON is taken as text.
Result<Value> parse_setting(std::string_view setting);

/// The whole ruleset as JSON, with its patch applied.
Value resolved_rules(const Ruleset& rules);

}  // namespace hexmarch
