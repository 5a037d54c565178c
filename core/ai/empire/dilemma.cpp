#include "core/ai/empire.h"

namespace hexmarch::empire {

/// The dice decide, so the drawn option scores highest and the others by their chances.
Options dilemma(const Reasoner& reasoner) {
    const std::optional<int> drawn = reasoner.view.usual_answer();
    if (!drawn) return {};
    const std::vector<ChoiceOption>& offered = reasoner.view.open_choice()->choice.options;
    const auto is_open = [&](int option) {
        return reasoner.view.check(order::Choose{option}).has_value();
    };
    std::int64_t total = 0;
    for (int i = 0; i < std::ssize(offered); ++i) {
        if (is_open(i)) total += offered[static_cast<std::size_t>(i)].weight;
    }
    Options options;
    for (int i = 0; i < std::ssize(offered); ++i) {
        const ChoiceOption& option = offered[static_cast<std::size_t>(i)];
        if (!is_open(i)) {
            options.push_back({"choose", 0, reasoner.say("“{}” is not open", option.text)});
            continue;
        }
        const auto share = static_cast<int>(std::int64_t{indifference} * option.weight /
                                            std::max<std::int64_t>(total, 1));
        options.push_back({"choose",
                           i == *drawn ? 2 * indifference : share,
                           reasoner.say("“{}” weighs {} of {}{}", option.text, option.weight, total,
                                        i == *drawn ? ", and was drawn" : ""),
                           {},
                           {order::Choose{i}}});
    }
    return options;
}

}  // namespace hexmarch::empire
