#include "core/ai/empire.h"

#include "core/base/text.h"

namespace hexmarch::empire {

Options research(const Reasoner& mind) {
    const PlayerView& view = mind.view;
    if (view.me().researching || view.holdings().cities.empty()) return {};
    Options options;
    const int science = std::max(1, view.science());
    for (const TechId tech : view.rules().techs.ids()) {
        if (!view.can_research(tech)) continue;
        const int turns = *view.turns_to_learn(tech, science);
        options.push_back({view.rules()[tech].key,
                           1 + 9990 / (9 + turns),
                           mind.say("{} at {} science a turn", counted(turns, "turn"), science),
                           {},
                           {order::Research{tech}}});
    }
    return options;
}

Options bombard(const Reasoner& mind, const City& city) {
    const PlayerView& view = mind.view;
    Options options;
    for (const Tile tile : view.grid().within(city.at, view.rules().cities.defense.range)) {
        const Unit* enemy = view.known().military(tile);
        if (!enemy || !view.is_enemy(enemy->owner)) continue;
        const order::Bombard shot{city.id, tile};
        const Result<Plan> plan = view.check(shot);
        if (!plan) continue;
        const int dealt = std::min(plan->forecast->dealt.likely, enemy->hp);
        options.push_back(
            {"bombard",
             1000 * dealt / enemy->hp,
             mind.say("would take {} of the {} health of {}", dealt, enemy->hp, *enemy),
             tile,
             {shot}});
    }
    return options;
}

}  // namespace hexmarch::empire
