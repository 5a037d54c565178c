#include "core/sim/diplomacy/diplomacy.h"

#include "core/base/text.h"
#include "core/sim/diplomacy/deals.h"
#include "core/sim/diplomacy/war.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/resources.h"

namespace hexmarch {
namespace {

/// Checks one side's part of an agreement, using only what both sides know.
Result<> check_promise(const Game& game, PlayerId giver, PlayerId taker, const Goods& goods) {
    const TeamId from = game.team_of(giver);
    const TeamId to = game.team_of(taker);
    if (!goods.techs.empty() && !game.rules().research.tech_trading) {
        return refuse("techs cannot be traded in this game");
    }
    for (const TechId tech : goods.techs) {
        if (!game[giver].techs.contains(tech))
            return game.refuse("{} does not know {}", giver, tech);
        if (!can_research(game, taker, tech)) return game.refuse("{} cannot take {}", taker, tech);
    }
    for (const auto& [resource, amount] : goods.resources) {
        if (game.rules()[resource].kind == ResourceKind::bonus) {
            return game.refuse("{} cannot be traded", resource);
        }
    }
    const Relation& relation = *game.state().relation(from, to);
    if (goods.embassy && relation.embassies.contains(to)) {
        return game.refuse("{} already has an embassy with {}", to, from);
    }
    if (goods.submission && relation.vassal) return refuse("one is already the other's vassal");
    return {};
}

/// Promised gold per turn must not exceed gross income. Upkeep may draw on that income too, as long
/// as the treasury lasts.
Result<> can_promise(const Game& game, PlayerId id, int gold_per_turn) {
    if (gold_per_turn == 0) return {};
    if (!game[id].debts.empty()) return refuse("no gold can be promised before the debts are paid");
    const Ledger ledger = draw_up_ledger(game, id);
    const std::int64_t net = income(game, ledger, Yield::gold);
    if (const std::int64_t gross = net + total_upkeep(game, id); gold_per_turn > gross) {
        return refuse("{} gold a turn is more than the income of {}", gold_per_turn, gross);
    }
    if (gold_per_turn > net + game[id].gold) {
        return refuse("after the upkeep, not even the first {} gold could be paid", gold_per_turn);
    }
    return {};
}

/// Checks what only the giver knows, when the giver proposes or accepts. `terms.give` is its own
/// side.
Result<> check_means(const Game& game, PlayerId id, const Terms& terms) {
    const Player& giver = game[id];
    const Goods& ours = terms.give;
    if (auto paid = can_pay(giver, ours.gold); !paid) return paid;
    if (auto able = can_promise(game, id, ours.gold_per_turn); !able) return able;
    for (const auto& [resource, amount] : ours.resources) {
        if (spare_resource(game, id, resource) < amount) {
            return game.refuse("there is not {} {} to spare", amount, resource);
        }
    }
    if (const auto bought = ours.techs & giver.traded_techs;
        game.rules().research.no_brokering && !bought.empty()) {
        return game.refuse("{} was itself traded for, and cannot be passed on", *bought.begin());
    }
    if ((ours.submission || terms.take.submission) && master_of(game, giver.team)) {
        return refuse("a vassal can take no other master and no vassal");
    }
    if (terms.permanent && master_of(game, giver.team)) {
        return refuse("a vassal can swear no permanent peace");
    }
    if (ours.submission && !(vassals_of(game, giver.team) & game.living_teams()).empty()) {
        return refuse("a master cannot become a vassal");
    }
    return {};
}

Result<> check_terms(const Game& game, PlayerId from, PlayerId to, const Terms& terms) {
    const Relation* relation = game.state().relation(game.team_of(from), game.team_of(to));
    if (!relation || !game.is_alive(to) || !game.is_alive(from)) {
        return refuse("there is no such player in another team among those met");
    }
    if (terms == Terms()) return refuse("the proposal is empty");
    if (relation->war && relation->permanent) return refuse("this war is permanent");
    if (relation->war && !terms.peace) return refuse("at war, any proposal must include peace");
    if (!relation->war && terms.peace) return refuse("there is no war to end");
    if (terms.give.submission && terms.take.submission) return refuse("only one side can submit");
    if (terms.puppet && !terms.give.submission && !terms.take.submission) {
        return refuse("a puppet state needs one side to submit");
    }
    for (const TeamId team : relation->teams) {
        const TeamId master = terms.peace ? master_of(game, team) : TeamId();
        if (master && game.at_war(master, relation->other(team))) {
            return game.refuse("{} is a vassal, and its master decides on peace", team);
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
    deposit(game.edit(giver).gold, -goods.gold);
    deposit(game.edit(taker).gold, goods.gold);
    if (goods.gold_per_turn > 0 || !goods.resources.empty()) {
        game.edit_deals().push_back({giver, taker, goods.gold_per_turn, goods.resources,
                                     game.turn() + game.rules().diplomacy.deal_turns});
    }
    for (const TechId tech : goods.techs) {
        for (const PlayerId member : game.state().members(game.team_of(taker))) {
            game.edit(member).traded_techs.insert(tech);
        }
        learn(game, taker, tech);
    }
    if (const CityId capital = game.holdings(giver).capital; capital && goods.embassy) {
        game.reveal(game.team_of(taker), game[capital].at);
    }
    if (goods.submission) subjugate(game, game.team_of(giver), game.team_of(taker), puppet);
}

void list_goods(std::vector<std::string>& parts, const GameState& state, PlayerId giver,
                const Goods& goods, bool puppet) {
    std::vector<std::string> items;
    if (goods.gold > 0) items.push_back(fmt::format("{} gold", goods.gold));
    if (goods.gold_per_turn > 0)
        items.push_back(fmt::format("{} gold a turn", goods.gold_per_turn));
    for (const auto& [resource, amount] : goods.resources) {
        items.push_back(words(state, "{} {}", amount, resource));
    }
    for (const TechId tech : goods.techs) items.push_back(name_of(state, tech));
    if (goods.embassy) items.emplace_back("an embassy");
    if (goods.submission) items.emplace_back(puppet ? "itself as a puppet" : "itself as a vassal");
    if (items.empty()) return;
    parts.push_back(fmt::format("{} gives {}", name_of(state, giver), fmt::join(items, ", ")));
}

}  // namespace

void conclude(Game& game, PlayerId proposer, PlayerId addressee, const Terms& terms) {
    const TeamId ours = game.team_of(proposer);
    const TeamId theirs = game.team_of(addressee);
    game.report({EventKind::agreement, proposer, addressee}, "{} and {} agreed: {}", proposer,
                addressee, describe_terms(game.state(), proposer, addressee, terms));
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

std::string describe_terms(const GameState& state, PlayerId proposer, PlayerId addressee,
                           const Terms& terms) {
    std::vector<std::string> parts;
    if (terms.peace || terms.permanent)
        parts.emplace_back(terms.permanent ? "Permanent peace" : "Peace");
    for (const Treaty treaty : terms.treaties) parts.push_back(humanize(key_of(treaty)));
    list_goods(parts, state, proposer, terms.give, terms.puppet);
    list_goods(parts, state, addressee, terms.take, terms.puppet);
    return fmt::format("{}", fmt::join(parts, "; "));
}

void expire_agreements(Game& game, PlayerId player) {
    game.edit_proposals().erase_if([&](const Proposal& proposal) { return proposal.to == player; });
    expire_deals(game, player);
}

Result<Plan> check(const Game& game, PlayerId player, const order::Propose& order) {
    if (auto valid = check_terms(game, player, order.to, order.terms); !valid)
        return failure(valid);
    if (auto able = check_means(game, player, order.terms); !able) {
        return failure(able);
    }
    return {};
}

void carry_out(Game& game, PlayerId player, const order::Propose& order, const Plan&) {
    game.edit_proposals().erase_if(
        [&](const Proposal& earlier) { return earlier.from == player && earlier.to == order.to; });
    game.edit_proposals().add({{}, player, order.to, order.terms});
    game.report({EventKind::proposal, player, order.to}, "{} proposed to {}: {}", player, order.to,
                describe_terms(game.state(), player, order.to, order.terms));
}

Result<Plan> check(const Game& game, PlayerId player, const order::Answer& order) {
    const Proposal* proposal = game.state().proposals.find(order.proposal);
    if (!proposal || proposal->to != player) return refuse("there is no such proposal to answer");
    if (!order.accept) return {};
    const Terms& terms = proposal->terms;
    if (auto valid = check_terms(game, proposal->from, player, terms); !valid)
        return failure(valid);
    if (auto able = check_means(game, player, reversed(terms)); !able) return failure(able);
    return {};
}

void carry_out(Game& game, PlayerId player, const order::Answer& order, const Plan&) {
    const auto [id, from, to, terms] = game.state().proposals[order.proposal];
    game.edit_proposals().erase(id);
    const Event event{EventKind::proposal, player, from};
    if (!order.accept) {
        game.report(event, "{} turned down the proposal of {}", player, from);
    } else if (!check_means(game, from, terms)) {
        game.report(event, "{} could no longer keep its offer to {}", from, player);
    } else if (would_break_a_peace(game, from, player, terms)) {
        game.report(
            event,
            "The agreement of {} and {} fell through: to share their wars would break a peace",
            from, player);
    } else {
        conclude(game, from, player, terms);
    }
}

}  // namespace hexmarch
