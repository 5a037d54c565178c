#pragma once

// The rules beneath a scenario's own changes: a built-in ruleset, and what a mod makes of it.

#include <optional>

#include "core/base/cursor.h"
#include "core/rules/built_in.h"

namespace hexmarch {

struct BaseRules {
    BuiltInRuleset built_in = newest_ruleset;
    /// As a file carries it: a merge patch under "changes", and under "order" the ids of each table
    /// that this would leave in another order. Empty without a mod.
    Value mod = Value::object();
    /// The built-in ruleset with the mod applied.
    Value json;
    /// Set if these rules were not chosen outright, but are what holds where no file names any.
    /// A file's ruleset then takes their place, with this merge patch over it.
    std::optional<Value> add_on;

    bool same_as(const BaseRules& other) const {
        return built_in == other.built_in && mod == other.mod;
    }
};

/// A built-in ruleset under a mod in the form that files carry. Fails as a cursor does.
BaseRules read_base_rules(BuiltInRuleset built_in, const Cursor& mod);

/// Any complete ruleset, as a mod of that built-in one or else of the one that is most like it.
BaseRules base_rules_of(const Value& json, std::optional<BuiltInRuleset> built_in = {});

/// `base` with a merge patch over it, as part of its mod.
BaseRules with_add_on(const BaseRules& base, const Value& add_on);

/// Whether the JSON has every table, and so needs no other ruleset beneath it.
bool is_complete_ruleset(const Value& json);

}  // namespace hexmarch
