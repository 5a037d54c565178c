#pragma once

// What a player can tell the game to do. In JSON an order is its fields plus "type": its `kind`.

#include <string>
#include <variant>
#include <vector>

#include "core/model/relations.h"

/// Names an order and lists its fields.
#define HEXMARCH_ORDER(Type, name, ...)            \
    static constexpr std::string_view kind = name; \
    bool operator==(const Type&) const = default;  \
    BOOST_DESCRIBE_CLASS(Type, (), (__VA_ARGS__), (), ())

namespace hexmarch::order {

/// Walks toward a tile, over several turns if need be. Ending on an enemy civilian captures it;
/// entering a camp clears it.
struct Move {
    UnitId unit;
    Tile to;
    HEXMARCH_ORDER(Move, "move", unit, to)
};

/// Moves, if it must, and attacks in the same turn: from `from`, or else from the best tile.
struct Attack {
    UnitId unit;
    Tile target;
    Tile from;
    HEXMARCH_ORDER(Attack, "attack", unit, target, from)
};

/// Wrecks the improvement under the unit, or else the road.
struct Pillage {
    UnitId unit;
    HEXMARCH_ORDER(Pillage, "pillage", unit)
};

/// Stays put, dropping any destination or job.
struct Hold {
    UnitId unit;
    Stance stance = Stance::ready;
    HEXMARCH_ORDER(Hold, "hold", unit, stance)
};

/// Gives a unit work that the AI carries on with, or with `none` takes it back.
struct Assign {
    UnitId unit;
    Role role = Role::none;
    Tile target;  ///< The city to hold or attack, or the site to settle; none leaves it open.
    HEXMARCH_ORDER(Assign, "assign", unit, role, target)
};

struct FoundCity {
    UnitId unit;
    std::string name;  ///< Empty for the next of the civilization's.
    HEXMARCH_ORDER(FoundCity, "found_city", unit, name)
};

/// Builds an improvement or a road, or repairs the same one if it is pillaged.
struct Build {
    UnitId unit;
    ImprovementId improvement;
    HEXMARCH_ORDER(Build, "build", unit, improvement)
};

struct Upgrade {
    UnitId unit;
    HEXMARCH_ORDER(Upgrade, "upgrade", unit)
};

struct Promote {
    UnitId unit;
    PromotionId promotion;
    HEXMARCH_ORDER(Promote, "promote", unit, promotion)
};

struct Disband {
    UnitId unit;
    HEXMARCH_ORDER(Disband, "disband", unit)
};

/// Spends a great person or a missionary's charge. A prophet's religion takes `name`, if given.
struct UseAbility {
    UnitId unit;
    std::string name;
    HEXMARCH_ORDER(UseAbility, "use_ability", unit, name)
};

struct Bombard {
    CityId city;
    Tile target;
    HEXMARCH_ORDER(Bombard, "bombard", city, target)
};

struct SetQueue {
    CityId city;
    std::vector<Item> items;
    HEXMARCH_ORDER(SetQueue, "set_queue", city, items)
};

/// With gold, or with faith for a unit that has a faith cost.
struct Buy {
    CityId city;
    Item item;
    HEXMARCH_ORDER(Buy, "buy", city, item)
};

struct BuyTile {
    CityId city;
    Tile tile;
    HEXMARCH_ORDER(BuyTile, "buy_tile", city, tile)
};

struct SetFocus {
    CityId city;
    Focus focus = Focus::balanced;
    HEXMARCH_ORDER(SetFocus, "set_focus", city, focus)
};

struct LockTile {
    CityId city;
    Tile tile;
    bool unlock = false;
    HEXMARCH_ORDER(LockTile, "lock_tile", city, tile, unlock)
};

struct SetSpecialists {
    CityId city;
    SpecialistId specialist;
    int count = 0;
    HEXMARCH_ORDER(SetSpecialists, "set_specialists", city, specialist, count)
};

struct Raze {
    CityId city;
    bool stop = false;
    HEXMARCH_ORDER(Raze, "raze", city, stop)
};

struct Research {
    TechId tech;
    std::vector<TechId> then;  ///< The queue after it; each may need those before it.
    HEXMARCH_ORDER(Research, "research", tech, then)
};

struct TakeFreeTech {
    TechId tech;
    HEXMARCH_ORDER(TakeFreeTech, "take_free_tech", tech)
};

struct TakeGreatPerson {
    UnitTypeId unit;
    HEXMARCH_ORDER(TakeGreatPerson, "take_great_person", unit)
};

struct AdoptPolicy {
    PolicyId policy;
    HEXMARCH_ORDER(AdoptPolicy, "adopt_policy", policy)
};

/// Takes up a civic in place of any other of its category, or drops it.
struct AdoptCivic {
    CivicId civic;
    bool drop = false;
    HEXMARCH_ORDER(AdoptCivic, "adopt_civic", civic, drop)
};

struct AdoptReligion {
    std::string religion;  ///< Empty for none.
    HEXMARCH_ORDER(AdoptReligion, "adopt_religion", religion)
};

struct Propose {
    PlayerId to;
    Terms terms;
    HEXMARCH_ORDER(Propose, "propose", to, terms)
};

struct Answer {
    ProposalId proposal;
    bool accept = false;
    HEXMARCH_ORDER(Answer, "answer", proposal, accept)
};

struct DeclareWar {
    TeamId team;
    HEXMARCH_ORDER(DeclareWar, "declare_war", team)
};

/// Ends treaties with a team, and with `vassalage` frees a vassal or leaves a master.
struct Cancel {
    TeamId team;
    Set<Treaty> treaties;
    bool vassalage = false;
    HEXMARCH_ORDER(Cancel, "cancel", team, treaties, vassalage)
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
                 order::Cancel, order::Assign>;

}  // namespace hexmarch
