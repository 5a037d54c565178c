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
            int worth = 1;
            for (const Effect& effect : kind.effects) {
                worth += effect.amount * value_at(reasoner.ai.empire.stats, effect.stat) /
                         (1 + effect.where.is.size());
            }
            options.push_back({kind.key,
                               score_of(worth, 200),
                               reasoner.say("its effects are worth {} to {}", worth, unit),
                               unit.at,
                               {order}});
        }
        if (!options.empty()) return options;
    }
    return {};
}

Options bombard(const Reasoner& reasoner, const City& city) {
    const PlayerView& view = reasoner.view;
    Options options;
    for (const Unit* enemy : reasoner.enemies_near(city.at, view.rules().cities.defense.range)) {
        const Tile tile = enemy->at;
        const order::Bombard shot{city.id, tile};
        const Allowed<Plan> plan = view.check(shot);
        if (!plan) continue;
        const int dealt = std::min(plan->forecast->dealt.likely, enemy->hp);
        options.push_back(
            {"bombard",
             std::max(1, 1000 * dealt / enemy->hp),
             reasoner.say("would take {} of the {} health of {}", dealt, enemy->hp, *enemy),
             tile,
             {shot}});
    }
    return options;
}

}  // namespace hexmarch::empire
