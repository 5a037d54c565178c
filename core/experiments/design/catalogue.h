#pragma once

// The entries of a ruleset that a player can come to have, in one list.

#include "core/rules/ruleset.h"

namespace hexmarch::experiments {

HEXMARCH_ENUM(EntryKind, units, buildings, wonders, techs, policies, civilizations, beliefs)

struct Listing {
    EntryKind kind{};
    std::string id;
    std::string name;
    int cost = 0;
    bool offered = true;  ///< False for what no civilization can choose, such as a barbarian unit.
    std::string lost;  ///< What it could do in the game that it was imported from, and cannot here.

    /// By its id, or by its table and id, as in "techs.sailing".
    bool is_called(std::string_view text) const {
        return text == id || text == fmt::format("{}.{}", key_of(kind), id);
    }
    bool operator==(const Listing&) const = default;
};
HEXMARCH_FIELDS(Listing, kind, id, name, cost, offered, lost)

/// What every result calls an entry that lost something on import, after its name.
inline constexpr std::string_view incomplete_mark = " (incomplete)";

/// `called` is the entry's name or its id.
std::string marked_in_results(const auto& entry, const std::string& called) {
    return entry.lost.empty() ? called : called + std::string(incomplete_mark);
}
std::string name_in_results(const auto& entry) {
    return marked_in_results(entry, entry.name);
}
std::string losses_in_results(const auto& entry) {
    return fmt::format("{}", fmt::join(entry.lost, "; "));
}

using Catalogue = std::vector<Listing>;

Catalogue catalogue_of(const Ruleset& rules);

/// An entry's place in `catalogue_of(rules)`.
std::size_t place_in_catalogue(const Ruleset& rules, UnitTypeId id);
std::size_t place_in_catalogue(const Ruleset& rules, BuildingId id);
std::size_t place_in_catalogue(const Ruleset& rules, TechId id);
std::size_t place_in_catalogue(const Ruleset& rules, PolicyId id);
std::size_t place_in_catalogue(const Ruleset& rules, CivilizationId id);
std::size_t place_in_catalogue(const Ruleset& rules, BeliefId id);

}  // namespace hexmarch::experiments

namespace hexmarch {
HEXMARCH_FIELD(experiments::Listing::kind, .required = true);
HEXMARCH_FIELD(experiments::Listing::cost, .max = max_store);
}  // namespace hexmarch
