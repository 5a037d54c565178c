#include "core/sim/diplomacy/diplomacy.h"

#include "core/sim/diplomacy/city_states.h"
#include "core/sim/diplomacy/deals.h"
#include "core/sim/diplomacy/war.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/resources.h"
#include "core/sim/knowledge.h"
#include "core/sim/recollection.h"
#include "core/sim/war/conquest.h"

namespace hexmarch {
namespace {

/// Checks one side's part of an agreement, using only what both sides know.
Allowed<> check_promise(const Game& game, PlayerId giver, PlayerId taker, const Goods& goods) {
    const TeamId from = game.team_of(giver);
    const TeamId to = game.team_of(taker);
    if (!goods.techs.empty() && !game.rules().research.tech_trading) {
        return refuse(RefusalCode::no_tech_trading);
    }
    for (const TechId tech : goods.techs) {
        if (!game[giver].techs.contains(tech))
            return refuse(RefusalCode::tech_not_known, {.player = giver, .what = tech});
        if (!can_research(game, taker, tech))
            return refuse(RefusalCode::cannot_take_tech, {.player = taker, .what = tech});
    }
    for (const auto& [resource, amount] : goods.resources) {
        if (!game.rules()[resource].can_be_traded()) {
            return refuse(RefusalCode::not_tradable, {.what = resource});
        }
    }
    const Relation& relation = *game.state().relation(from, to);
    if (goods.embassy && relation.embassies.contains(to)) {
        return refuse(RefusalCode::has_embassy, {.team = to, .other_team = from});
    }
    if (goods.submission && relation.vassal) return refuse(RefusalCode::already_vassal);
    return {};
}

/// Promised gold per turn must not exceed gross income. Upkeep may draw on that income too, as long
/// as the treasury lasts.
Allowed<> can_promise(const Game& game, PlayerId id, int gold_per_turn) {
    if (gold_per_turn == 0) return {};
    if (!game[id].debts.empty()) return refuse(RefusalCode::in_debt);
    const std::int64_t upkeep = total_upkeep(game, id);
    if (earns_gold(game, id, gold_per_turn - std::min<std::int64_t>(upkeep, game[id].gold)))
        return {};
    const std::int64_t gross = income(game, draw_up_ledger(game, id), Yield::gold) + upkeep;
    if (gold_per_turn > gross) {
        return refuse(RefusalCode::above_income,
                      {.amount = gold_per_turn, .limit = static_cast<int>(gross)});
    }
    return refuse(RefusalCode::cannot_pay_instalment, {.amount = gold_per_turn});
}

Allowed<> can_cede(const Game& game, PlayerId giver, const std::vector<Tile>& sites) {
    for (const Tile site : sites) {
        const CityId id = game.at(site).city;
        if (!id || game[id].owner != giver || std::ranges::count(sites, site) > 1) {
            return refuse(RefusalCode::city_not_theirs, {.tile = site, .player = giver});
        }
        if (game[id].capital_of || id == game.holdings(giver).capital) {
            return refuse(RefusalCode::capital_not_ceded, {.city = id});
        }
    }
    return {};
}

/// Checks what only the giver knows, when the giver proposes or accepts. `terms.give` is its own
/// side.
Allowed<> check_means(const Game& game, PlayerId id, const Terms& terms) {
    const Player& giver = game[id];
    const Goods& ours = terms.give;
    if (auto paid = can_pay(giver, ours.gold); !paid) return paid;
    if (auto able = can_promise(game, id, ours.gold_per_turn); !able) return able;
    if (auto able = can_cede(game, id, ours.cities); !able) return able;
    for (const auto& [resource, amount] : ours.resources) {
        if (spare_resource(game, id, resource) < amount) {
            return refuse(RefusalCode::none_to_spare, {.what = resource, .amount = amount});
        }
    }
    if (const auto bought = ours.techs & giver.traded_techs;
        game.rules().research.no_brokering && !bought.empty()) {
        return refuse(RefusalCode::no_brokering, {.what = *bought.begin()});
    }
    if ((ours.submission || terms.take.submission) && master_of(game, giver.team)) {
        return refuse(RefusalCode::vassal_has_master);
    }
    if (terms.permanent && master_of(game, giver.team)) {
        return refuse(RefusalCode::vassal_cannot_swear);
    }
    if (ours.submission && !(vassals_of(game, giver.team) & game.living_teams()).empty()) {
        return refuse(RefusalCode::master_cannot_submit);
    }
    return {};
}

Allowed<> check_terms(const Game& game, PlayerId from, PlayerId to, const Terms& terms) {
    const Relation* relation = game.state().relation(game.team_of(from), game.team_of(to));
    if (!relation || !game.is_alive(to) || !game.is_alive(from) || !game.kind_of(to).realm) {
        return refuse(RefusalCode::unknown_partner);
    }
    if (terms == Terms()) return refuse(RefusalCode::empty_proposal);
    if (relation->war && relation->permanent) return refuse(RefusalCode::permanent_war);
    if (relation->war && !terms.peace) return refuse(RefusalCode::peace_missing);
    if (!relation->war && terms.peace) return refuse(RefusalCode::not_at_war);
    if (!game.is_major(to)) return check_city_state_terms(game, to, from, terms);
    if ((!terms.give.cities.empty() || !terms.take.cities.empty()) &&
        !(terms.peace && game.rules().diplomacy.cities_in_peace)) {
        return refuse(RefusalCode::city_needs_peace);
    }
    if (terms.give.submission && terms.take.submission) return refuse(RefusalCode::both_submit);
    if (terms.puppet && !terms.give.submission && !terms.take.submission) {
        return refuse(RefusalCode::puppet_without_submission);
    }
    for (const TeamId team : relation->teams) {
        const TeamId master = terms.peace ? master_of(game, team) : TeamId();
        if (master && game.at_war(master, relation->other(team))) {
            return refuse(RefusalCode::master_decides_peace, {.team = team});
        }
    }
    if (auto ours = check_promise(game, from, to, terms.give); !ours) return ours;
    return check_promise(game, to, from, terms.take);
}

/// Whether a submission would break a peace. Neither side can tell beforehand, as it depends on the
/// wars and commitments of both.
bool would_break_a_peace(const Game& game, PlayerId from, PlayerId to, const Terms& terms) {
    if (!terms.give.submission && !terms.take.submission) return false;
    const auto [vassal, master] = terms.give.submission ? std::pair(from, to) : std::pair(to, from);
    return !can_share_wars(game, game.team_of(vassal), game.team_of(master));
}

void hand_over(Game& game, PlayerId giver, PlayerId taker, const Goods& goods, bool puppet) {
    deposit(game, giver, &Player::gold, -goods.gold);
    deposit(game, taker, &Player::gold, goods.gold);
    if (goods.gold_per_turn > 0 || !goods.resources.empty()) {
        const Deal deal{giver, taker, goods.gold_per_turn, goods.resources,
                        game.turn() + game.rules().diplomacy.deal_turns};
        game.change_deals([&](std::vector<Deal>& deals) { deals.push_back(deal); });
    }
    for (const TechId tech : goods.techs) {
        for (const PlayerId member : game.state().members(game.team_of(taker))) {
            game.change(member, [&](Player& player) { player.traded_techs.insert(tech); });
        }
        learn(game, taker, tech);
    }
    if (const CityId capital = game.holdings(giver).capital; capital && goods.embassy) {
        game.reveal(game.team_of(taker), game[capital].at);
        note_capital(game, game.team_of(taker), game[capital]);
    }
    for (const Tile site : goods.cities) cede_city(game, game.at(site).city, taker);
    if (goods.submission) subjugate(game, game.team_of(giver), game.team_of(taker), puppet);
}

}  // namespace

void conclude(Game& game, PlayerId proposer, PlayerId addressee, const Terms& terms) {
    const TeamId ours = game.team_of(proposer);
    const TeamId theirs = game.team_of(addressee);
    game.report({.kind = EventKind::agreement,
                 .player = proposer,
                 .other = addressee,
                 .terms = Boxed(terms)});
    Relation relation = *game.state().relation(ours, theirs);
    Terms bought = terms;
    bought.permanent = terms.permanent && !relation.permanent;
    note_agreement(game, proposer, addressee, bought);
    note_agreement(game, addressee, proposer, reversed(bought));
    if (terms.peace) {
        // Set the new treaties first, so that units that may now stay are not sent home.
        relation = {.teams = relation.teams,
                    .peace_until = game.turn() + game.rules().diplomacy.peace_turns};
    }
    relation.treaties = relation.treaties | terms.treaties;
    relation.permanent |= terms.permanent;
    if (terms.give.embassy) relation.embassies.insert(theirs);
    if (terms.take.embassy) relation.embassies.insert(ours);
    game.set_relation(relation);
    hand_over(game, proposer, addressee, terms.give, terms.puppet);
    hand_over(game, addressee, proposer, terms.take, terms.puppet);
    if (terms.peace) spread_peace(game, ours, theirs);
}

void expire_agreements(Game& game, PlayerId player) {
    game.change_proposals([&](Entities<Proposal>& proposals) {
        proposals.erase_if([&](const Proposal& proposal) { return proposal.to == player; });
    });
    expire_deals(game, player);
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::Propose& order) {
    if (auto valid = check_terms(game, player, order.to, order.terms); !valid)
        return failure(valid);
    if (auto able = check_means(game, player, order.terms); !able) {
        return failure(able);
    }
    for (const Tile site : order.terms.take.cities) {
        if (Knowledge(game, player).city_owner(site) != order.to) {
            return refuse(RefusalCode::city_not_theirs, {.tile = site, .player = order.to});
        }
    }
    return {};
}

void carry_out(Game& game, PlayerId player, const order::Propose& order, const Plan&) {
    game.change_proposals([&](Entities<Proposal>& proposals) {
        proposals.erase_if([&](const Proposal& earlier) {
            return earlier.from == player && earlier.to == order.to;
        });
        proposals.add({{}, player, order.to, order.terms});
    });
    for (const Tile site : order.terms.give.cities) game.reveal(game.team_of(order.to), site);
    game.report({.kind = EventKind::proposal,
                 .player = player,
                 .other = order.to,
                 .terms = Boxed(order.terms)});
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::Answer& order) {
    const Proposal* proposal = game.state().proposals.find(order.proposal);
    if (!proposal || proposal->to != player) return refuse(RefusalCode::no_such_proposal);
    if (!order.accept) return {};
    const Terms& terms = proposal->terms;
    if (auto valid = check_terms(game, proposal->from, player, terms); !valid)
        return failure(valid);
    if (auto able = check_means(game, player, reversed(terms)); !able) return failure(able);
    return {};
}

void carry_out(Game& game, PlayerId player, const order::Answer& order, const Plan&) {
    const Proposal offer = game.state().proposals[order.proposal];
    game.change_proposals([&](Entities<Proposal>& proposals) { proposals.erase(offer.id); });
    const auto fails = [&](EventDetail why) {
        game.report({EventKind::proposal, why, player, offer.from});
    };
    if (!order.accept) {
        note_answer(game, offer, false);
        return fails(EventDetail::declined);
    }
    if (!check_means(game, offer.from, offer.terms)) return fails(EventDetail::offer_not_kept);
    if (would_break_a_peace(game, offer.from, player, offer.terms)) {
        return fails(EventDetail::would_break_peace);
    }
    note_answer(game, offer, true);
    conclude(game, offer.from, player, offer.terms);
}

}  // namespace hexmarch
