#include "core/rules/victories.h"

namespace hexmarch {

bool is_enabled(const VictoryRules& rules, Victory victory) {
    return std::array{rules.capitals, rules.science, rules.culture, rules.score,
                      rules.objectives}[index_of(victory)];
}

BuildingId project_of(const Ruleset& rules, Victory victory) {
    for (const BuildingId id : rules.buildings.ids()) {
        if (rules[id].wins == victory) return id;
    }
    return {};
}

bool has_means_for(const Ruleset& rules, Victory victory) {
    return (victory != Victory::science && victory != Victory::culture) ||
           project_of(rules, victory);
}

bool can_be_won(const Ruleset& rules, Victory victory) {
    return is_enabled(rules.victory, victory) && has_means_for(rules, victory);
}

}  // namespace hexmarch
