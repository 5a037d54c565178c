#include "core/experiments/design/catalogue.h"

namespace hexmarch::experiments {

Catalogue catalogue_of(const Ruleset& rules) {
    Catalogue all;
    for (const UnitType& type : rules.units)
        all.push_back({EntryKind::units, type.key, type.name, type.cost, !type.barbarian});
    for (const Building& building : rules.buildings) {
        all.push_back({building.wonder ? EntryKind::wonders : EntryKind::buildings, building.key,
                       building.name, building.cost});
    }
    for (const Tech& tech : rules.techs)
        all.push_back({EntryKind::techs, tech.key, tech.name, tech.cost});
    for (const Policy& policy : rules.policies)
        all.push_back({EntryKind::policies, policy.key, policy.name});
    for (const Civilization& civilization : rules.civilizations)
        all.push_back({EntryKind::civilizations, civilization.key, civilization.name});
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

}  // namespace hexmarch::experiments
