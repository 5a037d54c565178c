#include "core/ai/appraisal.h"
#include "core/ai/empire.h"

namespace hexmarch::empire {

Options promotion(const Reasoner& reasoner) {
    const PlayerView& view = reasoner.view;
    for (const Unit& unit : view.units()) {
        if (unit.experience == 0 || unit.experience < view.experience_needed(unit)) continue;
        Options options;
        for (const PromotionId id : view.rules().promotions.ids()) {
            const Promotion& kind = view.rules()[id];
            const order::Promote order{unit.id, id};
            if (!kind.classes.contains(view.rules()[unit.type].unit_class) || !view.check(order))
                continue;
            Score score = reasoner.blank_score();
            score.add(1, "Any promotion");
            for (const Effect& effect : kind.effects) {
                score.add(effect.amount * stat_weight(reasoner, effect.stat, score) /
                              (1 + effect.where.is.size()),
                          "{}", effect_label(reasoner, effect));
            }
            std::string why = reasoner.say("its effects are worth {} to {}", score.total(), unit);
            score.rank(200);
            options.push_back(scored(kind.key, score, std::move(why), unit.at, {order}));
        }
        if (!options.empty()) return options;
    }
    return {};
}

}  // namespace hexmarch::empire
