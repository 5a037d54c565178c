#include "core/base/text.h"
#include "core/edit/audit.h"
#include "core/model/land.h"
#include "core/model/naming.h"

namespace hexmarch {

std::string footing(const GameState& state, const Ground& ground) {
    const Ruleset& rules = *state.rules;
    if (!ground.terrain) return "void";
    if (rules.reliefs[ground.relief].impassable) return fmt::format("a {}", key_of(ground.relief));
    if (is_natural_wonder(rules, ground)) return rules[ground.feature].name;
    const bool blocked = ground.feature && rules[ground.feature].cover.impassable;
    return spaced(blocked ? rules[ground.feature].key : rules[ground.terrain].key);
}

std::vector<std::string> missing_parts(const GameState& state, const Ground& before,
                                       const Ground& after) {
    std::vector<std::string> parts;
    const auto lacks = [&](auto member) {
        return before.*member && before.*member != after.*member;
    };
    if (before.relief != Relief::flat && after.relief != before.relief) {
        parts.push_back(humanize(key_of(before.relief)));
    }
    if (lacks(&Ground::feature)) parts.push_back(name_of(state, before.feature));
    if (lacks(&Ground::resource)) parts.push_back(name_of(state, before.resource));
    if (lacks(&Ground::improvement)) parts.push_back(name_of(state, before.improvement));
    if (before.road != Road::none && after.road == Road::none) parts.emplace_back("Road");
    if (lacks(&Ground::project)) {
        parts.push_back(name_of(state, before.project) + " (being built)");
    }
    if (lacks(&Ground::owner)) parts.emplace_back("Territory");
    return parts;
}

std::optional<std::string> ground_fault(const GameState& state, const Ground& ground) {
    const Ground formed = well_formed(*state.rules, ground);
    if (formed == ground) return {};
    if (ground.owner == barbarians) return "barbarians own no land";
    if (ground.improvement && (*state.rules)[ground.improvement].clearing)
        return name_of(state, ground.improvement) + " is work that leaves nothing on a tile";
    if (const auto parts = missing_parts(state, ground, formed); !parts.empty()) {
        return fmt::format("{} cannot be on {}", parts.front(), footing(state, formed));
    }
    if (formed.pillaged != ground.pillaged) return "only an improvement or a road can be pillaged";
    if (formed.amount != ground.amount) return "an amount needs a resource";
    return "work done needs something that is being built";
}

void warn_of_natural_wonders(Audit& audit) {
    const GameState& state = audit.state;
    SmallMap<FeatureId, Tile> first;
    for (const Tile tile : state.grid().tiles()) {
        const FeatureId feature = state.map.feature[tile];
        if (!feature || !(*state.rules)[feature].wonder) continue;
        if (const auto [earlier, fresh] = first.emplace(feature, tile); !fresh) {
            audit.add({.section = "map", .at = tile},
                      "the natural wonder {} is at {} and again at {}", name_of(state, feature),
                      state.grid().label(earlier->second), state.grid().label(tile));
        }
    }
}

}  // namespace hexmarch
