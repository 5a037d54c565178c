#include "core/ai/appraisal.h"
#include "core/ai/empire.h"

namespace hexmarch::empire {

namespace {

/// Each open option by its worth. `worth_of` gives that for an option's number.
template <class Worth>
Options by_worth(const Reasoner& reasoner, const OpenChoice& open, Worth worth_of) {
    Options options;
    for (int i = 0; i < std::ssize(open.choice.options); ++i) {
        const std::string& text = open.choice.options[static_cast<std::size_t>(i)].text;
        if (!reasoner.view.check(order::Choose{i})) {
            options.push_back({"choose", 0, reasoner.say("“{}” is not open", text)});
            continue;
        }
        Score score = worth_of(static_cast<std::size_t>(i));
        std::string why = reasoner.say("“{}” is worth {}", text, score.total());
        // A loss is ranked as well as a gain, around the score of leaving things as they are.
        const std::int64_t worth = score.total();
        score.set(indifference + (indifference - 1) * worth / (std::abs(worth) + indifference),
                  "As a score");
        options.push_back(
            scored("choose", score, std::move(why), open.choice.at, {order::Choose{i}}));
    }
    return options;
}

/// Gifts count in full, and lasting effects for as long as they last.
Score worth_of_option(const Reasoner& reasoner, const Appraisal& appraisal, const OpenChoice& open,
                      const Effects& effects, int turns) {
    Effects gifts = reasoner.view.counted_out(effects, open.choice.at);
    const auto rest = std::ranges::stable_partition(gifts, is_gift, &Effect::stat);
    Score worth = appraisal.of(Effects(rest.begin(), rest.end()));
    if (!rest.empty())
        worth.scale(turns, worth.use(reasoner.ai.society.horizon), "It does not last");
    gifts.erase(rest.begin(), rest.end());
    worth.append(appraisal.of(gifts));
    return worth;
}

Score worth_of_fate(const Reasoner& reasoner, CityFate fate) {
    const int spare = reasoner.view.happiness();
    Score worth = reasoner.blank_score();
    if (fate == CityFate::annex)
        worth.add(spare - worth.use(reasoner.ai.society.puppet_below) + 1, "Happiness to spare");
    if (fate == CityFate::raze)
        worth.add(-spare - 2 * reasoner.rules.happiness.misery,
                  "Misery that a puppet would not mend");
    return worth;
}

/// Empty for a choice of the story.
Options weigh_by_rules(const Reasoner& reasoner, const OpenChoice& open) {
    const Ruleset& rules = reasoner.rules;
    const std::size_t count = open.choice.options.size();
    if (open.conquest && count <= enum_values<CityFate>.size()) {
        return by_worth(reasoner, open, [&](std::size_t i) {
            return worth_of_fate(reasoner, enum_values<CityFate>[i]);
        });
    }
    if (open.dilemma && count == rules[open.dilemma].options.size()) {
        const Appraisal appraisal(reasoner);
        return by_worth(reasoner, open, [&](std::size_t i) {
            const DilemmaOption& option = rules[open.dilemma].options[i];
            return worth_of_option(reasoner, appraisal, open, option.effects, option.turns);
        });
    }
    if (open.rewards.size() != count || std::ranges::count(open.rewards, RuinRewardId()) > 0)
        return {};
    const Appraisal appraisal(reasoner);
    return by_worth(reasoner, open, [&](std::size_t i) {
        return worth_of_option(reasoner, appraisal, open, rules[open.rewards[i]].effects, 0);
    });
}

}  // namespace

/// In a choice of the story the dice decide, so the drawn option scores highest and the others by
/// their chances.
Options dilemma(const Reasoner& reasoner) {
    const std::optional<int> drawn = reasoner.view.usual_answer();
    if (!drawn) return {};
    if (Options weighed = weigh_by_rules(reasoner, *reasoner.view.open_choice()); !weighed.empty())
        return weighed;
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
