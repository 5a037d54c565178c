#pragma once

// What an effect or an entry can ask of the moment. Each requirement measures something, and holds
// if the measure is at least its `at_least`, or 1 if it has none.

#include <variant>
#include <vector>

#include "core/base/fields.h"
#include "core/rules/ids.h"

namespace hexmarch {

HEXMARCH_ENUM(Relief, flat, hill, mountain)
HEXMARCH_ENUM(Occupation, farmers, artisans, merchants, soldiers, clergy)
HEXMARCH_ENUM(Victory, capitals, science, culture, score, objectives)

// clang-format off
/// A condition that may be true at the moment when a statistic is calculated.
HEXMARCH_ENUM(Circumstance,
    water, fresh_water, river, featureless,                        // of a tile
    garrisoned, connected, holy, capital, coastal, conquered, overseas,  // of a city
    hungry,
    state_religion, golden_age, at_war,                            // of a player
    embarked, in_city,                                                // of a unit
    for_building, for_wonder, for_unit, built_in_capital,          // of what is being built
    attacking, defending, against_city, against_barbarians, against_mounted, against_wounded,
    rough_ground, open_ground, beside_friend, at_home)             // of a fight

/// `own` is the team's land, `enemy` that of a team at war with it, and `abroad` any but its own.
HEXMARCH_ENUM(TileTrait,
    land, water, coastal, river, fresh_water, rough, open, featureless, improved, unimproved,
    own, abroad, enemy)
// clang-format on

/// A tile matches if it has all the traits, and one of each other list that is not empty.
struct TileFilter {
    Set<TileTrait> is;
    Set<TerrainId> terrains;
    Set<Relief> reliefs;
    Set<FeatureId> features;
    Set<ResourceId> resources;
    Set<ImprovementId> improvements;
    bool operator==(const TileFilter&) const = default;
};
HEXMARCH_FIELDS(TileFilter, is, terrains, reliefs, features, resources, improvements)

// clang-format off
namespace requirement {

struct Is { Circumstance is{}; HEXMARCH_KIND(Is, "circumstance", is) };

// Of the empire.
struct Knows { TechId tech; HEXMARCH_KIND(Knows, "tech", tech) };
/// It knows a tech of this era or a later one.
struct InEra { EraId era; HEXMARCH_KIND(InEra, "era", era) };
struct Plays { Set<CivilizationId> civilizations; HEXMARCH_KIND(Plays, "civilization", civilizations) };
/// With no list, any policies count.
struct Policies { Set<PolicyId> policies; int at_least = 1; HEXMARCH_KIND(Policies, "policies", policies, at_least) };
struct Cities { int at_least = 1; HEXMARCH_KIND(Cities, "cities", at_least) };
struct Buildings { Set<BuildingId> buildings; int at_least = 1; HEXMARCH_KIND(Buildings, "buildings", buildings, at_least) };
struct EveryCityHas { Set<BuildingId> buildings; HEXMARCH_KIND(EveryCityHas, "every_city_has", buildings) };
struct Spare { ResourceId resource; int at_least = 1; HEXMARCH_KIND(Spare, "resource", resource, at_least) };
struct Happiness { int at_least = 0; HEXMARCH_KIND(Happiness, "happiness", at_least) };
struct Turn { int at_least = 1; HEXMARCH_KIND(Turn, "turn", at_least) };
struct VictoryIsOn { Victory victory{}; HEXMARCH_KIND(VictoryIsOn, "victory", victory) };

struct Treasury { int at_least = 1; HEXMARCH_KIND(Treasury, "gold", at_least) };
struct Approval { Occupation group{}; int at_least = 50; HEXMARCH_KIND(Approval, "approval", group, at_least) };
struct RulerIs { Set<RulerTraitId> traits; HEXMARCH_KIND(RulerIs, "ruler_trait", traits) };
struct RulerAge { int at_least = 1; HEXMARCH_KIND(RulerAge, "ruler_age", at_least) };
/// The cities, anywhere, of the religion that the player founded.
struct Followers { int at_least = 1; HEXMARCH_KIND(Followers, "followers", at_least) };
/// Its allies count too.
struct FriendlyCityStates { int at_least = 1; HEXMARCH_KIND(FriendlyCityStates, "friendly_city_states", at_least) };

// Of the city.
struct CityHas { Set<BuildingId> buildings; int at_least = 1; HEXMARCH_KIND(CityHas, "city_has", buildings, at_least) };
struct Citizens { int at_least = 1; HEXMARCH_KIND(Citizens, "citizens", at_least) };
/// Known only while the city's yields are added up.
struct Specialists { Set<SpecialistId> specialists; int at_least = 1; HEXMARCH_KIND(Specialists, "specialists", specialists, at_least) };
struct OlderCities { int at_least = 1; HEXMARCH_KIND(OlderCities, "older_cities", at_least) };
struct Discontent { int at_least = 1; HEXMARCH_KIND(Discontent, "discontent", at_least) };
/// These two are percentages of its people.
struct Foreigners { int at_least = 1; HEXMARCH_KIND(Foreigners, "foreigners", at_least) };
struct Dissenters { int at_least = 1; HEXMARCH_KIND(Dissenters, "dissenters", at_least) };
/// What is being built or bought.
struct ItemIs { Set<BuildingId> buildings; HEXMARCH_KIND(ItemIs, "item", buildings) };

// Of the unit, or of the type that is being built.
struct InGroup { Set<UnitGroupId> groups; HEXMARCH_KIND(InGroup, "unit_group", groups) };
struct Promoted { PromotionId promotion; HEXMARCH_KIND(Promoted, "promotion", promotion) };
struct Health { int at_least = 1; HEXMARCH_KIND(Health, "health", at_least) };
/// Other units of the same player.
struct FriendsNear { Set<UnitGroupId> groups; int radius = 1; int at_least = 1; HEXMARCH_KIND(FriendsNear, "friends_near", groups, radius, at_least) };

// Of the other unit: the foe in a fight, or the one that an aura reaches.
struct OtherInGroup { Set<UnitGroupId> groups; HEXMARCH_KIND(OtherInGroup, "other_group", groups) };
struct OtherPromoted { PromotionId promotion; HEXMARCH_KIND(OtherPromoted, "other_promotion", promotion) };

// Of the tile that is worked, entered or fought for; or else of the unit's or the city's own.
struct OnTile { TileFilter tile; HEXMARCH_KIND(OnTile, "tile", tile) };
struct TilesNear { TileFilter tile; int radius = 1; bool with_own = false; int at_least = 1; HEXMARCH_KIND(TilesNear, "tiles_near", tile, radius, with_own, at_least) };

}  // namespace requirement

using Requirement = std::variant<
    requirement::Is, requirement::Knows, requirement::InEra, requirement::Plays,
    requirement::Policies, requirement::Cities, requirement::Buildings, requirement::EveryCityHas,
    requirement::Spare, requirement::Happiness, requirement::Turn, requirement::VictoryIsOn,
    requirement::Treasury, requirement::Approval, requirement::RulerIs, requirement::RulerAge,
    requirement::Followers, requirement::FriendlyCityStates,
    requirement::CityHas, requirement::Citizens, requirement::Specialists,
    requirement::OlderCities,
    requirement::Discontent, requirement::Foreigners, requirement::Dissenters,
    requirement::ItemIs, requirement::InGroup, requirement::Promoted,
    requirement::Health, requirement::FriendsNear, requirement::OtherInGroup,
    requirement::OtherPromoted, requirement::OnTile, requirement::TilesNear>;
// clang-format on

HEXMARCH_FIELD(requirement::Is::is, .required = true);
HEXMARCH_FIELD(requirement::Knows::tech, .required = true);
HEXMARCH_FIELD(requirement::InEra::era, .required = true);
HEXMARCH_FIELD(requirement::Spare::resource, .required = true);
HEXMARCH_FIELD(requirement::Happiness::at_least, .min = -1000, .max = 1000);
HEXMARCH_FIELD(requirement::VictoryIsOn::victory, .required = true);
HEXMARCH_FIELD(requirement::Approval::group, .required = true);
HEXMARCH_FIELD(requirement::Promoted::promotion, .required = true);
HEXMARCH_FIELD(requirement::OtherPromoted::promotion, .required = true);
HEXMARCH_FIELD(requirement::FriendsNear::radius, .max = 6);
HEXMARCH_FIELD(requirement::TilesNear::radius, .min = 1, .max = 6);
HEXMARCH_FIELD(requirement::TilesNear::with_own, .label = "Count the tile itself");

/// The measure at which the requirement begins to hold.
inline int threshold_of(const Requirement& wanted) {
    return std::visit(
        [](const auto& kind) {
            if constexpr (requires { kind.at_least; }) return kind.at_least;
            return 1;
        },
        wanted);
}

/// Whether it asks about the whole empire, and so about no city, unit or tile.
inline bool is_about_empire(const Requirement& wanted) {
    if (const auto* moment = std::get_if<requirement::Is>(&wanted)) {
        return moment->is == Circumstance::golden_age || moment->is == Circumstance::at_war;
    }
    return wanted.index() < boost::mp11::mp_find<Requirement, requirement::CityHas>::value;
}

/// When an entry can be built, adopted or earned.
struct Availability {
    std::vector<Requirement> all;
    std::vector<Requirement> none;

    bool empty() const { return all.empty() && none.empty(); }
    bool operator==(const Availability&) const = default;
};
HEXMARCH_FIELDS(Availability, all, none)
HEXMARCH_FIELD(Availability::all, .label = "Only if");
HEXMARCH_FIELD(Availability::none, .label = "Unless");

}  // namespace hexmarch
