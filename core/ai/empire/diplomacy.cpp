#include "core/ai/conquest.h"
#include "core/ai/empire.h"
#include "core/ai/empire/bargain.h"
#include "core/ai/operations/force.h"
#include "core/ai/opinion.h"
#include "core/base/text.h"

namespace hexmarch::empire {
namespace {

/// Gathers what could be proposed to one rival.
class Envoy {
public:
    Envoy(const Reasoner& reasoner, PlayerId rival, Options& options)
        : reasoner_(reasoner),
          view_(reasoner.view),
          rival_(rival),
          relation_(view_.relation_with(rival)),
          options_(options) {}

    void talk() {
        embassy_ = view_.embassy_with(rival_);
        if (relation_.war) return sue();
        if (relation_.vassal == view_.me().team) return break_free();
        demand();
        if (did_lately(reasoner_, rival_, Deed::declined_offer,
                       2 * reasoner_.ai.diplomacy.talk_turns - 1))
            return;
        if (embassies().take.embassy) consider("embassy", embassies());
        if (!relation_.has(Treaty::open_borders)) {
            offer_treaty(Treaty::open_borders);
            if (!relation_.has(Treaty::right_of_passage)) offer_treaty(Treaty::right_of_passage);
        } else if (!relation_.has(Treaty::defensive_pact)) {
            offer_treaty(Treaty::defensive_pact);
        }
        offer_luxury();
        ask_for_luxury();
        offer_tech();
    }

    /// It does not wait for the next talks, as its cities are falling.
    void capitulate() {
        if (relation_.war && reasoner_.rules.victory.counts_vassals() &&
            !did_lately(reasoner_, rival_, Deed::declined_offer,
                        reasoner_.ai.diplomacy.talk_turns) &&
            plight_before(reasoner_, rival_).total() > 0)
            consider("capitulate", {.peace = true, .give = {.submission = true}});
    }

    /// Shuts out an army that has come too near, or a rival that it no longer trusts.
    void close_borders() {
        if (!relation_.has(Treaty::open_borders)) return;
        const Score trust = trust_in(reasoner_, rival_);
        const order::Cancel order{view_.team_of(rival_), {Treaty::open_borders}};
        if (trust.total() >= reasoner_.ai.diplomacy.least_trust ||
            soldiers_at_border(reasoner_, rival_) == 0 || !view_.check(order))
            return;
        Score score = reasoner_.blank_score();
        score.add(1000, "The highest score");
        score.add(-score.use(trust), "Their trustworthiness");
        options_.push_back(scored(
            "close_borders", score,
            reasoner_.say("its trust in {} is {}, and {} of their soldiers are at its borders",
                          rival_, trust.total(), soldiers_at_border(reasoner_, rival_)),
            {}, {order}));
    }

private:
    /// Its army against the rival's, if that is enough to start a war.
    std::optional<Score> upper_hand() const {
        return upper_hand(balance_with(reasoner_, rival_, view_.known_cities()));
    }
    std::optional<Score> upper_hand(const Balance& balance) const {
        Score score = reasoner_.blank_score();
        score.add(std::min(balance.percent(), indifference), "Our army, in percent of theirs");
        score.scale(score.use(reasoner_.personality.aggression), 100, "Aggression");
        score.add(-score.use(reasoner_.ai.war.odds_percent), "The odds that it needs");
        if (score.total() <= 0 || balance.distance > reasoner_.ai.war.radius) return {};
        score.add(indifference, "The score of leaving things as they are");
        score.at_most(1000);
        return score;
    }

    /// It asks tribute of a weaker neighbour against whom it is raising an army.
    void demand() {
        const int turns = reasoner_.ai.opinion.made_demand.turns;
        const order::Propose order{rival_, {.take = {.gold = reasoner_.ai.diplomacy.demand}}};
        if (!operations::campaign_against(reasoner_, rival_) ||
            (embassy_ && embassy_->gold < order.terms.take.gold) ||
            did_lately(reasoner_, rival_, Deed::refused_demand, turns) ||
            did_lately(reasoner_, rival_, Deed::paid_tribute, turns) || !view_.check(order))
            return;
        if (const std::optional<Score> score = upper_hand()) {
            options_.push_back(scored("demand_tribute", *score,
                                      reasoner_.say("{} is the weaker, and may pay {} gold", rival_,
                                                    order.terms.take.gold),
                                      {}, {order}));
        }
    }

