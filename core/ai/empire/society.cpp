#include "core/ai/appraisal.h"
#include "core/ai/empire.h"

namespace hexmarch::empire {
namespace {

/// What a policy brings nearer: an opener its whole tree, any other the finisher.
int promise_of(const Reasoner& mind, const Appraisal& appraisal, PolicyId id) {
    constexpr int per_policy_held = 350;
    constexpr int tree_share = 8;
    const PolicyId tree = mind.rules[id].tree ? mind.rules[id].tree : id;
    int promise = 0;
    for (const PolicyId other : mind.rules.policies.ids()) {
        if (other != tree && mind.rules[other].tree != tree) continue;
        if (mind.view.me().policies.contains(other)) {
            promise += per_policy_held;
        } else if (id == tree && other != id) {
            promise += appraisal.of(mind.rules[other].effects) / tree_share;
        }
    }
    return promise;
}

/// A membership is worth more for each rival who shares it.
int civic_worth(const Reasoner& mind, const Appraisal& appraisal, CivicId id) {
    constexpr int per_member = 120;
    int worth = appraisal.of(mind.rules[id].effects);
    if (!mind.rules[id].membership) return worth;
    worth += per_member;
    for (const PlayerId rival : mind.view.rivals())
        worth += mind.view.civics_of(rival).contains(id) ? per_member : 0;
    return worth;
}

}  // namespace

Options policy(const Reasoner& mind) {
    std::optional<Appraisal> appraisal;
    Options options;
    for (const PolicyId id : mind.rules.policies.ids()) {
        if (!mind.view.can_adopt(id)) continue;
        if (!appraisal) appraisal.emplace(mind);
        const int worth = appraisal->of(mind.rules[id].effects);
        const int promise = promise_of(mind, *appraisal, id);
        options.push_back(
            {mind.rules[id].key,
             std::max(1, score_of(worth + promise, 600)),
             mind.say(
                 "its effects are worth {}, and the rest of its tree {}; aiming at the {} victory",
                 worth, promise, key_of(appraisal->pursuit)),
             {},
             {order::AdoptPolicy{id}}});
    }
    return options;
}

Options civic(const Reasoner& mind) {
    constexpr int worth_a_great_act = 100;
    constexpr int half = 300;
    const Ruleset& rules = mind.rules;
    const Set<CivicId>& held = mind.view.me().civics;
    if (!mind.is_due(mind.ai.diplomacy.talk_turns)) return {};
    std::optional<Appraisal> appraisal;
    Options options;
    for (const CivicId id : rules.civics.ids()) {
        if (held.contains(id) || !mind.view.knows(rules[id].tech) ||
            !mind.view.check(order::AdoptCivic{id}))
            continue;
        if (!appraisal) appraisal.emplace(mind);
        int gain = civic_worth(mind, *appraisal, id);
        for (const CivicId old : held) {
            if (rules[old].category == rules[id].category)
                gain -= civic_worth(mind, *appraisal, old);
        }
        if (gain <= worth_a_great_act) continue;
        options.push_back({rules[id].key,
                           score_of(gain, half),
                           mind.say("would gain {}", gain),
                           {},
                           {order::AdoptCivic{id}}});
    }
    if (!options.empty()) {
        options.push_back({"keep", score_of(worth_a_great_act, half),
                           mind.say("a change must be worth more than this")});
    }
    return options;
}

Options religion(const Reasoner& mind) {
    constexpr int for_a_holy_city = 20;
    if (!mind.view.me().religion.empty()) return {};
    SmallMap<std::string, int> followers;
    int citizens = 0;
    for (const City& city : mind.view.cities()) {
        citizens += city.size;
        if (!city.religion.empty())
            followers[city.religion] += city.size + (city.holy ? for_a_holy_city : 0);
    }
    Options options;
    for (const auto& [name, weight] : followers) {
        const order::AdoptReligion adopt{name};
        if (2 * weight < citizens || !mind.view.check(adopt)) continue;
        options.push_back(
            {name,
             score_of(weight, citizens),
             mind.say("its followers and holy city weigh {} among {} citizens", weight, citizens),
             {},
             {adopt}});
    }
    return options;
}

}  // namespace hexmarch::empire
