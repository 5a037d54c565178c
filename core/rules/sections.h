#pragma once

#include "core/rules/ruleset.h"

namespace hexmarch {

/// Calls `visit(section, roster)` for each table of the ruleset.
template <class AnyRuleset, class Visit>
void for_each_table(AnyRuleset& rules, Visit visit) {
    visit("terrains", rules.terrains);
    visit("features", rules.features);
    visit("resources", rules.resources);
    visit("improvements", rules.improvements);
    visit("techs", rules.techs);
    visit("units", rules.units);
    visit("promotions", rules.promotions);
    visit("buildings", rules.buildings);
    visit("wonders", rules.buildings);
    visit("specialists", rules.specialists);
    visit("policies", rules.policies);
    visit("civics", rules.civics);
    visit("traits", rules.traits);
    visit("ruler_traits", rules.ruler_traits);
    visit("civilizations", rules.civilizations);
    visit("personalities", rules.personalities);
    visit("difficulties", rules.difficulties);
}

}  // namespace hexmarch
