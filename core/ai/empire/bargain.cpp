#include "core/ai/empire/bargain.h"

#include "core/ai/empire.h"
#include "core/ai/strength.h"
#include "core/base/text.h"

namespace hexmarch::empire {

Bargain::Bargain(const Reasoner& reasoner, PlayerId other, const Terms& terms)
    : reasoner_(reasoner),
      weights_(reasoner.ai.diplomacy),
      other_(other),
      relation_(reasoner.view.relation_with(other)),
      worth_(reasoner.blank_score()) {
    const Tile target = campaign_target(reasoner);
    is_quarry_ = target && reasoner.view.team_of(reasoner.known.city_owner(target)) ==
                               reasoner.view.team_of(other);
    if (terms.peace) weigh_peace();
    relation_.war = false;
    const std::int64_t without_treaties = worth_.total();
    weigh_treaties(terms);
    // The AI still signs treaties with a team that betrayed it, but will not pay anything for them.
    const Goods& ours = terms.give;
    const bool pays = ours.gold > 0 || ours.gold_per_turn > 0 || !ours.resources.empty() ||
                      !ours.techs.empty() || terms.peace || terms.permanent;
    if (pays && std::ranges::any_of(reasoner.view.me().memory.incidents, [&](const Incident& past) {
            return past.by == other && past.deed == Deed::broke_word;
        })) {
        add(std::min<std::int64_t>(0, without_treaties - worth_.total()),
            "They have broken their word");
    }
    if (terms.give.submission || terms.take.submission) weigh_submission(terms);
    if (terms.permanent)
        add(-2 * std::int64_t{use(reasoner.personality.aggression)}, "Never to attack");
    weigh_goods(terms);
    if (!can_keep_up(ours)) {
        add_private(-std::max<std::int64_t>(0, worth_.total()) - 1,
                    "We could not keep up the instalments");
    }
    worth_.at_least(1 - indifference);
    worth_.at_most(indifference - 1);
}

Score Bargain::score() const {
    Score score = worth_;
    score.add(indifference, "The score of leaving things as they are");
    return score;
}

std::string Bargain::reasons() const {
    std::vector<std::string> all = public_reasons_;
    all.insert(all.end(), private_reasons_.begin(), private_reasons_.end());
    return fmt::format("{}", fmt::join(all, "; "));
}

void Bargain::add(std::int64_t amount, std::string_view label) {
    worth_.add(amount, "{}", label);
    if (amount != 0 && reasoner_.explains())
        public_reasons_.push_back(fmt::format("{} {:+}", label, amount));
}

void Bargain::add_private(std::int64_t amount, std::string_view label) {
    worth_.add(amount, "{}", label);
    if (amount != 0 && reasoner_.explains())
        private_reasons_.push_back(fmt::format("{} {:+}", label, amount));
}

void Bargain::weigh_treaties(const Terms& terms) {
    const auto friendship = [&] {
        return use(weights_.friendship) * use(reasoner_.personality.friendliness) / 100;
    };
    const Set<Treaty> fresh = terms.treaties - relation_.treaties;
    for (const Treaty treaty : fresh) {
        const bool covered = treaty == Treaty::right_of_passage &&
                             (relation_.treaties | fresh).contains(Treaty::open_borders);
        if (covered) continue;
        const bool pact = treaty == Treaty::defensive_pact;
        add(pact ? friendship() -
                       use(weights_.friendship) * use(reasoner_.personality.aggression) / 100
                 : friendship(),
            reasoner_.explains() ? humanize(key_of(treaty)) : "");
        Relation after = relation_;
        after.treaties.insert(treaty);
        weigh_research(after, pact);
    }
    if (!fresh.empty() && is_quarry_) add(-use(weights_.distrust), "Distrust");
    if (terms.take.embassy) {
        add(friendship() / 2, "An embassy");
        Relation after = relation_;
        after.embassies.insert(reasoner_.view.me().team);
        weigh_research(after);
    }
}

/// The points that a change adds to the diffusion score, times how far behind we are in techs.
void Bargain::weigh_research(const Relation& after, bool never_negative) {
    const PlayerView& view = reasoner_.view;
    const int points = view.treaty_points(other_, after) - view.treaty_points(other_, relation_);
    const int behind = view.techs_of(other_).size() - view.me().techs.size();
    relation_ = after;
    if (reasoner_.rules.diffusion.model == DiffusionModel::off || (never_negative && behind < 0))
        return;
    diffusion_ += points * behind;
    add(std::int64_t{points} * behind,
        reasoner_.say("diffusion, {} points × {} techs behind", points, behind));
}

void Bargain::weigh_peace() {
    constexpr int step = 50;
    const PlayerView& view = reasoner_.view;
    const Balance balance = balance_with(reasoner_, other_, view.known_cities());
    add(-use(weights_.resolve) * use(reasoner_.personality.aggression) / 100, "Resolve");
    add(std::int64_t{use(weights_.weariness)} * (view.turn() - relation_.war_since), "Weariness");
    if (is_quarry_) add(-use(weights_.campaign), "Hopes of victory");
    if (balance.distance > reasoner_.ai.war.radius && !is_quarry_)
        add(use(weights_.resolve), "A distant enemy");
    // Round to coarse steps, so that the other side learns little about the army.
    const int edge = std::clamp(balance.percent() - 100, -100, 100) / step * step;
    add(-2 * std::int64_t{edge}, edge > 0 ? "We are the stronger" : "We are the weaker");

    int besieged = 0;
    bool has_capital = false;
    for (const City& city : view.cities()) {
        const auto theirs = [&](const Unit* enemy) {
            return view.team_of(enemy->owner) == view.team_of(other_);
        };
        has_capital |= city.capital_of == city.owner;
        if (city.hp < city_health &&
            std::ranges::any_of(reasoner_.enemies_near(city.at, 3), theirs))
            ++besieged;
    }
    add(std::int64_t{use(weights_.siege)} * besieged, "Our cities are under attack");
    const bool small = view.holdings().cities.size() <= 3;
    if (edge < 0 && (besieged > 0 ? small || !has_capital : small && !has_capital))
        add(use(weights_.ruin), "We face ruin");
}

void Bargain::weigh_submission(const Terms& terms) {
    const TeamId us = reasoner_.view.me().team;
    // Distrust a vassal that was not beaten in war: it may only want protection or payment, and can
    // leave when it likes.
    if (terms.take.submission && !terms.peace) {
        return add(-use(weights_.distrust), "A vassal's wars would be ours");
    }
    if (terms.take.submission)
        add(use(weights_.vassal) * 100 / std::max(100, use(reasoner_.personality.aggression)),
            "A vassal");
    if (terms.give.submission)
        add(-std::int64_t{use(weights_.freedom)} * (terms.puppet ? 2 : 1), "Our freedom");
    Relation after = relation_;
    after.vassal = terms.give.submission ? us : after.other(us);
    weigh_research(after);
}

void Bargain::weigh_goods(const Terms& terms) {
    const Ruleset& rules = reasoner_.rules;
    const Goods& ours = terms.give;
    const Goods& theirs = terms.take;
    const std::int64_t turns = rules.diplomacy.deal_turns;
    // Promised gold per turn may never arrive, so it cannot pay for anything that cannot be taken
    // back.
    const std::int64_t promised = theirs.gold_per_turn * 3 / 4 * turns;
    std::int64_t goods = promised + theirs.gold - ours.gold - ours.gold_per_turn * turns;
    // Giving a tech away counts for less than its cost, since we keep it too.
    for (const TechId tech : theirs.techs) goods += rules[tech].cost;
    for (const TechId tech : ours.techs) goods -= rules[tech].cost * 3 / 4;
    add(goods, "Goods");
    if (ours.gold > 0 || !ours.techs.empty()) add(-promised, "We give no credit");

    if (reasoner_.view.me().gold < reasoner_.ai.empire.reserve) {
        add_private(-(ours.gold_per_turn / 2) * turns, "Instalments from a poor treasury");
    }
    if (ours.resources.empty() && theirs.resources.empty()) return;
    if (reasoner_.explains()) public_reasons_.emplace_back("Resources count by our need of them");
    add_private((price_of_resources(theirs, false) - price_of_resources(ours, true)) * turns,
                "Resources");
}

/// The rules allow instalments to be paid from the treasury, but the AI promises none that would
/// empty it.
bool Bargain::can_keep_up(const Goods& ours) const {
    if (ours.gold_per_turn == 0) return true;
    const PlayerView& view = reasoner_.view;
    const std::int64_t gap = ours.gold_per_turn - view.income(view.ledger(), Yield::gold);
    return gap * reasoner_.rules.diplomacy.deal_turns <= view.me().gold - ours.gold;
}

/// The price of the resources for one turn.
std::int64_t Bargain::price_of_resources(const Goods& goods, bool ours) {
    const Ruleset& rules = reasoner_.rules;
    std::int64_t price = 0;
    for (const auto& [resource, amount] : goods.resources) {
        const int left = reasoner_.view.spare(resource) - (ours ? amount : 0);
        const bool only = rules[resource].kind == ResourceKind::luxury && left <= 0;
        const bool wanted = ours || rules[resource].kind == ResourceKind::strategic;
        price += only     ? use(weights_.luxury)
                 : wanted ? std::int64_t{amount} * use(weights_.spare)
                          : 0;
    }
    return price;
}

}  // namespace hexmarch::empire
