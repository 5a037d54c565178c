#include "core/worldgen/realms.h"

#include "core/base/random.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/resources.h"
#include "core/sim/map/placement.h"
#include "core/sim/requirements.h"
#include "core/sim/society/society.h"

namespace hexmarch::worldgen {
namespace {

/// Gives every tech of earlier eras, the current era's techs that need no others, and after the
/// first era up to two more, so that there is something to diffuse.
void teach(Game& game, PlayerId player, EraId era, Dice& dice) {
    const Ruleset& rules = game.rules();
    const CivilizationId civilization = game[player].civilization;
    for (const TechId id : rules.techs.ids()) {
        const bool given =
            rules[id].era < era ||
            (rules[id].era == era && rules[id].needs.empty() && rules[era].start.first_techs) ||
            (civilization && rules[civilization].techs.contains(id));
        if (given && !knows(game[player], id)) learn(game, player, id);
    }
    for (int extra = era == EraId(0) ? 0 : dice.between(0, 2); extra > 0; --extra) {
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
                               type.uses.empty() && type.available.empty() &&
                               own_version(game, player, id) == id &&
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

/// A player begins with settlers even if it could not yet build any.
UnitTypeId first_settlers(const Game& game, PlayerId player) {
    if (const UnitTypeId buildable = best_with(game, player, Ability::found_city)) return buildable;
    for (const UnitTypeId id : game.rules().units.ids()) {
        const UnitType& type = game.rules()[id];
        if (type.can(Ability::found_city) && type.cost > 0 && !type.sails &&
            own_version(game, player, id) == id)
            return id;
    }
    return {};
}

void muster(Game& game, PlayerId player, UnitTypeId type, Tile near) {
    const Tile tile = type ? place_for(game, {player, type, near, muster_radius}) : Tile();
    if (tile) game.add_unit({.type = type, .owner = player, .at = tile});
}

void muster_guard(Game& game, PlayerId player, Tile near) {
    const auto melee = [](const UnitType& type) { return type.unit_class == UnitClass::melee; };
    muster(game, player, best_unit(game, player, melee), near);
}

void add_workers_and_policies(Game& game, PlayerId player, const EraStart& kit) {
    for (int i = 0; i < kit.workers; ++i) {
        muster(game, player, best_with(game, player, Ability::improve), game[player].start);
    }
    deposit(game, player, &Player::free_policies, kit.policies);
    if (const CivilizationId civilization = game[player].civilization) {
        for (const PolicyId policy : game.rules()[civilization].policies)
            adopt_policy(game, player, policy);
    }
}

/// Neighbours have met, and most have come to terms.
void sign_treaties(Game& game, std::span<const PlayerId> players, const EraStart& kit, Dice& dice) {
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

Result<> found_realms(Game& game, const Founders& founders, EraId era) {
    const std::span<const PlayerId> players = founders.players;
    Dice dice(game.state().header.seed, "realms");
    for (const PlayerId player : players) teach(game, player, era, dice);
    for (const PlayerId city_state : founders.city_states) teach(game, city_state, era, dice);
    const EraStart& kit = game.rules()[era].start;
    if (kit.cities == 0) {
        for (const PlayerId city_state : founders.city_states)
            found_city_state(game, city_state, 1);
        for (const PlayerId player : players) {
            const UnitTypeId settlers = first_settlers(game, player);
            if (!settlers) return refuse("the rules have no unit that can found a first city");
            muster(game, player, settlers, game[player].start);
            muster_guard(game, player, game[player].start);
            add_workers_and_policies(game, player, kit);
            deposit(game, player, &Player::gold, kit.gold);
        }
        for (const PlayerId city_state : founders.city_states)
            muster_guard(game, city_state, game[city_state].start);
        return {};
    }

    found_realms(game, founders, kit);
    for (const PlayerId player : players) {
        for (const CityId id : game.holdings(player).cities) {
            muster_guard(game, player, game[id].at);
            for (const Tile tile : game.grid().within(game[id].at, kit.explored_radius)) {
                if (game.map().exists(tile)) game.reveal(game.team_of(player), tile);
            }
        }
        add_workers_and_policies(game, player, kit);
        develop_realm(game, player, kit);
    }
    for (const PlayerId city_state : founders.city_states) {
        muster_guard(game, city_state, game[city_state].start);
        develop_realm(game, city_state, kit);
    }
    sign_treaties(game, players, kit, dice);
    return {};
}

}  // namespace hexmarch::worldgen
