#include "core/base/text.h"
#include "core/edit/audit.h"
#include "core/model/land.h"
#include "core/model/naming.h"

namespace hexmarch {

std::string footing(const GameState& state, const Ground& ground) {
    const Ruleset& rules = *state.rules;
    if (!ground.terrain) return "void";
    if (rules.reliefs[ground.relief].impassable) return fmt::format("a {}", key_of(ground.relief));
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
    if (const auto parts = missing_parts(state, ground, formed); !parts.empty()) {
        return fmt::format("{} cannot be on {}", parts.front(), footing(state, formed));
    }
    if (formed.pillaged != ground.pillaged) return "only an improvement or a road can be pillaged";
    if (formed.amount != ground.amount) return "an amount needs a resource";
    return "work done needs something that is being built";
}

}  // namespace hexmarch
