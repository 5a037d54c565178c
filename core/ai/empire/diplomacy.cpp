#include "core/ai/empire.h"
#include "core/ai/empire/bargain.h"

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
        if (relation_.war) return sue();
        if (embassies().take.embassy) consider("embassy", embassies());
        if (!relation_.has(Treaty::open_borders)) {
            offer_treaty(Treaty::open_borders);
            if (!relation_.has(Treaty::right_of_passage)) offer_treaty(Treaty::right_of_passage);
        } else if (!relation_.has(Treaty::defensive_pact)) {
            offer_treaty(Treaty::defensive_pact);
        }
        offer_luxury();
        offer_tech();
    }

private:
    /// The AI does not remember refusals, so a random term keeps it from making the same offer
    /// every time.
    void consider(std::string_view key, const Terms& terms) {
        constexpr int whim = 120;
        const Bargain bargain(reasoner_, rival_, terms);
        const order::Propose order{rival_, terms};
        if (bargain.worth() <= 0 || !view_.check(order)) return;
        const int mood =
            view_.dice("offer", static_cast<int>(rival_.index() * 16 + options_.size()))
                .between(0, whim);
        Score score = bargain.score();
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
    }

    /// Our research gain from the treaty is their loss, so the offer includes gold to compensate.
    void offer_treaty(Treaty treaty) {
        Terms terms = embassies();
        terms.treaties = {treaty};
        const int their_loss =
            treaty == Treaty::defensive_pact ? 0 : Bargain(reasoner_, rival_, terms).diffusion();
        terms.give.gold = std::max(0, their_loss - reasoner_.ai.diplomacy.friendship / 2);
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
                view_.holdings().resources[id.index()] < 2 || view_.spare(id) < 2)
                continue;
            consider("sell_luxury",
                     {.give = {.resources = {{id, 1}}},
                      .take = {.gold_per_turn = (weights.luxury + weights.spare) / 2}});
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
};

}  // namespace

Options answer(const Reasoner& reasoner) {
    const std::vector<Proposal> waiting = reasoner.view.proposals();
    if (waiting.empty()) return {};
    const Proposal& proposal = waiting.front();
    const Bargain bargain(reasoner, proposal.from, reversed(proposal.terms));
    const order::Answer accept{proposal.id, true};
    const Allowed<Plan> plan = reasoner.view.check(accept);
    Option accepting{.goal = "accept", .told = bargain.public_reasons()};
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
    Options options;
    for (const PlayerId rival : reasoner.view.rivals()) {
        if (reasoner.is_due(reasoner.ai.diplomacy.talk_turns, rival.index()))
            Envoy(reasoner, rival, options).talk();
    }
    return options;
}

}  // namespace hexmarch::empire
