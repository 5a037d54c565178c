#include "core/ai/empire/city_states.h"

#include "core/ai/empire.h"
#include "core/ai/operations/force.h"

namespace hexmarch::empire {

Score worth_of_favour(const Reasoner& reasoner, const Appraisal& appraisal, const CityStateTie& tie,
                      Favour favour) {
    const CityStateWeights& weights = reasoner.ai.city_states;
    const PlayerKind& kind = reasoner.view.kind_of(tie.with);
    Score worth = reasoner.blank_score();
    // Keeping a favour that is about to lapse is worth as much as winning it.
    const Favour from =
        tie.favour == favour ? enum_values<Favour>[index_of(favour) - 1] : tie.favour;
    if (from == Favour::neutral) worth.append(appraisal.of(kind.for_friends));
    if (favour == Favour::allied) worth.append(appraisal.of(kind.for_ally));
    const auto steps = static_cast<std::int64_t>(index_of(favour) - index_of(from));
    worth.add(steps * kind.unit_rate * worth.use(weights.soldier) *
                  worth.use(reasoner.personality.army) / 100,
              "Its soldiers");
    worth.scale(worth.use(weights.percent), 100, "A city-state's favour");
    worth.bound();
    return worth;
}

void add_city_state_offers(const Reasoner& reasoner, Options& options) {
    const PlayerView& view = reasoner.view;
    for (const CityStateTie& tie : view.me().abroad.city_states) {
        if (!reasoner.is_due(reasoner.ai.diplomacy.talk_turns, tie.with.index()) ||
            operations::campaign_against(reasoner, tie.with))
            continue;
        if (const order::Propose peace{tie.with, {.peace = true}};
            view.is_enemy(tie.with) &&
            view.turn() >=
                view.relation_with(tie.with).war_since + reasoner.rules.diplomacy.peace_turns &&
            view.check(peace)) {
            options.push_back({"peace",
                               indifference + 1,
                               reasoner.say("with {}, whose city it does not want", tie.with),
                               {},
                               {peace}});
        }
        if (const order::Protect pledge{tie.with};
            tie.favour != Favour::neutral && !tie.protects && view.check(pledge)) {
            options.push_back(
                {"protect",
                 indifference + 1,
                 reasoner.say("{} is its friend, and a pledge keeps up its influence", tie.with),
                 {},
                 {pledge}});
        }
    }
}

}  // namespace hexmarch::empire
