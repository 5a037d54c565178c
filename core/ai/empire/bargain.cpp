#include "core/ai/empire/bargain.h"

#include "core/ai/aims.h"
#include "core/ai/appraisal.h"
#include "core/ai/conquest.h"
#include "core/ai/empire.h"
#include "core/ai/operations/force.h"
#include "core/ai/opinion.h"
#include "core/ai/strength.h"
#include "core/base/text.h"

namespace hexmarch::empire {
namespace {

bool is_payment(const Goods& goods) {
    return goods.gold > 0 || goods.gold_per_turn > 0 || !goods.resources.empty() ||
           !goods.techs.empty();
}

}  // namespace

Bargain::Bargain(const Reasoner& reasoner, PlayerId other, const Terms& terms)
    : reasoner_(reasoner),
      weights_(reasoner.ai.diplomacy),
      other_(other),
      relation_(reasoner.view.relation_with(other)),
      is_ordered_(is_sent_against(reasoner.view, other)),
      is_quarry_(is_ordered_ || operations::campaign_against(reasoner, other)),
      liking_(liking_for(reasoner, other).value()),
      trust_(trust_in(reasoner, other).value()),
      worth_(reasoner.blank_score()) {
    const Goods& ours = terms.give;
    if (terms.peace) weigh_peace();
    if (terms.peace && reasoner.rules.victory.counts_vassals()) weigh_capitulation(terms);
    relation_.war = false;
    weigh_treaties(terms);
    if (ours.submission || terms.take.submission) weigh_submission(terms);
    if (terms.permanent && !relation_.permanent) weigh_oath();
    weigh_goods(terms);
    weigh_cities(terms);
    weigh_demand(terms);
    if (!can_keep_up(ours)) veto_privately("We could not keep up the instalments");

    if (const std::string_view cause = veto_.empty() ? private_veto_ : veto_; !cause.empty())
        worth_.set(std::min<std::int64_t>(worth_.total(), -1), "{}", cause);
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

std::vector<std::string> Bargain::answer_in_words(bool accepts) const {
    std::vector<std::string> words = public_reasons_;
    if (!reasoner_.explains() || accepts) return words;
    if (!veto_.empty()) {
        words.emplace_back("No gold would make up for that");
    } else if (public_worth_ + most_for_resources_ > 0) {
        words.emplace_back("We have reasons of our own");
    } else {
        const std::int64_t gold =
            1 - public_worth_ - most_for_resources_ + (binds_ && !paid_ ? weights_.binding : 0);
        words.push_back(fmt::format("It would take at least {} gold more", gold));
    }
    return words;
}

void Bargain::veto(std::string_view label) {
    if (veto_.empty() && reasoner_.explains()) public_reasons_.emplace_back(label);
    if (veto_.empty()) veto_ = label;
}

void Bargain::veto_privately(std::string_view label) {
    if (reasoner_.explains()) private_reasons_.emplace_back(label);
    private_veto_ = label;
}

void Bargain::add(std::int64_t amount, std::string_view label, std::string_view plainly) {
    public_worth_ += amount;
    worth_.add(amount, "{}", label);
    if (amount == 0 || !reasoner_.explains()) return;
    public_reasons_.push_back(fmt::format("{} {:+}", label, amount));
    public_terms_.push_back({std::string(plainly.empty() ? label : plainly), amount});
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
    const std::int64_t before = public_worth_;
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
    if (!fresh.empty()) {
        if (!terms.peace)
            add(weighted(liking_, use(weights_.liking_percent)), "Our opinion of them");
        if (trust_ < weights_.least_trust) veto("We do not trust them");
        if (is_quarry_) add_private(-use(weights_.distrust), "We mean to attack them");
    }
    if (fresh.contains(Treaty::open_borders)) weigh_borders();
    if (terms.give.embassy && has_open_capital())
        add_private(-use(weights_.embassy), "They would learn where our unwalled capital is");
    if (terms.take.embassy) {
        add(friendship() / 2, "An embassy");
        Relation after = relation_;
        after.embassies.insert(reasoner_.view.me().team);
        weigh_research(after);
    }
    // A treaty serves both sides, so it pays only for the research that one brings.
    if (const std::int64_t goodwill = public_worth_ - before - diffusion_;
        goodwill > 0 && is_payment(terms.give))
        add(-goodwill, "We do not pay for friendship");
}

bool Bargain::has_open_capital() const {
    const CityId capital = reasoner_.view.holdings().capital;
    return capital && reasoner_.view.turn() < reasoner_.ai.youth.turns &&
           std::ranges::none_of(reasoner_.view[capital].buildings, [&](BuildingId id) {
               return city_strength_of(reasoner_.rules[id]) > 0;
           });
}

/// Open borders would let their army walk up to our cities.
void Bargain::weigh_borders() {
    int soldiers = 0;
    for (const City& city : reasoner_.view.cities()) {
        const Menace menace = menace_at(reasoner_, city.at);
        if (menace.chief && reasoner_.view.team_of(menace.chief) == reasoner_.view.team_of(other_))
            soldiers = std::max(soldiers, menace.soldiers);
    }
    if (soldiers > 1)
        add_private(-std::int64_t{use(weights_.army)} * (soldiers - 1),
                    "Their army is near our cities");
}

/// A permanent peace leaves no way to stop a rival who is winning.
void Bargain::weigh_oath() {
    add(-weighted(use(weights_.oath), use(reasoner_.personality.aggression)), "Never to attack");
    if (reasoner_.view.living_teams() == 2 && reasoner_.personality.aggression > 0)
        veto("They are our only rival");
    if (tech_lead_of(reasoner_, other_) > 0) veto("They are close to winning");
    if (is_quarry_) add_private(-use(weights_.campaign), "We mean to attack them");
    if (is_ordered_) veto_privately("The scenario has us attack them");
}

/// It pays a small tribute to an army that it cannot resist, but not to the same one again soon.
void Bargain::weigh_demand(const Terms& terms) {
    if (terms.give.gold == 0 || terms != Terms{.give = {.gold = terms.give.gold}}) return;
    if (did_lately(reasoner_, other_, Deed::made_demand, reasoner_.ai.opinion.made_demand.turns))
        return veto("They have made demands before");
    if (soldiers_at_border(reasoner_, other_) > 1 &&
        2 * balance_with(reasoner_, other_, reasoner_.view.known_cities()).percent() < 100)
        add_private(use(weights_.fear), "We fear their army");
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
        reasoner_.say("diffusion, {} points × {} techs behind", points, behind),
        behind > 0 ? "What we would learn from them" : "What they would learn from us");
}

int Bargain::besieged_cities() const {
    return cities_besieged_by(reasoner_, {reasoner_.view.team_of(other_)});
}

bool Bargain::faces_ruin(const Balance& balance) const {
    const PlayerView& view = reasoner_.view;
    const bool has_capital =
        std::ranges::count(view.cities(), view.player(), &City::capital_of) > 0;
    const bool small = std::ssize(view.holdings().cities) <= weights_.ruin_cities;
    return 3 * balance.percent() < 200 &&
           (besieged_cities() > 0 ? small || !has_capital : small && !has_capital);
}

void Bargain::weigh_peace() {
    const PlayerView& view = reasoner_.view;
    add(-use(weights_.resolve) * use(reasoner_.personality.aggression) / 100, "Resolve");
    add(std::int64_t{use(weights_.weariness)} * (view.turn() - relation_.war_since), "Weariness");
    add(weighted(liking_, use(weights_.liking_percent)), "Our opinion of them");

    const Balance balance = balance_with(reasoner_, other_, view.known_cities());
    if (is_quarry_) add_private(-use(weights_.campaign), "Hopes of victory");
    if (balance.distance > reasoner_.ai.war.radius && !is_quarry_)
        add_private(use(weights_.resolve), "A distant enemy");
    const int edge = std::clamp(balance.percent() - 100, -100, 100);
    add_private(-std::int64_t{use(weights_.odds)} * edge,
                edge > 0 ? "We are the stronger" : "We are the weaker");
    add_private(std::int64_t{use(weights_.siege)} * besieged_cities(),
                "Our cities are under attack");
    if (faces_ruin(balance)) add_private(use(weights_.ruin), "We face ruin");
    if (is_ordered_) veto_privately("The scenario has us attack them");
}

/// A warlord fights on until the enemy submits, and a beaten team would rather serve than perish.
void Bargain::weigh_capitulation(const Terms& terms) {
    const ConquestWeights& weights = reasoner_.ai.conquest;
    const Bloc enemies = bloc_of(reasoner_, other_);
    // Nothing else is to be had for the price of a submission, by either side. A treaty or an oath
    // would outlast the vassalage, so it must be worth having by itself.
    const bool paid = is_payment(terms.give) || !terms.give.cities.empty();
    const bool bare = !paid && terms.treaties.empty() && !terms.permanent;
    if (terms.take.submission) {
        if (paid) return veto("We do not pay for a submission");
        if (bare) add(use(weights.submission), "Their capitals would count for us");
    } else if (terms.give.submission) {
        if (enemies.teams.size() + 1 >= reasoner_.view.living_teams())
            return veto("That would hand them the game");
        const Score plight = plight_before(reasoner_, other_);
        if (plight.total() <= 0) return veto_privately("We are not beaten");
        if (bare)
            add_private(std::int64_t{use(weights.submission)} + worth_.use(plight),
                        "We are beaten");
    } else if (is_warlord(reasoner_) && balance_with(reasoner_, enemies).percent() >= 100) {
        add_private(-use(weights.resolve), "We mean to conquer them");
    }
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
    if (terms.give.submission) {
        add(-std::int64_t{use(weights_.freedom)} * (terms.puppet ? 2 : 1), "Our freedom");
        if (!terms.peace) {
            veto("We submit only when we are beaten");
        } else if (!reasoner_.rules.victory.counts_vassals() &&
                   !faces_ruin(balance_with(reasoner_, other_, reasoner_.view.known_cities()))) {
            veto_privately("We are not ruined");
        }
    }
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
    const std::int64_t promised =
        theirs.gold_per_turn == 0
            ? 0
            : weighted(theirs.gold_per_turn * turns,
                       use(weights_.credit_percent) * std::min(trust_, reasoner_.ai.opinion.trust),
                       100 * std::max(1, reasoner_.ai.opinion.trust));
    std::int64_t goods = promised + theirs.gold - ours.gold - ours.gold_per_turn * turns;
    // Giving a tech away counts for less than its cost, since we keep it too.
    for (const TechId tech : theirs.techs) goods += rules[tech].cost;
    for (const TechId tech : ours.techs)
        goods -= weighted(rules[tech].cost, use(weights_.tech_percent));
    add(goods, "Goods");
    if (ours.gold > 0 || !ours.techs.empty()) add(-promised, "We give no credit");

    if (is_payment(ours) && !terms.peace && trust_ < weights_.least_trust)
        veto("We do not trust them");
    // Whether it could pay would tell how much it has.
    if (ours.gold > 0 && theirs.gold > 0) veto("Gold for gold is no bargain");
    binds_ = !terms.treaties.empty() || ours.gold_per_turn > 0 || !ours.resources.empty() ||
             ours.embassy;
    paid_ = binds_ && (theirs.gold > ours.gold || !theirs.techs.empty());
    if (paid_) weigh_binding(theirs);

    if (reasoner_.view.me().gold < reasoner_.ai.empire.reserve) {
        add_private(-(ours.gold_per_turn / 2) * turns, "Instalments from a poor treasury");
    }
    if (ours.resources.empty() && theirs.resources.empty()) return;
    if (reasoner_.explains()) public_reasons_.emplace_back("Resources count by our need of them");
    for (const auto& [resource, amount] : theirs.resources) {
        most_for_resources_ +=
            turns * (rules[resource].kind == ResourceKind::luxury
                         ? weights_.luxury
                         : std::int64_t{weights_.spare} * std::min(amount, weights_.stock));
    }
    add_private((price_of_resources(theirs, false) - price_of_resources(ours, true)) * turns,
                "Resources");
}

/// It gives up a city only to escape ruin. One that it cannot see counts as the smallest.
void Bargain::weigh_cities(const Terms& terms) {
    // The other side may not know a city's size, or whether we know it.
    const auto weigh = [&](Tile site, std::int64_t share, std::string_view label) {
        const City* seen = reasoner_.known.city(site);
        add(share * use(weights_.city), label);
        add_private(share * use(weights_.citizen) * (seen ? seen->size : 1), "Its citizens");
    };
    for (const Tile site : terms.take.cities) weigh(site, 1, "A city of theirs");
    for (const Tile site : terms.give.cities) weigh(site, -2, "A city of ours");
    if (!terms.give.cities.empty() &&
        !faces_ruin(balance_with(reasoner_, other_, reasoner_.view.known_cities()))) {
        veto_privately("We are not ruined");
    }
}

/// A payment forbids an attack for as long as the deal runs, so a token one must not buy that.
void Bargain::weigh_binding(const Goods& payment) {
    add(-use(weights_.binding), "Payment would bind us to peace");
    if (const int over = payment.gold - weights_.binding;
        payment.techs.empty() && over <= 0 && public_worth_ > over)
        add(over - public_worth_, "It is too little to be bound by");
    if (is_quarry_) return veto_privately("We mean to attack them");
    const Balance balance = balance_with(reasoner_, other_, reasoner_.view.known_cities());
    if (balance.distance > reasoner_.ai.war.radius) return;
    const int edge = std::clamp(balance.percent() - 100, 0, 200);
    add_private(
        -weighted(std::int64_t{use(weights_.odds)} * edge, use(reasoner_.personality.aggression)),
        "We are the stronger");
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
        const int counted = ours ? amount
                            : rules[resource].kind == ResourceKind::strategic
                                ? std::clamp(weights_.stock - left, 0, amount)
                                : 0;
        price += only ? use(weights_.luxury) : std::int64_t{counted} * use(weights_.spare);
    }
    return price;
}

}  // namespace hexmarch::empire
