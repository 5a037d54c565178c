#include "core/experiments/design/catalogue.h"

namespace hexmarch::experiments {

Catalogue catalogue_of(const Ruleset& rules) {
    Catalogue all;
    const auto add = [&](EntryKind kind, const auto& entry, int cost, bool offered = true) {
        all.push_back(
            {kind, entry.key, name_in_results(entry), cost, offered, losses_in_results(entry)});
    };
    for (const UnitType& type : rules.units)
        add(EntryKind::units, type, type.cost, !type.barbarian);
    for (const Building& building : rules.buildings) {
        add(building.wonder ? EntryKind::wonders : EntryKind::buildings, building, building.cost);
    }
    for (const Tech& tech : rules.techs) add(EntryKind::techs, tech, tech.cost);
    for (const Policy& policy : rules.policies) add(EntryKind::policies, policy, 0);
    for (const Civilization& civilization : rules.civilizations)
        add(EntryKind::civilizations, civilization, 0);
    for (const Belief& belief : rules.beliefs) add(EntryKind::beliefs, belief, 0);
    return all;
}

std::size_t place_in_catalogue(const Ruleset&, UnitTypeId id) {
    return id.index();
}

std::size_t place_in_catalogue(const Ruleset& rules, BuildingId id) {
    return rules.units.size() + id.index();
}

std::size_t place_in_catalogue(const Ruleset& rules, TechId id) {
    return place_in_catalogue(rules, BuildingId(0)) + rules.buildings.size() + id.index();
}

std::size_t place_in_catalogue(const Ruleset& rules, PolicyId id) {
    return place_in_catalogue(rules, TechId(0)) + rules.techs.size() + id.index();
}

std::size_t place_in_catalogue(const Ruleset& rules, CivilizationId id) {
    return place_in_catalogue(rules, PolicyId(0)) + rules.policies.size() + id.index();
}

std::size_t place_in_catalogue(const Ruleset& rules, BeliefId id) {
    return place_in_catalogue(rules, CivilizationId(0)) + rules.civilizations.size() + id.index();
}

}  // namespace hexmarch::experiments
