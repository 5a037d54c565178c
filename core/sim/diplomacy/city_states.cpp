#include "core/sim/diplomacy/city_states.h"

#include "core/sim/diplomacy/influence.h"
#include "core/sim/diplomacy/quests.h"
#include "core/sim/diplomacy/war.h"
#include "core/sim/economy/buildable.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/resources.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/map/placement.h"
#include "core/sim/map/units.h"

namespace hexmarch {
namespace {

void report_dealing(const Game& game, PlayerId player, PlayerId city_state, EventDetail detail,
                    int amount = 0, UnitTypeId unit = {}) {
    game.report({.kind = EventKind::city_state,
                 .detail = detail,
                 .player = player,
                 .other = city_state,
                 .amount = amount,
                 .unit_type = unit});
}

/// The dearest land soldier that the player could raise without a resource.
UnitTypeId soldier_for(const Game& game, PlayerId player) {
    const Ruleset& rules = game.rules();
    const CityId capital = game.holdings(player).capital;
    std::vector<UnitTypeId> best;
    for (const UnitTypeId id : rules.units.ids()) {
        const UnitType& type = rules[id];
        if (!capital || type.civilian() || type.sails || type.resource || type.barbarian ||
            type.cost == 0 || !can_raise(game, game[capital], id))
            continue;
        if (!best.empty() && type.cost > rules[best.front()].cost) best.clear();
        if (best.empty() || type.cost == rules[best.front()].cost) best.push_back(id);
    }
    return best.empty() ? UnitTypeId() : game.dice("gift of a soldier", player.value).pick(best);
}

void train_soldier(Game& game, PlayerId player, const CityStateTie& tie) {
    const int gain = game.kind_of(tie.with).unit_rate * static_cast<int>(index_of(tie.favour));
    if (gain == 0) return;
    const int progress = tie.unit_progress + gain;
    change_tie(game, player, tie.with,
               [&](CityStateTie& changed) { changed.unit_progress = progress % 100; });
    const UnitTypeId soldier = progress >= 100 ? soldier_for(game, player) : UnitTypeId();
    if (!soldier) return;
    report_dealing(game, player, tie.with, EventDetail::gave_unit, 0, soldier);
    owe_units(game, player, {soldier});
    deliver_rewards(game, player);
}

void mark_allys_war(Game& game, TeamId enemy, PlayerId city_state, bool allys_war) {
    for (const PlayerId member : game.state().members(enemy)) {
        change_tie(game, member, city_state, [&](CityStateTie& tie) { tie.allys_war = allys_war; });
    }
}

void follow_ally(Game& game, PlayerId city_state) {
    const TeamId own = game.team_of(city_state);
    const PlayerId ally = ally_of(game, city_state);
    for (const TeamId other : game.living_teams() & game.caches().met[own.index()]) {
        const bool due = ally && game.at_war(game.team_of(ally), other);
        const CityStateTie* tie = game[game.leader_of(other)].abroad.tie_with(city_state);
        if (due && join_war(game, own, other, {Bond::ally_of, game.team_of(ally)})) {
            mark_allys_war(game, other, city_state, true);
        } else if (!due && tie && tie->allys_war) {
            end_war(game, own, other);
            mark_allys_war(game, other, city_state, false);
        }
    }
}

/// The tie with a living city-state with which the player is at peace.
Allowed<CityStateTie> courted(const Game& game, PlayerId player, PlayerId city_state) {
    if (!game.has_met(player, city_state) || !game.is_alive(city_state)) {
        return refuse(RefusalCode::unknown_partner);
    }
    if (!game.kind_of(city_state).minor) {
        return refuse(RefusalCode::not_a_city_state, {.player = city_state});
    }
    if (game.at_war(player, city_state)) {
        return refuse(RefusalCode::already_at_war, {.team = game.team_of(city_state)});
    }
    const CityStateTie* tie = game[player].abroad.tie_with(city_state);
    return tie ? *tie : CityStateTie{city_state};
}

/// No more than a point of a gift may go to waste.
Allowed<> has_room_for(const Game& game, const CityStateTie& tie, int gain) {
    const int most = game.rules().influence.most;
    if (tie.influence.count + gain < Hundredths::whole(most + 1).count) return {};
    return refuse(RefusalCode::influence_is_full, {.player = tie.with, .limit = most});
}

void thank_for_gift(Game& game, PlayerId player, PlayerId city_state, int gain) {
    report_dealing(game, player, city_state, EventDetail::influence_gained, gain / 100);
    add_influence(game, player, city_state, gain);
}

}  // namespace

void greet_city_states(Game& game, PlayerId player) {
    if (!game.is_major(player)) return;
    for (const PlayerId city_state : game.caches().minors) {
        if (!game.has_met(player, city_state) || game[player].abroad.tie_with(city_state)) continue;
        change_tie(game, player, city_state, [](CityStateTie&) {});
        if (game.at_war(player, city_state) || !game.is_alive(city_state)) continue;
        const int gold = game.rules().influence.greeting_gold;
        deposit(game, player, &Player::gold, gold);
        report_dealing(game, player, city_state, EventDetail::greeted, gold);
    }
}

void note_aggression(Game& game, TeamId attacker, PlayerId city_state) {
    const InfluenceRules& rules = game.rules().influence;
    for (const PlayerId member : game.state().members(attacker)) {
        for (const CityStateTie& tie : std::vector(game[member].abroad.city_states)) {
            add_influence(game, member, tie.with, -100 * rules.aggression);
        }
        change_tie(game, member, city_state, [&](CityStateTie& tie) {
            tie.influence = Hundredths::whole(rules.least);
            tie.protects = tie.allys_war = false;
        });
    }
}

Allowed<> check_city_state_terms(const Game& game, PlayerId city_state, PlayerId other,
                                 const Terms& terms) {
    if (terms != Terms{.peace = true})
        return refuse(RefusalCode::only_peace, {.player = city_state});
    if (const PlayerId ally = ally_of(game, city_state); ally && game.at_war(ally, other)) {
        return refuse(RefusalCode::follows_its_ally,
                      {.player = city_state, .team = game.team_of(ally)});
    }
    return {};
}

void attend_city_states(Game& game, PlayerId player) {
    greet_city_states(game, player);
    for (std::size_t i = 0; i < game[player].abroad.city_states.size(); ++i) {
        const CityStateTie tie = game[player].abroad.city_states[i];
        add_influence(game, player, tie.with, influence_drift(game, player, tie));
        review_quest(game, player, tie.with);
        train_soldier(game, player, tie);
    }
}

void follow_the_world(Game& game, PlayerId city_state) {
    const int teams = game.living_teams().size();
    for (const TechId tech : game.rules().techs.ids()) {
        if (can_research(game, city_state, tech) && teams > 0 &&
            2 * game.living_teams_knowing(tech).size() >= teams) {
            learn(game, city_state, tech);
        }
    }
    follow_ally(game, city_state);
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::GiveGold& order) {
    const Allowed<CityStateTie> tie = courted(game, player, order.city_state);
    if (!tie) return failure(tie);
    if (const int least = game.rules().influence.gold_per_point; order.gold < least) {
        return refuse(RefusalCode::gift_too_small, {.amount = order.gold, .limit = least});
    }
    if (auto paid = can_pay(game[player], order.gold); !paid) return failure(paid);
    const int gain = influence_for_gold(game, player, order.gold);
    if (auto room = has_room_for(game, *tie, gain); !room) return failure(room);
    return Plan{.cost = order.gold};
}

void carry_out(Game& game, PlayerId player, const order::GiveGold& order, const Plan&) {
    deposit(game, player, &Player::gold, -order.gold);
    deposit(game, order.city_state, &Player::gold, order.gold);
    thank_for_gift(game, player, order.city_state, influence_for_gold(game, player, order.gold));
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::GiveUnit& order) {
    const Unit& unit = game[order.unit];
    const PlayerId landlord = game.map().owner[unit.at];
    if (game.type_of(unit).civilian()) return refuse(RefusalCode::cannot_fight, {.unit = unit.id});
    if (!landlord || !game.kind_of(landlord).minor) {
        return refuse(RefusalCode::not_on_its_land, {.unit = unit.id});
    }
    const Allowed<CityStateTie> tie = courted(game, player, landlord);
    if (!tie) return failure(tie);
    if (auto able = can_act(game, unit); !able) return failure(able);
    if (auto room = has_room_for(game, *tie, influence_for_unit(game, unit)); !room)
        return failure(room);
    return {};
}

void carry_out(Game& game, PlayerId player, const order::GiveUnit& order, const Plan&) {
    const PlayerId city_state = game.map().owner[game[order.unit].at];
    const int gain = influence_for_unit(game, game[order.unit]);
    hand_over_unit(game, order.unit, city_state);
    make_way(game, order.unit);
    thank_for_gift(game, player, city_state, gain);
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::Protect& order) {
    const Allowed<CityStateTie> tie = courted(game, player, order.city_state);
    if (!tie) return failure(tie);
    if (tie->protects != order.withdraw) return refuse(RefusalCode::no_change);
    if (order.withdraw && game.turn() < tie->pledged_until) {
        return refuse(RefusalCode::pledge_holds,
                      {.player = tie->with, .limit = tie->pledged_until});
    }
    if (const TeamId master = master_of(game, game.team_of(player)); master && !order.withdraw) {
        return refuse(RefusalCode::master_decides_war, {.team = master});
    }
    // A pledge binds only against a later attack, so in a war it would cost nothing.
    const TeamId ward = game.team_of(order.city_state);
    for (const TeamId enemy : game.caches().enemies[ward.index()] & game.living_teams()) {
        if (!order.withdraw && game.have_met(game.team_of(player), enemy) &&
            !game.at_war(game.team_of(player), enemy)) {
            return refuse(RefusalCode::already_at_war, {.team = enemy, .other_team = ward});
        }
    }
    return {};
}

void carry_out(Game& game, PlayerId player, const order::Protect& order, const Plan&) {
    change_tie(game, player, order.city_state, [&](CityStateTie& tie) {
        tie.protects = !order.withdraw;
        tie.pledged_until = tie.protects ? game.turn() + game.rules().influence.pledge_turns : 0;
    });
    report_dealing(game, player, order.city_state,
                   order.withdraw ? EventDetail::unpledged : EventDetail::pledged);
}

}  // namespace hexmarch
