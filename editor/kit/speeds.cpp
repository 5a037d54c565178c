#include "editor/kit/speeds.h"

#include <QObject>

#include "core/rules/load.h"
#include "editor/kit/text.h"

namespace hexmarch {

std::vector<Choice> speedChoices(const PaceRules& pace) {
    std::vector<Choice> choices;
    for (const auto& [key, percent] : pace.speeds)
        choices.push_back({key, QObject::tr("%1, %2%").arg(titled(key)).arg(percent)});
    std::ranges::stable_sort(choices, {},
                             [&](const Choice& choice) { return pace.speeds.at(choice.key); });
    return choices;
}

RulesetPtr atUsualPace(const Ruleset& rules) {
    RulesetPtr paced = std::make_shared<const Ruleset>(rules);
    if (rules.pace.percent() == usual_pace) return paced;
    const Value no_speed = Value::object({{"pace", Value::object({{"speed", ""}})}});
    return patch_rules(paced, no_speed).value_or(paced);
}

}  // namespace hexmarch
