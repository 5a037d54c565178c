#pragma once

// What the ruleset says of each thing, in plain words. Tooltips and the help both come from here.

#include <string>
#include <vector>

#include "core/text/effect_words.h"

namespace hexmarch {

using Facts = std::vector<std::string>;

Facts facts_of(const Ruleset& rules, const Effects& effects);
/// "+2 food, +1 gold"; empty for none.
std::string yield_words(const Yields& yields);
/// "2 food, 1 gold": a total, where `yield_words` is a gain.
std::string total_yield_words(const Yields& yields);

/// What each does, leaving out what it costs and needs.
Facts facts_of(const Ruleset& rules, UnitTypeId unit);
Facts facts_of(const Ruleset& rules, BuildingId building);
Facts facts_of(const Ruleset& rules, ImprovementId improvement);
Facts facts_of(const Ruleset& rules, CivicId civic);
/// It names the civilization's own units, buildings and improvements, and no other's.
Facts facts_of(const Ruleset& rules, TechId tech, CivilizationId civilization = {});

/// Whether it forbids an entry from the first turn on.
bool is_never_met(const Availability& available);
Facts with_losses(Facts facts, const Losses& lost);

/// What a tech makes possible for a civilization.
struct Unlocks {
    std::vector<UnitTypeId> units;
    std::vector<BuildingId> buildings;
    std::vector<ImprovementId> improvements;
    std::vector<ResourceId> resources;
    std::vector<CivicId> civics;
    std::vector<FeatureId> clearings;
};
Unlocks unlocks_of(const Ruleset& rules, TechId tech);

}  // namespace hexmarch
