#include "core/sim/diplomacy/deals.h"

#include "core/sim/diplomacy/war.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/resources.h"
#include "core/sim/recollection.h"
#include "core/sim/society/court.h"

namespace hexmarch {
namespace {

bool has_flows(const Goods& goods) {
    return goods.gold_per_turn > 0 || !goods.resources.empty();
}

bool is_payment(const Goods& goods) {
    return goods.gold > 0 || !goods.techs.empty() || has_flows(goods);
}

/// Whether the player got anything besides treaties, which are mutual, and embassies.
bool was_rewarded(const Terms& terms) {
    return is_payment(terms.take) || terms.take.submission || terms.peace || terms.permanent;
}

/// The value of the gold and techs that the player received up front, less those it gave. A tech
/// counts as its cost.
std::int64_t paid_in_advance(const Ruleset& rules, const Terms& terms) {
    std::int64_t gold = terms.take.gold - terms.give.gold;
    for (const TechId tech : terms.take.techs) gold += rules[tech].cost;
    for (const TechId tech : terms.give.techs) gold -= rules[tech].cost;
    return std::max<std::int64_t>(0, gold);
}

/// The turn until which some running agreement of `team` with `other` passes the test; 0 if none.
template <class Test>
int bound_until(const Game& game, TeamId team, TeamId other, Test binds) {
    int until = 0;
    for (const PlayerId member : game.state().members(team)) {
        for (const Agreement& agreement : game[member].agreements) {
            if (game.team_of(agreement.with) == other && game.turn() < agreement.until &&
                binds(agreement.terms)) {
                until = std::max(until, agreement.until);
            }
        }
    }
    return until;
}

int treaty_bound_until(const Game& game, TeamId team, TeamId other, Treaty treaty) {
    return bound_until(game, team, other, [&](const Terms& terms) {
        return terms.treaties.contains(treaty) && was_rewarded(terms);
    });
}

void add_debt(Game& game, PlayerId debtor, PlayerId creditor, std::int64_t gold) {
    game.change(debtor, [&](Player& player) {
        std::vector<Debt>& debts = player.debts;
        const auto known = std::ranges::find(debts, creditor, &Debt::to);
        deposit((known == debts.end() ? debts.emplace_back(Debt{creditor}) : *known).gold, gold);
    });
}

void refund_unexpired(Game& game, PlayerId player, const Agreement& agreement) {
    const std::int64_t term = game.rules().diplomacy.deal_turns;
    const std::int64_t left = std::clamp<std::int64_t>(agreement.until - game.turn(), 0, term);
    const std::int64_t gold =
        (paid_in_advance(game.rules(), agreement.terms) * left + term - 1) / term;
    if (gold == 0) return;
    add_debt(game, player, agreement.with, gold);
    game.report({.kind = EventKind::treaty_ended,
                 .detail = EventDetail::refund_owed,
                 .player = player,
                 .other = agreement.with,
                 .amount = static_cast<int>(gold)});
}

/// Takes the entries that pass the test out of a list, and gives them.
template <class T, class Test>
std::vector<T> extract_if(std::vector<T>& list, Test test) {
    std::vector<T> taken;
    std::ranges::copy_if(list, std::back_inserter(taken), test);
    std::erase_if(list, test);
    return taken;
}

template <class Test>
std::vector<Deal> take_deals(Game& game, Test test) {
    std::vector<Deal> taken;
    if (std::ranges::none_of(game.state().deals, test)) return taken;
    game.change_deals([&](std::vector<Deal>& deals) { taken = extract_if(deals, test); });
    return taken;
}

template <class Test>
std::vector<Agreement> take_agreements(Game& game, PlayerId id, Test test) {
    std::vector<Agreement> taken;
    game.change(id, [&](Player& player) { taken = extract_if(player.agreements, test); });
    return taken;
}

/// Settles the gold still in transit when a deal ends.
void close_deal(Game& game, const Deal& deal, bool delivers) {
    if (deal.in_transit < 0) add_debt(game, deal.from, {}, -deal.in_transit);
    if (deal.in_transit > 0 && delivers) deposit(game, deal.to, &Player::gold, deal.in_transit);
}

template <class Test>
bool end_deals(Game& game, Test test) {
    const std::vector<Deal> ended = take_deals(game, test);
    for (const Deal& deal : ended) {
        close_deal(game, deal, game.rules().diplomacy.last_instalment_arrives);
    }
    return !ended.empty();
}

/// Ends what the player had bought with an agreement that it did not keep.
void take_back(Game& game, PlayerId player, const Agreement& broken) {
    const TeamId ours = game.team_of(player);
    const TeamId theirs = game.team_of(broken.with);
    const Relation* now = game.state().relation(ours, theirs);
    if (!now || now->war) return;
    const Terms& terms = broken.terms;
    Relation after = *now;
    for (const Treaty treaty : terms.treaties) {
        if (treaty_bound_until(game, ours, theirs, treaty) == 0) after.treaties.erase(treaty);
    }
    if (terms.take.embassy) after.embassies.erase(ours);
    if (terms.take.submission && after.vassal == theirs) after = without_vassalage(after);
    if (terms.permanent) {
        after.permanent = false;
        after.peace_until = std::max(after.peace_until, broken.until);
    }
    if ((terms.peace || terms.permanent) && !after.permanent && game.turn() < after.peace_until) {
        after.released = theirs;
        game.report({.kind = EventKind::treaty_ended,
                     .detail = EventDetail::released_from_peace,
                     .player = player,
                     .other = broken.with});
    }
    change_relation(game, after);
}

/// Ends the whole agreement, because this deal's giver has not delivered.
void fail_deal(Game& game, const Deal& failed) {
    const auto is_part = [&](const Deal& deal) {
        return deal.until == failed.until && Set{deal.from, deal.to} == Set{failed.from, failed.to};
    };
    for (const Deal& deal : take_deals(game, is_part)) close_deal(game, deal, true);
    const auto strike_out = [&](PlayerId player, PlayerId with) {
        return take_agreements(game, player, [&](const Agreement& agreement) {
            return agreement.with == with && agreement.until == failed.until;
        });
    };
    strike_out(failed.to, failed.from);
    for (const Agreement& broken : strike_out(failed.from, failed.to)) {
        refund_unexpired(game, failed.from, broken);
        take_back(game, failed.from, broken);
    }
    note_betrayal(game, game.team_of(failed.from), game.team_of(failed.to));
}

/// Out of its treasury and its income, without counting on the instalments that it is owed.
bool can_pay_instalments(const Game& game, PlayerId payer) {
    std::int64_t owed = 0;
    for (const Deal& deal : game.state().deals) owed += deal.to == payer ? deal.gold_per_turn : 0;
    return earns_gold(game, payer, owed - game[payer].gold);
}

/// Ends the newest export of a resource that its giver is short of. False if there is none.
bool end_an_empty_export(Game& game) {
    for (const Deal& deal : game.state().deals | std::views::reverse) {
        for (const auto& [resource, amount] : deal.resources) {
            if (resource_supply(game, deal.from, resource) >= 0) continue;
            game.report({.kind = EventKind::treaty_ended,
                         .detail = EventDetail::resource_not_delivered,
                         .player = deal.from,
                         .other = deal.to,
                         .resource = resource});
            fail_deal(game, Deal(deal));
            return true;
        }
    }
    return false;
}

/// Collects from the debtor's whole team; otherwise a debtor could hide its gold with a teammate.
void collect_debts(Game& game, PlayerId debtor) {
    std::vector<Debt> debts = game[debtor].debts;
    std::erase_if(debts, [&](const Debt& debt) { return debt.to && !game.is_alive(debt.to); });
    for (Debt& debt : debts) {
        const auto take_from = [&](PlayerId payer) {
            const int gold = std::min(debt.gold, game[payer].gold);
            if (gold == 0) return;
            deposit(game, payer, &Player::gold, -gold);
            debt.gold -= gold;
            if (debt.to) deposit(game, debt.to, &Player::gold, gold);
            game.report({.kind = EventKind::bankrupt,
                         .detail = EventDetail::debt_paid,
                         .player = payer,
                         .amount = gold,
                         .other_amount = debt.gold});
        };
        take_from(debtor);
        std::ranges::for_each(game.state().members(game.team_of(debtor)), take_from);
    }
    std::erase_if(debts, [](const Debt& debt) { return debt.gold == 0; });
    game.set(debtor, &Player::debts, std::move(debts));
}

}  // namespace

void note_agreement(Game& game, PlayerId player, PlayerId with, const Terms& terms) {
    const bool lasts = !terms.treaties.empty() || has_flows(terms.give) || terms.give.embassy ||
                       terms.give.submission || terms.take.submission;
    if (!lasts || !(was_rewarded(terms) || has_flows(terms.give))) return;
    const Agreement agreement{with, terms, game.turn() + game.rules().diplomacy.deal_turns};
    game.change(player, [&](Player& party) { party.agreements.push_back(agreement); });
}

Allowed<> check_unpaid(const Game& game, TeamId team, TeamId other) {
    const int until = bound_until(game, team, other, [&](const Terms& terms) {
        return paid_in_advance(game.rules(), terms) > 0;
    });
    if (until == 0) return {};
    return refuse(RefusalCode::agreement_holds, {.team = other, .limit = until});
}

Allowed<> check_unbound(const Game& game, TeamId team, const order::Cancel& order) {
    const auto refusal = [&](std::optional<Treaty> treaty, int until) {
        return refuse(RefusalCode::bargain_holds,
                      {.team = order.team, .limit = until, .treaty = treaty});
    };
    for (const Treaty treaty : order.treaties) {
        if (const int until = treaty_bound_until(game, team, order.team, treaty)) {
            return refusal(treaty, until);
        }
    }
    const int until = bound_until(game, team, order.team, [](const Terms& terms) {
        return terms.give.submission ? was_rewarded(terms)
                                     : terms.take.submission && is_payment(terms.take);
    });
    if (order.vassalage && until > 0) return refusal({}, until);
    return {};
}

void note_betrayal(Game& game, TeamId breaker, TeamId victim) {
    note_deed(game, victim, game.leader_of(breaker), Deed::broke_word);
}

void end_dealings(Game& game, TeamId attacker, TeamId defender) {
    const auto between = [&](const auto& item) {
        return Set{game.team_of(item.from), game.team_of(item.to)} == Set{attacker, defender};
    };
    game.change_proposals([&](Entities<Proposal>& proposals) { proposals.erase_if(between); });
    if (end_deals(game, between)) {
        note_betrayal(game, attacker, defender);
        game.report({.kind = EventKind::treaty_ended,
                     .detail = EventDetail::deals_ended,
                     .player = game.leader_of(attacker),
                     .other = game.leader_of(defender)});
    }
    const auto strike_out = [&](PlayerId player, TeamId with) {
        return take_agreements(game, player, [&](const Agreement& agreement) {
            return game.team_of(agreement.with) == with;
        });
    };
    for (const PlayerId member : game.state().members(defender)) strike_out(member, attacker);
    for (const PlayerId member : game.state().members(attacker)) {
        for (const Agreement& ended : strike_out(member, defender)) {
            refund_unexpired(game, member, ended);
        }
    }
}

std::int64_t collect_instalments(Game& game, PlayerId player) {
    std::int64_t gold = 0;
    for (std::size_t i = 0; i < game.state().deals.size(); ++i) {
        const Deal& deal = game.state().deals[i];
        if (deal.to != player || deal.gold_per_turn == 0) continue;
        const bool paid = deal.in_transit >= deal.gold_per_turn;
        if (!paid && (deal.in_transit < 0 || !can_pay_instalments(game, deal.from))) continue;
        game.change_deals(
            [&](std::vector<Deal>& deals) { deals[i].in_transit -= deal.gold_per_turn; });
        gold += deal.gold_per_turn;
    }
    return gold;
}

void pay_instalments(Game& game, PlayerId player) {
    int treasury = game[player].gold;
    std::vector<Deal> unpaid;
    game.change_deals([&](std::vector<Deal>& deals) {
        for (Deal& deal : deals) {
            if (deal.from != player) continue;
            const int gold = std::min(treasury, deal.gold_per_turn);
            treasury -= gold;
            deal.in_transit = std::min(deal.in_transit + gold, max_store);
            if (gold < deal.gold_per_turn) unpaid.push_back(deal);
        }
    });
    game.set(player, &Player::gold, treasury);
    for (const Deal& deal : unpaid) {
        game.report({.kind = EventKind::treaty_ended,
                     .detail = EventDetail::gold_not_paid,
                     .player = player,
                     .other = deal.to,
                     .amount = deal.gold_per_turn});
        note_broken_treaty(game, player);
        fail_deal(game, deal);
    }
}

void expire_deals(Game& game, PlayerId player) {
    const auto is_over = [&](const auto& running) { return running.until <= game.turn() + 1; };
    end_deals(game, [&](const Deal& deal) { return deal.from == player && is_over(deal); });
    take_agreements(game, player, is_over);
}

void uphold_deals(Game& game) {
    const auto has_dead_party = [&](const auto& item) {
        return !game.is_alive(item.from) || !game.is_alive(item.to);
    };
    end_deals(game, has_dead_party);
    while (end_an_empty_export(game)) {
    }
    for (const PlayerId player : game.state().civilized_players()) {
        if (!game[player].debts.empty()) collect_debts(game, player);
    }
}

}  // namespace hexmarch
