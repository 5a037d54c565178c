#include "core/sim/society/society.h"

#include "core/sim/economy/gifts.h"
#include "core/sim/economy/resources.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/effects.h"
#include "core/sim/society/court.h"

namespace hexmarch {
namespace {

Set<PolicyId> needs_of(const Policy& policy) {
    return policy.tree ? policy.needs | Set{policy.tree} : policy.needs;
}

/// The finisher of a tree, if it is all that the player lacks there.
PolicyId due_finisher(const Game& game, PlayerId player, PolicyId tree) {
    PolicyId finisher;
    for (const PolicyId id : game.rules().policies.ids()) {
        const Policy& policy = game.rules()[id];
        if (policy.tree != tree || game[player].policies.contains(id)) continue;
        if (!policy.finisher || game[player].banned.policies.contains(id)) return {};
        finisher = id;
    }
    return finisher;
}

}  // namespace

void adopt_policy(Game& game, PlayerId player, PolicyId policy) {
    game.change(player, [&](Player& realm) { realm.policies.insert(policy); });
    game.report({.kind = EventKind::policy_adopted, .player = player, .policy = policy});
    give_gifts(game, player, game.rules()[policy].effects);
}

int policy_cost(const Game& game, PlayerId player, Breakdown* why) {
    constexpr int step = 5;
    const Ruleset& rules = game.rules();
    const int bought = game[player].policies_bought;
    const auto governed = std::ranges::count_if(game.holdings(player).cities,
                                                [&](CityId id) { return !game[id].puppet; });
    const int others = std::max(0, static_cast<int>(governed) - 1);
    const std::int64_t base = rules.costs.policies[bought];
    Tally tally(why, "Culture for the next policy");
    tally.add(base, "Policy {}", bought + 1);
    tally.add_part([&](Breakdown* row) {
        Tally sprawl(row, "Cities beyond the first");
        const int percent = rules.society.policy_city_percent;
        sprawl.add(base * percent * others / 100, "{} at {}% each", others, percent);
        if (others > 0) add_effects(sprawl, game, Stat::policy_cost_per_city, {player});
        return sprawl.finish();
    });
    add_effects(tally, game, Stat::policy_cost, {player});
    tally.add(-(tally.so_far() % step), "Rounding");
    tally.at_least(step, "Minimum");
    return tally.finish();
}

bool is_policy_open(const Game& game, PlayerId player, PolicyId id) {
    const Policy& policy = game.rules()[id];
    const Set<PolicyId>& held = game[player].policies;
    return !policy.finisher && !held.contains(id) && held.contains_all(needs_of(policy)) &&
           !game[player].banned.policies.contains(id) && check_available(game, id, {player});
}

int finished_trees(const Game& game, PlayerId player) {
    return static_cast<int>(std::ranges::count_if(
        game[player].policies, [&](PolicyId id) { return game.rules()[id].finisher; }));
}

Allowed<Plan> check(const Game& game, PlayerId id, const order::AdoptPolicy& order) {
    const Player& player = game[id];
    const Policy& policy = game.rules()[order.policy];
    if (player.policies.contains(order.policy)) {
        return refuse(RefusalCode::policy_adopted, {.what = order.policy});
    }
    if (player.banned.policies.contains(order.policy)) {
        return refuse(RefusalCode::banned, {.what = order.policy});
    }
    if (policy.finisher) return refuse(RefusalCode::policy_comes_free, {.what = order.policy});
    if (const auto lacking = needs_of(policy) - player.policies; !lacking.empty()) {
        return refuse(RefusalCode::comes_after, {.what = order.policy, .first = *lacking.begin()});
    }
    if (auto open = check_available(game, order.policy, {id}); !open) return failure(open);
    if (player.free_policies > 0) return {};
    const int cost = policy_cost(game, id);
    if (player.culture < cost)
        return refuse(RefusalCode::lacks_culture, {.amount = cost, .limit = player.culture});
    return Plan{.cost = cost};
}

void carry_out(Game& game, PlayerId id, const order::AdoptPolicy& order, const Plan& plan) {
    game.change(id, [&](Player& player) {
        if (player.free_policies > 0) {
            --player.free_policies;
        } else {
            player.culture -= plan.cost;
            player.policies_bought =
                std::min<int>(player.policies_bought + 1, field_info<&Player::policies_bought>.max);
        }
    });
    adopt_policy(game, id, order.policy);
    const PolicyId tree = game.rules()[order.policy].tree;
    if (const PolicyId finisher = due_finisher(game, id, tree ? tree : order.policy)) {
        adopt_policy(game, id, finisher);
    }
}

Allowed<Plan> check(const Game& game, PlayerId id, const order::AdoptCivic& order) {
    const Player& player = game[id];
    const TechId tech = game.rules()[order.civic].tech;
    if (player.civics.contains(order.civic) != order.drop) {
        return refuse(order.drop ? RefusalCode::civic_not_in_force : RefusalCode::civic_in_force,
                      {.what = order.civic});
    }
    if (!order.drop && !knows(player, tech))
        return refuse(RefusalCode::needs_tech, {.what = order.civic});
    if (game.turn() < player.civics_fixed_until) {
        return refuse(RefusalCode::civics_fixed, {.limit = player.civics_fixed_until});
    }
    if (auto able = can_make_great_act(game, id); !able) return failure(able);
    return {};
}

void carry_out(Game& game, PlayerId id, const order::AdoptCivic& order, const Plan&) {
    const Ruleset& rules = game.rules();
    game.change(id, [&](Player& player) {
        for (const CivicId held : Set(player.civics)) {
            if (rules[held].category == rules[order.civic].category) player.civics.erase(held);
        }
        player.civics.set(order.civic, !order.drop);
        player.civics_fixed_until = game.turn() + rules.society.civic_turns;
    });
    note_great_act(game, id);
    game.report({.kind = EventKind::policy_adopted,
                 .detail = order.drop ? EventDetail::civic_given_up : EventDetail::civic_taken_up,
                 .player = id,
                 .civic = order.civic});
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::AdoptReligion& order) {
    if (order.religion == game[player].religion) return refuse(RefusalCode::no_change);
    const auto follows = [&](CityId id) { return game[id].religion == order.religion; };
    if (!order.religion.empty() && std::ranges::none_of(game.holdings(player).cities, follows)) {
        return refuse(RefusalCode::religion_not_followed,
                      {.player = player, .name = order.religion});
    }
    if (auto able = can_make_great_act(game, player); !able) return failure(able);
    return {};
}

void carry_out(Game& game, PlayerId player, const order::AdoptReligion& order, const Plan&) {
    game.set(player, &Player::religion, order.religion);
    note_great_act(game, player);
    game.report({.kind = EventKind::religion,
                 .detail = EventDetail::state_religion,
                 .player = player,
                 .quote = order.religion});
}

}  // namespace hexmarch
