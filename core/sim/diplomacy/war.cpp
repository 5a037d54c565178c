#include "core/sim/diplomacy/war.h"

#include "core/sim/diplomacy/city_states.h"
#include "core/sim/diplomacy/deals.h"
#include "core/sim/diplomacy/influence.h"
#include "core/sim/map/paths.h"
#include "core/sim/map/placement.h"
#include "core/sim/recollection.h"
#include "core/sim/society/court.h"

namespace hexmarch {
namespace {

Relation relation_of(const Game& game, TeamId a, TeamId b) {
    const Relation* known = game.state().relation(a, b);
    return known ? *known : Relation{.teams = {a, b}};
}

bool is_at_permanent_peace(const Relation& relation) {
    return relation.permanent && !relation.war;
}

Set<TeamId> with_vassals(const Game& game, TeamId team) {
    return vassals_of(game, team) | Set{team};
}

/// A team in a war. The declarer and the target have no tie.
struct Belligerent {
    TeamId team;
    WarTie tie;
};
/// One side of a war.
using Coalition = SmallMap<TeamId, Belligerent>;

Belligerent as_vassal(TeamId vassal, TeamId master) {
    return {vassal, {Bond::vassal_of, master}};
}

/// A team with its master and all their vassals.
Set<TeamId> bloc_of(const Game& game, TeamId team) {
    const TeamId master = master_of(game, team);
    return with_vassals(game, master ? master : team);
}

/// Adds a team, and the rest of its bloc after it.
void enlist(const Game& game, Coalition& side, const Belligerent& first) {
    side.emplace(first.team, first);
    const TeamId master = master_of(game, first.team);
    if (master) side.emplace(master, Belligerent{master, {Bond::master_of, first.team}});
    const TeamId head = master ? master : first.team;
    for (const TeamId vassal : vassals_of(game, head))
        side.emplace(vassal, as_vassal(vassal, head));
}

Coalition coalition_of(const Game& game, TeamId team) {
    Coalition side;
    enlist(game, side, {team});
    return side;
}

/// The target's bloc, and those that defensive pacts and pledges draw in. An ally stays out if it
/// has a permanent peace with the attackers.
Coalition defenders_against(const Game& game, TeamId attacker, TeamId target) {
    const Set<TeamId> attackers = with_vassals(game, attacker);
    const Set<TeamId> attacked = bloc_of(game, target);
    const auto stays_out = [&](TeamId ally) {
        return std::ranges::any_of(bloc_of(game, ally) & game.living_teams(), [&](TeamId member) {
            return is_at_permanent_peace(relation_of(game, attacker, member));
        });
    };
    Coalition side = coalition_of(game, target);
    for (const Relation& relation : game.state().relations) {
        if (!relation.has(Treaty::defensive_pact) || (relation.teams & attacked).empty()) continue;
        for (const TeamId ally : relation.teams - attackers - attacked) {
            if (stays_out(ally)) continue;
            enlist(game, side, {ally, {Bond::defensive_pact, relation.other(ally)}});
        }
    }
    for (const PlayerId protector : protectors_of(game, game.leader_of(target))) {
        const TeamId team = game.team_of(protector);
        if (attackers.contains(team) || stays_out(team)) continue;
        enlist(game, side, {team, {Bond::protector_of, target}});
    }
    return side;
}

/// Succeeds unless a permanent or timed peace forbids `team` to attack `other`.
Allowed<> check_unsworn(const Game& game, TeamId team, TeamId other) {
    const Relation relation = relation_of(game, team, other);
    if (relation.war) return {};
    if (relation.permanent) return refuse(RefusalCode::permanent_peace, {.team = other});
    if (game.turn() < relation.peace_until && relation.released != team) {
        return refuse(RefusalCode::peace_holds, {.team = other, .limit = relation.peace_until});
    }
    return {};
}

/// Like `check_unsworn`, but also refuses while an agreement that `team` was paid for is running.
Allowed<> may_attack(const Game& game, TeamId team, TeamId other) {
    if (auto free = check_unsworn(game, team, other); !free || game.at_war(team, other))
        return free;
    return check_unpaid(game, team, other);
}

/// Moves each team's units out of the other's land: all of them, or those no longer welcome.
void withdraw(Game& game, TeamId a, TeamId b, bool all) {
    std::vector<std::pair<UnitId, TeamId>> leaving;
    for (const UnitId id : game.caches().guests) {
        const Unit& unit = game[id];
        const PlayerId landlord = game.map().owner[unit.at];
        if (Set{game.team_of(unit.owner), game.team_of(landlord)} != Set{a, b}) continue;
        if (all || !may_enter_land(game, unit.owner, unit.type, landlord)) {
            leaving.emplace_back(unit.id, game.team_of(landlord));
        }
    }
    for (const auto& [unit, host] : leaving) displace(game, unit, host);
}

void report_ended(const Game& game, const Relation& before, const Relation& after) {
    const TeamId a = before.first();
    const TeamId b = before.other(a);
    const auto ended = [&](EventDetail detail, std::optional<Treaty> treaty = {}) {
        game.report({.kind = EventKind::treaty_ended,
                     .detail = detail,
                     .player = game.leader_of(a),
                     .other = game.leader_of(b),
                     .treaty = treaty});
    };
    for (const Treaty treaty : before.treaties - after.treaties) ended(EventDetail::none, treaty);
    if (!after.embassies.contains_all(before.embassies)) ended(EventDetail::embassies_closed);
    if (before.vassal != after.vassal) ended(EventDetail::vassalage_ended);
}

/// Starts a war between two teams, regardless of any peace that they have agreed.
void start_war(Game& game, const Belligerent& attacker, const Belligerent& defender) {
    const TeamId a = attacker.team;
    const TeamId b = defender.team;
    const Relation before = relation_of(game, a, b);
    if (before.war) return;
    game.report({.kind = EventKind::war,
                 .player = game.leader_of(a),
                 .other = game.leader_of(b),
                 .tie = attacker.tie,
                 .other_tie = defender.tie});
    const Relation war{.teams = before.teams, .war = true, .war_since = game.turn()};
    report_ended(game, before, war);
    game.set_relation(war);
    withdraw(game, a, b, true);
    end_dealings(game, a, b);
}

/// Sets each attacker at war with each living defender that it has not sworn peace to.
void spread_war(Game& game, const Coalition& attackers, const Coalition& defenders) {
    for (const auto& [ours, attacker] : attackers) {
        for (const auto& [theirs, defender] : defenders) {
            if (game.living_teams().contains(theirs) && check_unsworn(game, ours, theirs)) {
                start_war(game, attacker, defender);
            }
        }
    }
}

void free_vassal(Game& game, TeamId vassal) {
    change_relation(game, without_vassalage(relation_of(game, vassal, master_of(game, vassal))));
}

/// Brings the vassal into its master's wars, or frees it. Returns false if nothing had to change.
bool follow_master(Game& game, TeamId vassal, TeamId master) {
    const Set<TeamId> living = game.living_teams();
    const auto& enemies = game.caches().enemies;
    const Set<TeamId> due = living.contains(vassal)
                                ? (enemies[master.index()] - enemies[vassal.index()]) & living
                                : Set<TeamId>();
    const auto is_sworn = [&](TeamId enemy) { return !check_unsworn(game, vassal, enemy); };
    if (!living.contains(master) || std::ranges::any_of(due, is_sworn)) {
        free_vassal(game, vassal);
        return true;
    }
    for (const TeamId enemy : due) start_war(game, as_vassal(vassal, master), {enemy});
    return !due.empty();
}

}  // namespace

TeamId master_of(const Game& game, TeamId team) {
    const Set<TeamId>& masters = game.caches().ties[team.index()].masters;
    return masters.empty() ? TeamId() : *masters.begin();
}

Set<TeamId> vassals_of(const Game& game, TeamId team) {
    Set<TeamId> vassals;
    for (const TeamId other : game.state().civilized_teams()) {
        if (game.caches().ties[other.index()].masters.contains(team)) vassals.insert(other);
    }
    return vassals;
}

Relation without_vassalage(Relation relation) {
    relation.vassal = {};
    relation.puppet = false;
    return relation;
}

void change_relation(Game& game, const Relation& after) {
    const TeamId a = after.first();
    const TeamId b = after.other(a);
    report_ended(game, relation_of(game, a, b), after);
    game.set_relation(after);
    withdraw(game, a, b, false);
}

bool join_war(Game& game, TeamId team, TeamId enemy, WarTie why) {
    if (game.at_war(team, enemy) || !check_unsworn(game, team, enemy)) return false;
    start_war(game, {team, why}, {enemy});
    return true;
}

void end_war(Game& game, TeamId a, TeamId b) {
    const Relation before = relation_of(game, a, b);
    if (!before.war || before.permanent) return;
    game.report({.kind = EventKind::agreement,
                 .detail = EventDetail::peace_made,
                 .player = game.leader_of(a),
                 .other = game.leader_of(b)});
    game.set_relation(
        {.teams = before.teams, .peace_until = game.turn() + game.rules().diplomacy.peace_turns});
    withdraw(game, a, b, false);
}

void spread_peace(Game& game, TeamId a, TeamId b) {
    withdraw(game, a, b, false);
    for (const TeamId ours : with_vassals(game, a)) {
        for (const TeamId theirs : with_vassals(game, b)) {
            if (ours != theirs) end_war(game, ours, theirs);
        }
    }
}

bool can_share_wars(const Game& game, TeamId vassal, TeamId master) {
    const Set<TeamId> living = game.living_teams();
    const Set<TeamId> bloc = (with_vassals(game, master) | Set{vassal}) & living;
    Set<TeamId> enemies;
    for (const TeamId other : living - bloc) {
        if (game.at_war(master, other) || game.at_war(vassal, other)) {
            enemies = enemies | (with_vassals(game, other) & living);
        }
    }
    return std::ranges::all_of(bloc, [&](TeamId member) {
        const Relation within = relation_of(game, vassal, member);
        return !(within.war && within.permanent) && std::ranges::all_of(enemies, [&](TeamId enemy) {
            return may_attack(game, member, enemy).has_value();
        });
    });
}

void subjugate(Game& game, TeamId vassal, TeamId master, bool puppet) {
    for (const TeamId dead : vassals_of(game, vassal) - game.living_teams())
        free_vassal(game, dead);
    Relation relation = relation_of(game, vassal, master);
    relation.vassal = vassal;
    relation.puppet = puppet;
    game.set_relation(relation);
    const Set<TeamId> bloc = with_vassals(game, master);
    for (const TeamId other : game.state().civilized_teams()) {
        if (other == vassal || other == master) continue;
        if (game.at_war(master, other)) {
            if (check_unsworn(game, vassal, other)) {
                start_war(game, as_vassal(vassal, master), {other});
            }
        } else if (bloc.contains(other) || !game.living_teams().contains(other)) {
            end_war(game, vassal, other);
        } else if (game.at_war(vassal, other) && check_unsworn(game, master, other)) {
            start_war(game, {master, {Bond::master_of, vassal}}, {other});
        }
    }
    uphold_vassalage(game);
}

void impose_relation(Game& game, TeamId first, const Relation& wanted) {
    const TeamId second = wanted.other(first);
    Relation before = relation_of(game, first, second);
    before.permanent = before.permanent && before.war == wanted.war;
    game.set_relation(before);
    if (wanted.war) {
        if (!before.vassal && bloc_of(game, first).contains(second)) free_vassal(game, first);
        start_war(game, {first}, {second});
        spread_war(game, coalition_of(game, first), coalition_of(game, second));
        return uphold_vassalage(game);
    }
    // A vassal's peace does not end its master's war, so the vassal goes free.
    for (const TeamId team : wanted.teams) {
        const TeamId master = master_of(game, team);
        if (master && game.at_war(master, wanted.other(team))) free_vassal(game, team);
    }
    end_war(game, first, second);
    Relation after = relation_of(game, first, second);
    after.treaties = wanted.treaties;
    after.embassies = wanted.embassies;
    change_relation(game, after);
    if (before.war) spread_peace(game, first, second);
}

void impose_vassalage(Game& game, TeamId vassal, TeamId master, bool puppet) {
    for (const TeamId team : vassals_of(game, vassal) | Set{vassal, master}) {
        const TeamId lord = master_of(game, team);
        if (lord && lord != master) free_vassal(game, team);
    }
    for (const TeamId member : with_vassals(game, master)) {
        if (game.at_war(vassal, member)) impose_relation(game, member, {.teams = {vassal, member}});
    }
    subjugate(game, vassal, master, puppet);
}

void uphold_vassalage(Game& game) {
    // Repeat, because a vassal that joins a war is a new enemy for the other side's vassals.
    for (bool changed = true; changed;) {
        changed = false;
        Set<TeamId> vassals;
        for (const TeamId team : game.state().civilized_teams()) {
            if (master_of(game, team)) vassals.insert(team);
        }
        for (const TeamId vassal : vassals) {
            changed |= follow_master(game, vassal, master_of(game, vassal));
        }
    }
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::DeclareWar& order) {
    const TeamId team = game.team_of(player);
    const Relation* relation = game.state().relation(team, order.team);
    if (!relation) return refuse(RefusalCode::unknown_team);
    if (relation->war) return refuse(RefusalCode::already_at_war, {.team = order.team});
    if (auto free = may_attack(game, team, order.team); !free) return failure(free);
    if (const TeamId master = master_of(game, team)) {
        return refuse(RefusalCode::master_decides_war, {.team = master});
    }
    if (relation->vassal) return refuse(RefusalCode::own_vassal, {.team = order.team});
    if (const CityStateTie* tie = game[player].abroad.tie_with(game.leader_of(order.team));
        tie && tie->protects) {
        return refuse(RefusalCode::protects_it, {.team = order.team});
    }
    if (auto able = can_make_great_act(game, player); !able) return failure(able);

    const Set<TeamId> living = game.living_teams();
    for (const auto& [defender, tie] : defenders_against(game, team, order.team)) {
        // Skip unmet teams, so that a refusal reveals nothing about them. A vassal bound to peace
        // with one goes free instead.
        if (!living.contains(defender) || !game.have_met(team, defender)) continue;
        if (auto free = may_attack(game, team, defender); !free) {
            free.error().drawn_in = true;
            return failure(free);
        }
        for (const TeamId vassal : vassals_of(game, team) & living) {
            if (auto free = check_unsworn(game, vassal, defender); !free) {
                free.error().vassal = vassal;
                return failure(free);
            }
        }
    }
    return {};
}

void carry_out(Game& game, PlayerId player, const order::DeclareWar& order, const Plan&) {
    const TeamId team = game.team_of(player);
    const Coalition defenders = defenders_against(game, team, order.team);
    const Relation before = relation_of(game, team, order.team);
    note_great_act(game, player);
    if (!before.treaties.empty()) note_broken_treaty(game, player);
    if (!before.treaties.empty() || !before.embassies.empty())
        note_betrayal(game, team, order.team);
    note_deed(game, order.team, player, Deed::declared_war);
    start_war(game, {team}, {order.team});
    spread_war(game, coalition_of(game, team), defenders);
    if (game.state().is_minor(order.team)) note_aggression(game, team, game.leader_of(order.team));
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::Cancel& order) {
    const Relation* relation = game.state().relation(game.team_of(player), order.team);
    if (!relation) return refuse(RefusalCode::unknown_team);
    if (order.treaties.empty() && !order.vassalage) return refuse(RefusalCode::nothing_to_cancel);
    if (!relation->treaties.contains_all(order.treaties) ||
        (order.vassalage && !relation->vassal)) {
        return refuse(RefusalCode::no_such_treaty, {.team = order.team});
    }
    if (relation->puppet && relation->vassal != order.team) {
        return refuse(RefusalCode::puppet_cannot_leave);
    }
    if (auto free = check_unbound(game, game.team_of(player), order); !free) return failure(free);
    return {};
}

void carry_out(Game& game, PlayerId player, const order::Cancel& order, const Plan&) {
    const Relation before = relation_of(game, game.team_of(player), order.team);
    Relation after = order.vassalage ? without_vassalage(before) : before;
    after.treaties = before.treaties - order.treaties;
    // Freeing a vassal breaks no promise.
    if (!order.treaties.empty() || before.vassal != order.team) {
        note_broken_treaty(game, player);
        note_betrayal(game, game.team_of(player), order.team);
    }
    change_relation(game, after);
}

}  // namespace hexmarch
