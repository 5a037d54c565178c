#pragma once

// What a player can tell the game to do. In JSON an order is its fields plus "type": its `kind`.

#include <string>
#include <variant>
#include <vector>

#include "core/model/relations.h"

namespace hexmarch::order {

/// Walks toward a tile, over several turns if need be. Ending on an enemy civilian captures it;
/// entering a camp clears it.
struct Move {
    UnitId unit;
    Tile to;
    HEXMARCH_KIND(Move, "move", unit, to)
};

/// Moves, if it must, and attacks in the same turn: from `from`, or else from the best tile.
struct Attack {
    UnitId unit;
    Tile target;
    Tile from;
    HEXMARCH_KIND(Attack, "attack", unit, target, from)
};

/// Wrecks the improvement under the unit, or else the road.
struct Pillage {
    UnitId unit;
    HEXMARCH_KIND(Pillage, "pillage", unit)
};

/// Stays put, dropping any destination or job.
struct Hold {
    UnitId unit;
    Stance stance = Stance::ready;
    HEXMARCH_KIND(Hold, "hold", unit, stance)
};

/// Gives a unit a role that the AI then carries out. The role `none` takes it away.
struct Assign {
    UnitId unit;
    Role role = Role::none;
    Tile target;  ///< The city to hold or attack, or the site to settle; none leaves it open.
    HEXMARCH_KIND(Assign, "assign", unit, role, target)
};

struct FoundCity {
    UnitId unit;
    std::string name;  ///< If empty, the civilization's next city name is used.
    HEXMARCH_KIND(FoundCity, "found_city", unit, name)
};

/// Builds an improvement or a road, or repairs the same one if it is pillaged.
struct Build {
    UnitId unit;
    ImprovementId improvement;
    HEXMARCH_KIND(Build, "build", unit, improvement)
};

struct Upgrade {
    UnitId unit;
    HEXMARCH_KIND(Upgrade, "upgrade", unit)
};

struct Promote {
    UnitId unit;
    PromotionId promotion;
    HEXMARCH_KIND(Promote, "promote", unit, promotion)
};

struct Disband {
    UnitId unit;
    HEXMARCH_KIND(Disband, "disband", unit)
};

/// Spends a great person or a missionary's charge. A prophet's religion takes `name`, if given.
struct UseAbility {
    UnitId unit;
    std::string name;
    HEXMARCH_KIND(UseAbility, "use_ability", unit, name)
};

struct Bombard {
    CityId city;
    Tile target;
    HEXMARCH_KIND(Bombard, "bombard", city, target)
};

struct SetQueue {
    CityId city;
    std::vector<Item> items;
    HEXMARCH_KIND(SetQueue, "set_queue", city, items)
};

/// Buys an item with gold, or with faith if it is a unit that has a faith cost.
struct Buy {
    CityId city;
    Item item;
    HEXMARCH_KIND(Buy, "buy", city, item)
};

struct BuyTile {
    CityId city;
    Tile tile;
    HEXMARCH_KIND(BuyTile, "buy_tile", city, tile)
};

struct SetFocus {
    CityId city;
    Focus focus = Focus::balanced;
    HEXMARCH_KIND(SetFocus, "set_focus", city, focus)
};

struct LockTile {
    CityId city;
    Tile tile;
    bool unlock = false;
    HEXMARCH_KIND(LockTile, "lock_tile", city, tile, unlock)
};

struct SetSpecialists {
    CityId city;
    SpecialistId specialist;
    int count = 0;
    HEXMARCH_KIND(SetSpecialists, "set_specialists", city, specialist, count)
};

struct Raze {
    CityId city;
    bool stop = false;
    HEXMARCH_KIND(Raze, "raze", city, stop)
};

struct Research {
    TechId tech;
    std::vector<TechId> then;  ///< The techs queued after it; each may depend on earlier ones.
    HEXMARCH_KIND(Research, "research", tech, then)
};

struct TakeFreeTech {
    TechId tech;
    HEXMARCH_KIND(TakeFreeTech, "take_free_tech", tech)
};

struct TakeGreatPerson {
    UnitTypeId unit;
    HEXMARCH_KIND(TakeGreatPerson, "take_great_person", unit)
};

struct AdoptPolicy {
    PolicyId policy;
    HEXMARCH_KIND(AdoptPolicy, "adopt_policy", policy)
};

/// Takes up a civic in place of any other of its category, or drops it.
struct AdoptCivic {
    CivicId civic;
    bool drop = false;
    HEXMARCH_KIND(AdoptCivic, "adopt_civic", civic, drop)
};

struct AdoptReligion {
    std::string religion;  ///< Empty for none.
    HEXMARCH_KIND(AdoptReligion, "adopt_religion", religion)
};

struct Propose {
    PlayerId to;
    Terms terms;
    HEXMARCH_KIND(Propose, "propose", to, terms)
};

struct Answer {
    ProposalId proposal;
    bool accept = false;
    HEXMARCH_KIND(Answer, "answer", proposal, accept)
};

struct DeclareWar {
    TeamId team;
    HEXMARCH_KIND(DeclareWar, "declare_war", team)
};

/// Ends treaties with a team, and with `vassalage` frees a vassal or leaves a master.
struct Cancel {
    TeamId team;
    Set<Treaty> treaties;
    bool vassalage = false;
    HEXMARCH_KIND(Cancel, "cancel", team, treaties, vassalage)
};

/// Answers the player's oldest open choice.
struct Choose {
    int option = 0;
    HEXMARCH_KIND(Choose, "choose", option)
};

/// Two neighbours change places.
struct Swap {
    UnitId unit;
    UnitId with;
    HEXMARCH_KIND(Swap, "swap", unit, with)
};

/// Builds a road from here to there, over as many turns as that takes.
struct RoadTo {
    UnitId unit;
    Tile to;
    HEXMARCH_KIND(RoadTo, "road_to", unit, to)
};

struct SellBuilding {
    CityId city;
    BuildingId building;
    HEXMARCH_KIND(SellBuilding, "sell_building", city, building)
};

/// Takes the government of a puppet city in hand, for good.
struct Annex {
    CityId city;
    HEXMARCH_KIND(Annex, "annex", city)
};

struct AdoptBelief {
    BeliefId belief;
    HEXMARCH_KIND(AdoptBelief, "adopt_belief", belief)
};

/// Buys influence with a city-state.
struct GiveGold {
    PlayerId city_state;
    int gold = 0;
    HEXMARCH_KIND(GiveGold, "give_gold", city_state, gold)
};

/// Gives a soldier to the city-state on whose land it stands.
struct GiveUnit {
    UnitId unit;
    HEXMARCH_KIND(GiveUnit, "give_unit", unit)
};

/// Pledges to go to war with whoever attacks a city-state, or withdraws that pledge.
struct Protect {
    PlayerId city_state;
    bool withdraw = false;
    HEXMARCH_KIND(Protect, "protect", city_state, withdraw)
};

}  // namespace hexmarch::order

namespace hexmarch {

using Order =
    std::variant<order::Move, order::Attack, order::Pillage, order::Hold, order::FoundCity,
                 order::Build, order::Upgrade, order::Promote, order::Disband, order::UseAbility,
                 order::Bombard, order::SetQueue, order::Buy, order::BuyTile, order::SetFocus,
                 order::LockTile, order::SetSpecialists, order::Raze, order::Research,
                 order::TakeFreeTech, order::TakeGreatPerson, order::AdoptPolicy, order::AdoptCivic,
                 order::AdoptReligion, order::Propose, order::Answer, order::DeclareWar,
                 order::Cancel, order::Assign, order::Choose, order::Swap, order::RoadTo,
                 order::SellBuilding, order::Annex, order::AdoptBelief, order::GiveGold,
                 order::GiveUnit, order::Protect>;

}  // namespace hexmarch
