#include "core/worldgen/realms.h"

#include "core/base/random.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/resources.h"
#include "core/sim/map/placement.h"

namespace hexmarch::worldgen {
namespace {

constexpr EraKit classical_kit{.cities = 3,
                               .capital_size = 6,
                               .town_size = 3,
                               .capital_rings = 2,
                               .explored_radius = 7,
                               .workers = 1,
                               .gold = 120,
                               .policies = 2};
constexpr EraKit medieval_kit{.cities = 5,
                              .capital_size = 9,
                              .town_size = 5,
                              .capital_rings = 3,
                              .explored_radius = 10,
                              .workers = 2,
                              .gold = 250,
                              .policies = 5};

/// Gives every tech of earlier eras, the current era's techs that need no others, and after the
/// ancient era up to two more, so that there is something to diffuse.
void teach(Game& game, PlayerId player, Era era, Dice& dice) {
    const Ruleset& rules = game.rules();
    for (const TechId id : rules.techs.ids()) {
        const bool given = rules[id].era < era || (rules[id].era == era && rules[id].needs.empty());
        if (given && !knows(game[player], id)) learn(game, player, id);
    }
    for (int extra = era == Era::ancient ? 0 : dice.between(0, 2); extra > 0; --extra) {
        std::vector<TechId> open;
        std::ranges::copy_if(rules.techs.ids(), std::back_inserter(open), [&](TechId id) {
            return rules[id].era == era && can_research(game, player, id);
        });
        if (!open.empty()) learn(game, player, dice.pick(open));
    }
}

/// The strongest land unit passing `test` that the player could build without a resource.
template <class Test>
UnitTypeId best_unit(const Game& game, PlayerId player, Test test) {
    UnitTypeId best;
    for (const UnitTypeId id : game.rules().units.ids()) {
        const UnitType& type = game.rules()[id];
        const bool buildable = type.cost > 0 && !type.barbarian && !type.sails && !type.resource &&
                               knows(game[player], type.tech);
        if (buildable && test(type) && (!best || type.strength > game.rules()[best].strength)) {
            best = id;
        }
    }
    return best;
}

UnitTypeId best_with(const Game& game, PlayerId player, Ability ability) {
    return best_unit(game, player, [&](const UnitType& type) { return type.can(ability); });
}

void muster(Game& game, PlayerId player, UnitTypeId type, Tile near) {
    const Tile tile = type ? place_for(game, {player, type, near, muster_radius}) : Tile();
    if (tile) game.add_unit({.type = type, .owner = player, .at = tile});
}

void muster_guard(Game& game, PlayerId player, Tile near) {
    const auto melee = [](const UnitType& type) { return type.unit_class == UnitClass::melee; };
    muster(game, player, best_unit(game, player, melee), near);
}

/// Neighbours have met, and most have come to terms.
void sign_treaties(Game& game, std::span<const PlayerId> players, const EraKit& kit, Dice& dice) {
    for (const PlayerId one : players) {
        for (const PlayerId other : players) {
            const TeamId a = game.team_of(one);
            const TeamId b = game.team_of(other);
            const int distance = game.grid().distance(game[one].start, game[other].start);
            if (a >= b || distance > 3 * kit.explored_radius) continue;
            const Relation* old = game.state().relation(a, b);
            Relation relation{.teams = {a, b}};
            if (old && *old != relation) continue;  // Keep a relation that the map's author set.
            const int warmth = dice.below(100) + 2 * kit.explored_radius - distance;
            if (warmth >= 25) relation.embassies = {a, b};
            if (warmth >= 40) relation.treaties.insert(Treaty::right_of_passage);
            if (warmth >= 65) relation.treaties.insert(Treaty::open_borders);
            if (warmth >= 90) relation.treaties.insert(Treaty::defensive_pact);
            game.set_relation(relation);
        }
    }
}

}  // namespace

Result<> found_realms(Game& game, std::span<const PlayerId> players, Era era) {
    Dice dice(game.state().header.seed, "realms");
    for (const PlayerId player : players) teach(game, player, era, dice);
    if (era == Era::ancient) {
        for (const PlayerId player : players) {
            const UnitTypeId settlers = best_with(game, player, Ability::found_city);
            if (!settlers) return refuse("the rules have no unit that can found a first city");
            muster(game, player, settlers, game[player].start);
            muster_guard(game, player, game[player].start);
        }
        return {};
    }

    const EraKit& kit = era == Era::classical ? classical_kit : medieval_kit;
    found_realms(game, players, kit);
    for (const PlayerId player : players) {
        for (const CityId id : game.holdings(player).cities) {
            muster_guard(game, player, game[id].at);
            for (const Tile tile : game.grid().within(game[id].at, kit.explored_radius)) {
                if (game.map().exists(tile)) game.reveal(game.team_of(player), tile);
            }
        }
        for (int i = 0; i < kit.workers; ++i) {
            muster(game, player, best_with(game, player, Ability::improve), game[player].start);
        }
        deposit(game, player, &Player::free_policies, kit.policies);
        develop_realm(game, player, kit);
    }
    sign_treaties(game, players, kit, dice);
    return {};
}

}  // namespace hexmarch::worldgen
