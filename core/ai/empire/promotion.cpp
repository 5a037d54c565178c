#include "core/ai/appraisal.h"
#include "core/ai/empire.h"

namespace hexmarch::empire {
namespace {

Score worth_of(const Reasoner& reasoner, const Promotion& promotion) {
    Score worth = reasoner.blank_score();
    for (const Effect& effect : promotion.effects) {
        worth.add(effect.amount * stat_weight(reasoner, effect.stat, worth) /
                      (1 + effect.where.is.size() + std::ssize(effect.where.all)),
                  "{}", effect_label(reasoner, effect));
    }
    return worth;
}

/// A share of the worth of the promotions that one opens for a unit.
Score promise_of(const Reasoner& reasoner, const Unit& unit, PromotionId id) {
    Score promise = reasoner.blank_score();
    for (const Promotion& next : reasoner.rules.promotions) {
        if (!next.needs.contains(id) || !next.suits(reasoner.type_of(unit))) continue;
        promise.add(promise.use(worth_of(reasoner, next)) *
                        promise.use(reasoner.ai.tactics.onward_percent) /
                        (100 * std::max(1, (next.needs - unit.promotions).size())),
                    "Leads to {}", next.name);
    }
    return promise;
}

}  // namespace

Options promotion(const Reasoner& reasoner) {
    const PlayerView& view = reasoner.view;
    for (const Unit& unit : view.units()) {
        if (unit.experience == 0 || unit.experience < view.experience_needed(unit)) continue;
        Options options;
        for (const PromotionId id : view.rules().promotions.ids()) {
            const Promotion& kind = view.rules()[id];
            const order::Promote order{unit.id, id};
            if (!kind.suits(view.rules()[unit.type]) || !view.check(order)) continue;
            Score score = reasoner.blank_score();
            score.add(1, "Any promotion");
            score.append(worth_of(reasoner, kind));
            score.append(promise_of(reasoner, unit, id));
            std::string why =
                reasoner.say("with what it leads to, it is worth {} to {}", score.total(), unit);
            score.rank(200);
            options.push_back(scored(kind.key, score, std::move(why), unit.at, {order}));
        }
        if (!options.empty()) return options;
    }
    return {};
}

}  // namespace hexmarch::empire
