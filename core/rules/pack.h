#pragma once

// A pack: rules that are kept in a folder, or in one file, to be shared between scenarios.

#include <filesystem>
#include <span>

#include "core/rules/base_rules.h"
#include "core/rules/ruleset.h"

namespace hexmarch {

struct Pack {
    std::filesystem::path path;
    PackLabel label;  ///< Its name is empty if the files give none.
    std::string description;
    /// What its files say, in the order of their names, with the icons that they name read in.
    std::vector<Value> parts;

    /// Its own name, or else that of its folder.
    std::string title() const;
    /// All the parts as one merge patch.
    Value rules() const;
    /// A whole pack replaces what lies beneath it. Any other is an add-on.
    bool is_whole() const { return is_complete_ruleset(rules()); }
};

Result<Pack> read_pack(const std::filesystem::path& path);

/// The files whose change may change the pack.
std::vector<std::filesystem::path> files_of_pack(const std::filesystem::path& path);

BaseRules with_pack(BaseRules beneath, const Pack& pack);

/// The packs in order over the base of `beneath`, without its scenario's changes.
Result<RulesetPtr> stack_packs(const RulesetPtr& beneath, std::span<const Pack> packs);
/// The same for the paths of packs. The name of a built-in ruleset among them replaces all before
/// it.
Result<RulesetPtr> stack_choices(const RulesetPtr& beneath, std::span<const std::string> choices);

/// A rule on which two packs disagree. The later one has its way.
struct Clash {
    std::string rule;  ///< "units.warrior.cost"; empty if the later pack replaces everything.
    std::string earlier;
    std::string later;
    std::string text;  ///< All that, as a sentence.
};

/// An add-on that changes a whole pack is doing its job, so that is no clash.
std::vector<Clash> clashes_among(std::span<const Pack> packs);

}  // namespace hexmarch
