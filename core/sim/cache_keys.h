#pragma once

// The fields of each thing that a game's caches (caches.h) are made from. `Game::change` compares
// them before and after. A new cache adds its fields here, and its upkeep to `Game::reindex`.

#include "core/model/game_state.h"

namespace hexmarch {

struct UnitKey {
    UnitTypeId type;
    PlayerId owner;
    Tile at;
    Set<PromotionId> promotions;

    explicit UnitKey(const Unit& unit)
        : type(unit.type), owner(unit.owner), at(unit.at), promotions(unit.promotions) {}
    bool matches(const Unit& unit) const {
        return type == unit.type && owner == unit.owner && at == unit.at &&
               promotions == unit.promotions;
    }
};

struct CityKey {
    PlayerId owner;
    Tile at;
    PlayerId capital_of;
    Set<BuildingId> buildings;

    explicit CityKey(const City& city)
        : owner(city.owner), at(city.at), capital_of(city.capital_of), buildings(city.buildings) {}
    bool operator==(const CityKey&) const = default;
};

struct CampKey {
    Tile at;

    explicit CampKey(const Camp& camp) : at(camp.at) {}
    bool operator==(const CampKey&) const = default;
};

/// The sources of a player's effects, buildings aside.
struct PlayerKey {
    CivilizationId civilization;
    DifficultyId difficulty;
    PlayerKindId kind;
    bool golden_age;
    Set<TechId> techs;
    Set<PolicyId> policies;
    Set<CivicId> civics;
    Set<TraitId> traits;
    Set<RulerTraitId> ruler_traits;
    std::string religion;
    Set<FeatureId> natural_wonders;
    boost::container::small_vector<Decree, 8> decrees;
    Set<PlayerId> friends;
    Set<PlayerId> allies;

    explicit PlayerKey(const Player& player)
        : civilization(player.civilization),
          difficulty(player.difficulty),
          kind(player.kind),
          golden_age(player.golden_age_turns > 0),
          techs(player.techs),
          policies(player.policies),
          civics(player.civics),
          traits(player.traits),
          ruler_traits(player.ruler.traits),
          religion(player.religion),
          natural_wonders(player.abroad.natural_wonders),
          decrees(player.court.decrees.begin(), player.court.decrees.end()) {
        for (const CityStateTie& tie : player.abroad.city_states) {
            if (tie.favour != Favour::neutral)
                (tie.favour == Favour::allied ? allies : friends).insert(tie.with);
        }
    }
    bool operator==(const PlayerKey&) const = default;
};

}  // namespace hexmarch
