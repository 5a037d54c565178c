#pragma once

#include <map>

#include "core/io/import/import.h"
#include "core/io/import/source.h"

namespace hexmarch::foreign {

/// Calls `visit(kind, id)` for each kind of name, with an empty id of the type that it stands for.
template <class Visit>
void for_each_name_kind(Visit visit) {
    visit("terrains", TerrainId());
    visit("features", FeatureId());
    visit("resources", ResourceId());
    visit("improvements", ImprovementId());
    visit("units", UnitTypeId());
    visit("promotions", PromotionId());
    visit("buildings", BuildingId());
    visit("techs", TechId());
    visit("policies", PolicyId());
    visit("civilizations", CivilizationId());
}

enum class Likeness : std::uint8_t { same, nearest, chosen };

/// What another program's name stands for here.
struct Counterpart {
    std::string name;  ///< The other program's, made readable.
    std::string key;   ///< Empty if there is nothing like it.
    Likeness likeness = Likeness::same;
    int uses = 0;
};

/// Looks names up, first among the user's choices and then in the name table, and remembers them.
class Counterparts {
public:
    /// Throws `ReadFailure` if the choices name something that the rules lack.
    Counterparts(const Ruleset& rules, const Value& choices);

    template <AnyId I>
    Counterpart& of(Name name) {
        std::string_view kind;
        for_each_name_kind([&]<class Kind>(std::string_view each, Kind) {
            if (std::same_as<Kind, I>) kind = each;
        });
        return of(kind, name);
    }

    /// The names that were used and have no exact match in the rules.
    std::vector<LooseName> loose_names() const;

private:
    Counterpart& of(std::string_view kind, Name name);

    const Ruleset& rules_;
    Value choices_;
    std::map<std::pair<std::string_view, Name>, Counterpart> known_;
};

}  // namespace hexmarch::foreign
