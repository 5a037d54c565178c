#include "core/sim/war.h"

#include "core/base/text.h"
#include "core/sim/court.h"
#include "core/sim/movement.h"
#include "core/sim/paths.h"

namespace hexmarch {
namespace {

Relation relation_of(const Game& game, TeamId a, TeamId b) {
    const Relation* known = game.state().relation(a, b);
    return known ? *known : Relation{.teams = {a, b}};
}

Set<TeamId> with_vassals(const Game& game, TeamId team) {
    return vassals_of(game, team) | Set{team};
}

/// A team with its master and all their vassals.
Set<TeamId> bloc_of(const Game& game, TeamId team) {
    const TeamId master = master_of(game, team);
    return with_vassals(game, master ? master : team);
}

/// Moves each team's units out of the other's land: all of them, or those no longer welcome.
void withdraw(Game& game, TeamId a, TeamId b, bool all) {
    std::vector<std::pair<UnitId, TeamId>> leaving;
    for (const Unit& unit : game.state().units) {
        const PlayerId landlord = game.map().owner[unit.at];
        if (!landlord || Set{game.team_of(unit.owner), game.team_of(landlord)} != Set{a, b})
            continue;
        if (all || !may_enter_land(game, unit.owner, unit.type, landlord)) {
            leaving.emplace_back(unit.id, game.team_of(landlord));
        }
    }
    for (const auto& [unit, host] : leaving) displace(game, unit, host);
}

void report_ended(const Game& game, const Relation& before, const Relation& after) {
    const TeamId a = before.first();
    const TeamId b = before.other(a);
    const auto ended = [&](std::string_view what) {
        game.report({EventKind::treaty_ended, game.leader_of(a), game.leader_of(b)},
                    "{} between {} and {} ended", what, a, b);
    };
    for (const Treaty treaty : before.treaties - after.treaties) ended(humanize(key_of(treaty)));
    if (!after.embassies.contains_all(before.embassies)) ended("Embassies");
    if (before.vassal != after.vassal) ended("Vassalage");
}

void start_war(Game& game, TeamId a, TeamId b) {
    const Relation before = relation_of(game, a, b);
    if (before.war || before.permanent) return;
    game.report({EventKind::war, game.leader_of(a), game.leader_of(b)}, "{} went to war with {}", a,
                b);
    const Relation war{.teams = before.teams, .war = true, .war_since = game.turn()};
    report_ended(game, before, war);
    withdraw(game, a, b, true);
    game.set_relation(war);
    const auto between = [&](const auto& item) {
        return Set{game.team_of(item.from), game.team_of(item.to)} == war.teams;
    };
    if (std::erase_if(game.edit_deals(), between) > 0) {
        game.report({EventKind::treaty_ended, game.leader_of(a), game.leader_of(b)},
                    "The deals between {} and {} ended", a, b);
    }
    game.edit_proposals().erase_if(between);
}

void end_war(Game& game, TeamId a, TeamId b) {
    const Relation before = relation_of(game, a, b);
    if (!before.war || before.permanent) return;
    game.report({EventKind::agreement, game.leader_of(a), game.leader_of(b)},
                "{} and {} made peace", a, b);
    game.set_relation(
        {.teams = before.teams, .peace_until = game.turn() + game.rules().diplomacy.peace_turns});
    withdraw(game, a, b, false);
}

}  // namespace

TeamId master_of(const Game& game, TeamId team) {
    const auto& relations = game.state().relations;
    const auto it = std::ranges::find(relations, team, &Relation::vassal);
    return it == relations.end() ? TeamId() : it->other(team);
}

Set<TeamId> vassals_of(const Game& game, TeamId team) {
    Set<TeamId> vassals;
    for (const Relation& relation : game.state().relations) {
        if (relation.vassal && relation.other(relation.vassal) == team)
            vassals.insert(relation.vassal);
    }
    return vassals;
}

void spread_peace(Game& game, TeamId a, TeamId b) {
    withdraw(game, a, b, false);
    for (const TeamId ours : with_vassals(game, a)) {
        for (const TeamId theirs : with_vassals(game, b)) {
            if (ours != theirs) end_war(game, ours, theirs);
        }
    }
}

void subjugate(Game& game, TeamId vassal, TeamId master, bool puppet) {
    Relation relation = relation_of(game, vassal, master);
    relation.vassal = vassal;
    relation.puppet = puppet;
    game.set_relation(relation);
    for (const TeamId other : game.state().civilized_teams()) {
        if (other == vassal || other == master) continue;
        game.at_war(master, other) ? start_war(game, vassal, other) : end_war(game, vassal, other);
    }
}

void impose_relation(Game& game, const Relation& wanted) {
    const TeamId a = wanted.first();
    const TeamId b = wanted.other(a);
    Relation before = relation_of(game, a, b);
    before.permanent = before.permanent && before.war == wanted.war;
    game.set_relation(before);
    if (wanted.war) return start_war(game, a, b);
    end_war(game, a, b);
    Relation after = relation_of(game, a, b);
    after.treaties = wanted.treaties;
    after.embassies = wanted.embassies;
    report_ended(game, before, after);
    game.set_relation(after);
    withdraw(game, a, b, false);
}

Result<Plan> check(const Game& game, PlayerId player, const order::DeclareWar& order) {
    const TeamId team = game.team_of(player);
    const Relation* relation = game.state().relation(team, order.team);
    if (!relation) return refuse("there is no such team among those met");
    if (relation->war) return game.refuse("there is already war with {}", order.team);
    if (relation->permanent) return game.refuse("the peace with {} is permanent", order.team);
    if (game.turn() < relation->peace_until) {
        return game.refuse("the peace with {} holds until turn {}", order.team,
                           relation->peace_until);
    }
    if (const TeamId master = master_of(game, team)) {
        return game.refuse("a vassal leaves war and peace to its master, {}", master);
    }
    if (relation->vassal) return game.refuse("{} is your vassal; free it first", order.team);
    if (auto able = can_make_great_act(game, player); !able) return failure(able);
    return {};
}

void carry_out(Game& game, PlayerId player, const order::DeclareWar& order, const Plan&) {
    const Set<TeamId> attackers = with_vassals(game, game.team_of(player));
    const Set<TeamId> attacked = bloc_of(game, order.team);
    Set<TeamId> defenders = attacked;
    for (const Relation& relation : game.state().relations) {
        if (!relation.has(Treaty::defensive_pact) || (relation.teams & attacked).empty()) continue;
        for (const TeamId ally : relation.teams - attackers)
            defenders = defenders | bloc_of(game, ally);
    }
    note_great_act(game, player);
    if (!relation_of(game, game.team_of(player), order.team).treaties.empty()) {
        note_broken_treaty(game, player);
    }
    start_war(game, game.team_of(player), order.team);
    for (const TeamId ours : attackers) {
        for (const TeamId theirs : defenders& game.living_teams()) start_war(game, ours, theirs);
    }
}

Result<Plan> check(const Game& game, PlayerId player, const order::Cancel& order) {
    const Relation* relation = game.state().relation(game.team_of(player), order.team);
    if (!relation) return refuse("there is no such team among those met");
    if (order.treaties.empty() && !order.vassalage) return refuse("name something to cancel");
    if (!relation->treaties.contains_all(order.treaties) ||
        (order.vassalage && !relation->vassal)) {
        return game.refuse("there is no such treaty with {}", order.team);
    }
    if (relation->puppet && relation->vassal != order.team) {
        return refuse("a puppet state cannot break with its master");
    }
    return {};
}

void carry_out(Game& game, PlayerId player, const order::Cancel& order, const Plan&) {
    const Relation before = relation_of(game, game.team_of(player), order.team);
    Relation after = before;
    after.treaties = before.treaties - order.treaties;
    if (order.vassalage) {
        after.vassal = {};
        after.puppet = false;
    }
    // Freeing a vassal breaks no promise.
    if (!order.treaties.empty() || before.vassal != order.team) note_broken_treaty(game, player);
    report_ended(game, before, after);
    game.set_relation(after);
    withdraw(game, game.team_of(player), order.team, false);
}

}  // namespace hexmarch