    void break_free() {
        const order::Cancel order{.team = view_.team_of(rival_), .vassalage = true};
        if (!view_.check(order)) return;
        const std::optional<Score> score =
            reasoner_.rules.victory.counts_vassals()
                ? upper_hand(balance_with(reasoner_, bloc_of(reasoner_, rival_)))
                : upper_hand();
        if (!score) return;
        options_.push_back(scored("break_free", *score,
                                  reasoner_.say("it is stronger than its master {} now", rival_),
                                  {}, {order}));
    }

    /// A random term keeps it from making the same offer every time.
    void consider(std::string_view key, const Terms& terms) {
        const Bargain bargain(reasoner_, rival_, terms);
        const order::Propose order{rival_, terms};
        if (bargain.worth() <= 0 || !view_.check(order)) return;
        const int mood =
            view_.dice("offer", static_cast<int>(rival_.index() * 16 + options_.size()))
                .between(0, reasoner_.ai.diplomacy.whim);
        Score score = bargain.score();
        score.use(reasoner_.ai.diplomacy.whim);
        score.add(mood, "Whim");
        score.at_most(1000);
        options_.push_back(scored(
            std::string(key), score,
            reasoner_.say("with {}: {}; whim {:+}", rival_, bargain.reasons(), mood), {}, {order}));
    }

    /// Terms for whichever of the two embassies are missing. Every treaty offer includes them.
    Terms embassies() const {
        return {.give = {.embassy = !relation_.embassies.contains(view_.team_of(rival_))},
                .take = {.embassy = !relation_.embassies.contains(view_.me().team)}};
    }

    void sue() {
        consider("peace", {.peace = true});
        const bool winning = std::ranges::any_of(view_.cities(), [&](const City& city) {
            return city.taken_from && view_.team_of(city.taken_from) == view_.team_of(rival_);
        });
        if (winning) consider("demand_submission", {.peace = true, .take = {.submission = true}});
        const Operation* campaign = operations::campaign_against(reasoner_, rival_);
        if (winning && campaign && reasoner_.rules.diplomacy.cities_in_peace) {
            consider("demand_city", {.peace = true, .take = {.cities = {campaign->goal}}});
        }
    }

    /// Our research gain from the treaty is their loss, so the offer includes gold to compensate.
    void offer_treaty(Treaty treaty) {
        Terms terms = embassies();
        terms.treaties = {treaty};
        const int their_loss =
            treaty == Treaty::defensive_pact ? 0 : Bargain(reasoner_, rival_, terms).diffusion();
        terms.give.gold = std::max(0, their_loss - reasoner_.ai.diplomacy.friendship / 2);
        if (terms.give.gold > 0) terms.give.gold += reasoner_.ai.diplomacy.binding;
        if (terms.give.gold > view_.me().gold / 2) {
            const int turns = std::max(1, reasoner_.rules.diplomacy.deal_turns * 3 / 4);
            terms.give.gold_per_turn = (std::exchange(terms.give.gold, 0) + turns - 1) / turns;
        }
        consider(key_of(treaty), terms);
    }

    void offer_luxury() {
        const DiplomacyWeights& weights = reasoner_.ai.diplomacy;
        for (const ResourceId id : reasoner_.rules.resources.ids()) {
            if (reasoner_.rules[id].kind != ResourceKind::luxury ||
                !reasoner_.rules[id].can_be_traded() ||
                view_.holdings().resources[id.index()] < 2 || view_.spare(id) < 2 ||
                (embassy_ && embassy_->spare.contains(id)))
                continue;
            consider("sell_luxury",
                     {.give = {.resources = {{id, 1}}},
                      .take = {.gold_per_turn = (weights.luxury + weights.spare) / 2}});
        }
    }

