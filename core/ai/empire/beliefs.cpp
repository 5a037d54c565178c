#include "core/ai/appraisal.h"
#include "core/ai/empire.h"

namespace hexmarch::empire {
namespace {

/// A belief is chosen for good, so its effects are weighed as they will be once the religion has
/// spread through the empire.
Effects once_spread(const Reasoner& reasoner, Effects effects) {
    const int cities = std::max<int>(reasoner.ai.empire.usual_cities,
                                     static_cast<int>(reasoner.view.holdings().cities.size()));
    for (Effect& effect : effects) {
        Conditions& where = effect.where;
        where.is.erase(Circumstance::state_religion);
        if (where.per && std::holds_alternative<requirement::Followers>(*where.per)) {
            effect.amount = effect.amount * 2 * cities / threshold_of(*where.per);
            where.per.reset();
        }
    }
    return effects;
}

}  // namespace

Options belief(const Reasoner& reasoner) {
    const std::vector<BeliefId> open = reasoner.view.open_beliefs();
    if (open.empty()) return {};
    const Appraisal appraisal(reasoner);
    Options options;
    for (const BeliefId id : open) {
        const Belief& belief = reasoner.rules[id];
        Score score = appraisal.of(once_spread(reasoner, belief.effects));
        std::string why = reasoner.say("{}, a {} belief whose effects are worth {}", id,
                                       key_of(belief.kind), score.total());
        add_taste(score, reasoner, belief.key);
        score.rank(600);
        score.at_least(1);
        options.push_back(scored(std::string(order::AdoptBelief::kind), score, std::move(why), {},
                                 {order::AdoptBelief{id}}));
    }
    return options;
}

}  // namespace hexmarch::empire
