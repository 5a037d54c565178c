#include "core/ai/units.h"

#include <set>

#include "core/ai/goals.h"

namespace hexmarch {
namespace {

/// The most that a goal may score. A goal is skipped if an earlier one has already scored that
/// much.
using Limit = const int& (*)(const GoalWeights&);

struct Goal {
    std::string_view key;
    Option (*weigh)(const Outlook&);
    Limit limit = [](const GoalWeights& weights) -> const int& { return weights.ceiling; };
    bool duty = false;  ///< May score above the ceiling.
};

constexpr int highest_score = 1000;
constexpr Limit top_score = [](const GoalWeights&) -> const int& { return highest_score; };

constexpr Goal capture_goal{
    "capture_civilian", goal::capture_civilian,
    [](const GoalWeights& w) -> const int& { return w.capture_civilian.score; }};
constexpr Goal attack_goal{"attack", goal::attack,
                           [](const GoalWeights& w) -> const int& { return w.attack.safe_kill; }};
constexpr Goal flee_goal{"flee", goal::flee,
                         [](const GoalWeights& w) -> const int& { return w.flee.most; }};
constexpr Goal heal_goal{"heal", goal::heal};

constexpr std::array raider_goals{
    Goal{"be_prisoner", goal::be_prisoner, top_score, true},
    Goal{"guard_camp", goal::guard_camp, top_score, true},
    capture_goal,
    attack_goal,
    Goal{"sack_city", goal::sack_city},
    Goal{"pillage", goal::pillage,
         [](const GoalWeights& w) -> const int& { return w.pillage.most; }},
    flee_goal,
    heal_goal,
    Goal{"wander", goal::wander, [](const GoalWeights& w) -> const int& { return w.wander.score; }},
};

struct RoleGoal {
    Goal goal;
    Set<Role> roles;
};

Option hold(const Outlook& outlook) {
    const bool watchful = outlook.threat(outlook.unit.at) > 0;
    return {
        {},
        1,
        outlook.say("{}", watchful ? "waits for the danger to pass" : "has nothing better to do"),
        outlook.unit.at,
        {watchful ? outlook.stay() : order::Hold{outlook.unit.id, Stance::asleep}}};
}

constexpr Set<Role> fighters{Role::explorer, Role::garrison, Role::escort, Role::guard,
                             Role::attacker};
constexpr Set<Role> everyone = fighters | Set{Role::none, Role::settler, Role::worker, Role::envoy};

constexpr std::array role_goals{
    RoleGoal{{"escort", goal::escort}, {Role::escort}},
    RoleGoal{capture_goal, fighters - Set{Role::escort}},
    RoleGoal{attack_goal, fighters},
    RoleGoal{{"retreat", goal::retreat}, fighters},
    RoleGoal{flee_goal, everyone},
    RoleGoal{heal_goal, fighters},
    RoleGoal{{"settle", goal::settle}, {Role::settler}},
    RoleGoal{{"improve", goal::improve}, {Role::worker}},
    RoleGoal{{"serve", goal::serve}, {Role::envoy}},
    RoleGoal{{"explore", goal::explore,
              [](const GoalWeights& w) -> const int& { return w.civil.explore; }},
             {Role::explorer}},
    RoleGoal{{"garrison", goal::garrison}, {Role::garrison}},
    RoleGoal{{"besiege", goal::besiege}, {Role::attacker}},
    RoleGoal{{"gather", goal::gather}, {Role::attacker}},
    RoleGoal{
        {"defend", goal::defend, [](const GoalWeights& w) -> const int& { return w.civil.defend; }},
        {Role::garrison, Role::guard}},
    RoleGoal{{"clear_camps", goal::clear_camps}, fighters - Set{Role::escort}},
    RoleGoal{
        {"patrol", goal::patrol, [](const GoalWeights& w) -> const int& { return w.civil.patrol; }},
        {Role::guard}},
    RoleGoal{{"hold", hold}, everyone},
};

/// A goal's option, with its score brought within `limit`.
Option bid(const Outlook& outlook, const Goal& goal, const int& limit) {
    const bool prisoner = outlook.unit.owner == barbarians && outlook.type.civilian();
    Option option = prisoner && goal.weigh != goal::be_prisoner
                        ? outlook.rule_out("a prisoner cannot")
                        : goal.weigh(outlook);
    if (option.score > limit) {
        option.why += outlook.say("; the goal's limit is {}", limit);
    } else if (option.score <= 0 && !option.orders.empty()) {
        option.why += outlook.say("; but the goal's weights leave it no score");
    }
    Score cut = outlook.blank_score();
    if (option.score > limit) cut.add(cut.use(limit) - option.score, "The goal's limit");
    if (option.score < 0) cut.add(-option.score, "At least 0");
    cut.add_to(option);
    return option;
}

}  // namespace

bool needs_decision(const Reasoner& reasoner, const Unit& unit) {
    constexpr int alarm_radius = 3;
    constexpr int nap_turns = 3;
    if (unit.decided) return false;
    if (reasoner.view.moves_left(unit) == 0) return unit.destination && has_come_back(unit);
    if (unit.owner == barbarians) return true;
    const bool posted = unit.role == Role::garrison && unit.at == unit.target;
    const bool napping =
        unit.stance == Stance::asleep && !reasoner.is_due(nap_turns, unit.id.index());
    const bool settled = unit.job || napping || (posted && unit.stance == Stance::fortified);
    return !settled || !reasoner.enemies_near(unit.at, alarm_radius).empty();
}

std::vector<Option> weigh_goals(const Reasoner& reasoner, const Unit& unit) {
    if (reasoner.view.moves_left(unit) == 0) {
        return {{"hold",
                 1,
                 reasoner.say("its journey has led it back here, and it calls it off"),
                 unit.at,
                 {order::Hold{unit.id, Stance::ready}}}};
    }
    const Outlook outlook(reasoner, unit);
    std::vector<Option> options;
    options.reserve(raider_goals.size() + 1);
    int best = -1;
    // Ties go to the earlier goal, so skipping a goal that can at best tie changes no choice. It is
    // weighed anyway if explanations were asked for.
    const auto enter = [&](const Goal& goal) {
        const int& limit = std::min(goal.limit(outlook.weights),
                                    goal.duty ? highest_score : outlook.weights.ceiling);
        if (limit <= best && !reasoner.explains()) return;
        Option option = bid(outlook, goal, limit);
        if (option.score <= best && !reasoner.explains()) return;
        best = std::max(best, option.score);
        option.goal = goal.key;
        options.push_back(std::move(option));
    };
    if (unit.owner == barbarians) {
        std::ranges::for_each(raider_goals, enter);
        return options;
    }
    for (const auto& [goal, roles] : role_goals) {
        if (roles.contains(unit.role)) enter(goal);
    }
    return options;
}

std::vector<std::string_view> unit_goals() {
    std::set<std::string_view> keys;
    for (const Goal& goal : raider_goals) keys.insert(goal.key);
    for (const RoleGoal& entry : role_goals) keys.insert(entry.goal.key);
    return {keys.begin(), keys.end()};
}

}  // namespace hexmarch
