#pragma once

// The rules before a scenario's own changes: a built-in ruleset with an optional mod applied.

#include <optional>

#include "core/base/cursor.h"
#include "core/base/fields.h"
#include "core/rules/built_in.h"

namespace hexmarch {

/// How a pack names itself.
struct PackLabel {
    std::string name;
    std::string version;
    bool operator==(const PackLabel&) const = default;
};
HEXMARCH_FIELDS(PackLabel, name, version)
HEXMARCH_FIELD(PackLabel::name, .required = true);

struct BaseRules {
    BuiltInRuleset built_in = newest_ruleset;
    /// The mod as stored in files: a merge patch under "changes", and under "order" the ids of each
    /// table that the patch alone would leave in the wrong order. "packs" names where it came from.
    /// Empty without a mod.
    Value mod = Value::object();
    /// The built-in ruleset with the mod applied.
    Value json;
    /// Set if these rules are only the default for files that name no ruleset. A file's own ruleset
    /// then replaces them, and this merge patch is applied on top of it.
    std::optional<Value> add_on;
    std::vector<PackLabel> packs;  ///< Those that the mod was made of, the lowest first.

    void name_packs(std::vector<PackLabel> labels);
    bool same_as(const BaseRules& other) const {
        return built_in == other.built_in && mod == other.mod;
    }
};

/// Applies a mod, in the form stored in files, to a built-in ruleset. Throws `ReadFailure`.
BaseRules read_base_rules(BuiltInRuleset built_in, const Cursor& mod);

/// Expresses a complete ruleset as a mod of `built_in`, or else of the most similar built-in
/// ruleset.
BaseRules base_rules_of(const Value& json, std::optional<BuiltInRuleset> built_in = {});

/// `base` with a merge patch over it, as part of its mod.
BaseRules with_add_on(const BaseRules& base, const Value& add_on);

/// Whether the JSON has every table that release 0.1 had, and so needs no other ruleset beneath it.
bool is_complete_ruleset(const Value& json);

/// A complete ruleset with what it may leave out filled in. One without eras is in the format of
/// release 0.1, where icons, models and biomes went by id, so it gets those of `standard-1`.
Value completed(Value json);

}  // namespace hexmarch