    /// Its embassy shows what they have twice over.
    void ask_for_luxury() {
        const DiplomacyWeights& weights = reasoner_.ai.diplomacy;
        if (!embassy_ || view_.happiness() >= reasoner_.ai.empire.comfort) return;
        for (const auto& [id, spare] : embassy_->spare) {
            if (reasoner_.rules[id].kind != ResourceKind::luxury || spare < 2 ||
                view_.spare(id) > 0)
                continue;
            return consider("buy_luxury",
                            {.give = {.gold_per_turn = (weights.luxury + weights.spare + 1) / 2},
                             .take = {.resources = {{id, 1}}}});
        }
    }

    /// Offers to swap one of our techs for one of theirs that costs the same.
    void offer_tech() {
        if (!reasoner_.rules.research.tech_trading) return;
        const auto cost = [&](TechId tech) { return reasoner_.rules[tech].cost; };
        const Set<TechId>& theirs = view_.techs_of(rival_);
        for (const TechId wanted : theirs - view_.me().techs) {
            for (const TechId spare : view_.me().techs - theirs) {
                if (cost(spare) != cost(wanted) || !view_.can_research(wanted) ||
                    !theirs.contains_all(reasoner_.rules[spare].needs))
                    continue;
                return consider("trade_techs",
                                {.give = {.techs = {spare}}, .take = {.techs = {wanted}}});
            }
        }
    }

    const Reasoner& reasoner_;
    const PlayerView& view_;
    PlayerId rival_;
    const Relation& relation_;
    Options& options_;
    std::optional<EmbassyReport> embassy_;
};

/// It takes any peace, but not so soon that a raid on it would cost nothing.
Option answer_of_city_state(const Reasoner& reasoner, const Proposal& proposal) {
    const int wait = reasoner.view.relation_with(proposal.from).war_since +
                     reasoner.rules.diplomacy.peace_turns - reasoner.view.turn();
    const bool accepts = wait <= 0 && reasoner.view.check(order::Answer{proposal.id, true});
    Option answer{accepts ? "accept" : "decline",
                  indifference,
                  reasoner.say("a city-state takes any peace once its anger has cooled"),
                  {},
                  {order::Answer{proposal.id, accepts}}};
    if (wait > 0)
        answer.told = {reasoner.say("We will not talk of peace for {}", counted(wait, "turn"))};
    return answer;
}

}  // namespace

Options answer(const Reasoner& reasoner) {
    const std::vector<Proposal> waiting = reasoner.view.proposals();
    if (waiting.empty()) return {};
    const Proposal& proposal = waiting.front();
    if (reasoner.view.kind().minor) return {answer_of_city_state(reasoner, proposal)};
    const Bargain bargain(reasoner, proposal.from, reversed(proposal.terms));
    const order::Answer accept{proposal.id, true};
    const Allowed<Plan> plan = reasoner.view.check(accept);
    Option accepting{.goal = "accept",
                     .told = bargain.answer_in_words(plan && bargain.worth() > 0)};
    if (plan) {
        bargain.score().add_to(accepting);
        accepting.why = bargain.reasons();
        accepting.orders = {accept};
    } else {
        accepting.why = reasoner.say("{}", reasoner.view.words(plan.error()));
    }
    return {{"decline",
             indifference,
             reasoner.say("leaves things as they are with {}", proposal.from),
             {},
             {order::Answer{proposal.id, false}}},
            std::move(accepting)};
}

Options offer(const Reasoner& reasoner) {
    const bool alarmed = std::ranges::count(reasoner.view.memory().operations,
                                            OperationKind::defend, &Operation::kind) > 0;
    Options options;
    for (const PlayerId rival : reasoner.view.rivals()) {
        Envoy envoy(reasoner, rival, options);
        if (alarmed) envoy.close_borders();
        envoy.capitulate();
        if (reasoner.is_due(reasoner.ai.diplomacy.talk_turns, rival.index())) envoy.talk();
    }
    add_city_state_offers(reasoner, options);
    return options;
}

}  // namespace hexmarch::empire
