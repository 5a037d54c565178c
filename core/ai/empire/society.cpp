#include "core/ai/appraisal.h"
#include "core/ai/empire.h"
#include "core/ai/operations/force.h"

namespace hexmarch::empire {
namespace {

PolicyId tree_of(const Ruleset& rules, PolicyId id) {
    return rules[id].tree ? rules[id].tree : id;
}

/// The worth of what a policy leads to: the whole tree for an opener, and the finisher for any
/// other.
Score promise_of(const Reasoner& reasoner, const Appraisal& appraisal, PolicyId id) {
    const SocietyWeights& weights = reasoner.ai.society;
    const PolicyId tree = tree_of(reasoner.rules, id);
    Score promise = reasoner.blank_score();
    for (const PolicyId other : reasoner.rules.policies.ids()) {
        if (other != tree && reasoner.rules[other].tree != tree) continue;
        if (reasoner.view.me().policies.contains(other)) {
            promise.add(promise.use(weights.policy_held), "Holds {} of its tree",
                        reasoner.rules[other].name);
        } else if (id == tree && other != id) {
            promise.add(promise.use(appraisal.of(reasoner.rules[other].effects)) *
                            promise.use(weights.tree_percent) / 100,
                        "Leads to {}", reasoner.rules[other].name);
        }
    }
    return promise;
}

/// The first of the player's preferred trees in which it can adopt a policy now.
PolicyId preferred_tree(const Reasoner& reasoner) {
    for (const PolicyId tree : reasoner.view.me().preferred_trees) {
        for (const PolicyId id : reasoner.rules.policies.ids()) {
            if (tree_of(reasoner.rules, id) == tree && reasoner.view.can_adopt(id)) return tree;
        }
    }
    return {};
}

/// A membership is worth more for each rival who shares it.
Score civic_worth(const Reasoner& reasoner, const Appraisal& appraisal, CivicId id) {
    Score worth = appraisal.of(reasoner.rules[id].effects);
    if (!reasoner.rules[id].membership) return worth;
    const auto members = 1 + std::ranges::count_if(reasoner.view.rivals(), [&](PlayerId rival) {
                             return reasoner.view.civics_of(rival).contains(id);
                         });
    worth.add(worth.use(reasoner.ai.society.member) * members, "A membership of {}", members);
    return worth;
}

}  // namespace

Options policy(const Reasoner& reasoner) {
    if (!reasoner.view.can_afford_policy()) return {};
    std::optional<Appraisal> appraisal;
    const PolicyId preferred = preferred_tree(reasoner);
    Options options;
    for (const PolicyId id : reasoner.rules.policies.ids()) {
        if (!reasoner.view.can_adopt(id)) continue;
        if (preferred && tree_of(reasoner.rules, id) != preferred) {
            options.push_back(reasoner.rule_out("it prefers the tree of {}", preferred));
            options.back().goal = reasoner.rules[id].key;
            continue;
        }
        if (!appraisal) appraisal.emplace(reasoner);
        Score score = appraisal->of(reasoner.rules[id].effects);
        const Score promise = promise_of(reasoner, *appraisal, id);
        std::string why = reasoner.say(
            "its effects are worth {}, and the rest of its tree {}; aiming at the {} victory",
            score.total(), promise.total(), key_of(appraisal->pursuit));
        score.append(promise);
        add_taste(score, reasoner, reasoner.rules[tree_of(reasoner.rules, id)].key);
        score.rank(600);
        score.at_least(1);
        options.push_back(
            scored(reasoner.rules[id].key, score, std::move(why), {}, {order::AdoptPolicy{id}}));
    }
    return options;
}

Options civic(const Reasoner& reasoner) {
    const int worth_a_great_act = reasoner.ai.society.great_act;
    const int half = 3 * worth_a_great_act + 1;
    const Ruleset& rules = reasoner.rules;
    const Set<CivicId>& held = reasoner.view.me().civics;
    // A declaration of war is a great act too, and a campaign will need it.
    if (!reasoner.is_due(reasoner.ai.diplomacy.talk_turns) ||
        std::ranges::any_of(reasoner.operations(), operations::is_campaign))
        return {};
    std::optional<Appraisal> appraisal;
    Options options;
    for (const CivicId id : rules.civics.ids()) {
        if (held.contains(id) || !reasoner.view.knows(rules[id].tech) ||
            !reasoner.view.check(order::AdoptCivic{id}))
            continue;
        if (!appraisal) appraisal.emplace(reasoner);
        Score gain = civic_worth(reasoner, *appraisal, id);
        for (const CivicId old : held) {
            if (rules[old].category == rules[id].category)
                gain.add(-gain.use(civic_worth(reasoner, *appraisal, old)), "Gives up {}",
                         rules[old].name);
        }
        if (gain.total() <= worth_a_great_act) continue;
        std::string why = reasoner.say("would gain {}", gain.total());
        gain.rank(half);
        options.push_back(scored(rules[id].key, gain, std::move(why), {}, {order::AdoptCivic{id}}));
    }
    if (!options.empty()) {
        options.push_back({"keep", score_of(worth_a_great_act, half),
                           reasoner.say("a change must be worth more than this")});
    }
    return options;
}

Options religion(const Reasoner& reasoner) {
    if (!reasoner.view.me().religion.empty()) return {};
    SmallMap<std::string, int> followers;
    int citizens = 0;
    for (const City& city : reasoner.view.cities()) {
        citizens += city.size;
        if (!city.religion.empty())
            followers[city.religion] += city.size + (city.holy ? reasoner.ai.society.holy_city : 0);
    }
    Options options;
    for (const auto& [name, weight] : followers) {
        const order::AdoptReligion adopt{name};
        if (2 * weight < citizens || !reasoner.view.check(adopt)) continue;
        options.push_back({name,
                           score_of(weight, citizens),
                           reasoner.say("its followers and holy city weigh {} among {} citizens",
                                        weight, citizens),
                           {},
                           {adopt}});
    }
    return options;
}

}  // namespace hexmarch::empire
