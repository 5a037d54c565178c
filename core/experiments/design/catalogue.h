#pragma once

// The entries of a ruleset that a player can come to have, in one list.

#include "core/rules/ruleset.h"

namespace hexmarch::experiments {

HEXMARCH_ENUM(EntryKind, units, buildings, wonders, techs, policies, civilizations)

struct Listing {
    EntryKind kind{};
    std::string id;
    std::string name;
    int cost = 0;
    bool offered = true;  ///< False for what no civilization can choose, such as a barbarian unit.
    bool operator==(const Listing&) const = default;
};
HEXMARCH_FIELDS(Listing, kind, id, name, cost, offered)

using Catalogue = std::vector<Listing>;

Catalogue catalogue_of(const Ruleset& rules);

/// An entry's place in `catalogue_of(rules)`.
std::size_t place_in_catalogue(const Ruleset& rules, UnitTypeId id);
std::size_t place_in_catalogue(const Ruleset& rules, BuildingId id);
std::size_t place_in_catalogue(const Ruleset& rules, TechId id);
std::size_t place_in_catalogue(const Ruleset& rules, PolicyId id);
std::size_t place_in_catalogue(const Ruleset& rules, CivilizationId id);

}  // namespace hexmarch::experiments

namespace hexmarch {
HEXMARCH_FIELD(experiments::Listing::kind, .required = true);
HEXMARCH_FIELD(experiments::Listing::cost, .max = max_store);
}  // namespace hexmarch
