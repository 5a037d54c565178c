#include "core/ai/units.h"

#include <set>

#include "core/ai/goals.h"
#include "core/ai/tactics/tactics.h"

namespace hexmarch {
namespace {

/// The most that a goal may score. A goal is skipped if an earlier one has already scored that
/// much.
using Limit = const int& (*)(const GoalWeights&);

struct Goal {
    std::string_view key;
    Option (*weigh)(const Outlook&);
    Limit limit = [](const GoalWeights& weights) -> const int& { return weights.ceiling; };
    bool duty = false;    ///< May score above the ceiling.
    bool reflex = false;  ///< Answers an enemy that is near, which a tactical search does better.
};

constexpr int highest_score = 1000;
constexpr Limit top_score = [](const GoalWeights&) -> const int& { return highest_score; };

constexpr Goal capture_goal{
    "capture_civilian", goal::capture_civilian,
    [](const GoalWeights& w) -> const int& { return w.capture_civilian.score; }, false, true};
constexpr Goal attack_goal{"attack", goal::attack,
                           [](const GoalWeights& w) -> const int& { return w.attack.safe_kill; },
                           false, true};
constexpr Goal flee_goal{"flee", goal::flee,
                         [](const GoalWeights& w) -> const int& { return w.flee.most; }, false,
                         true};
constexpr Goal retreat_goal{.key = "retreat", .weigh = goal::retreat, .reflex = true};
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
    if (outlook.mission)
        return {
            {}, 1, outlook.say("waits for its way to clear"), outlook.unit.at, {outlook.stay()}};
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
    RoleGoal{retreat_goal, fighters},
    RoleGoal{flee_goal, everyone},
    RoleGoal{heal_goal, fighters},
    RoleGoal{{"settle", goal::settle}, {Role::settler}},
    RoleGoal{{"improve", goal::improve}, {Role::worker}},
    RoleGoal{{"serve", goal::serve}, {Role::envoy}},
    RoleGoal{{"search_ruins", goal::search_ruins,
              [](const GoalWeights& w) -> const int& { return w.civil.ruins; }},
             {Role::explorer, Role::guard}},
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

struct MissionGoal {
    Goal goal;
    Set<OperationKind> kinds;
};

constexpr Set<OperationKind> campaigns{OperationKind::take_city, OperationKind::landing};
constexpr Set<OperationKind> fighting_kinds =
    campaigns | Set{OperationKind::defend, OperationKind::raid, OperationKind::clear_camp,
                    OperationKind::blockade};
constexpr Set<OperationKind> standing_orders{OperationKind::hold, OperationKind::go};

/// For a unit in an operation, in place of the goals of its role or those of a raider.
constexpr std::array mission_goals{
    MissionGoal{capture_goal, fighting_kinds},
    MissionGoal{attack_goal, fighting_kinds},
    MissionGoal{retreat_goal, fighting_kinds},
    MissionGoal{heal_goal, fighting_kinds},
    MissionGoal{{"besiege", goal::besiege}, campaigns},
    MissionGoal{{"gather", goal::gather}, campaigns},
    MissionGoal{{"defend", goal::hold_the_line}, {OperationKind::defend}},
    MissionGoal{{"clear_camps", goal::storm_camp}, {OperationKind::clear_camp}},
    MissionGoal{{"raid", goal::raid}, {OperationKind::raid}},
    MissionGoal{{"blockade", goal::blockade}, {OperationKind::blockade}},
    MissionGoal{{"obey", goal::obey}, standing_orders},
    MissionGoal{{"hold", hold}, fighting_kinds | standing_orders},
};

/// Whether the option would only have the unit pace, and it is not yet time to try that way again.
bool is_futile(const Outlook& outlook, const Option& option) {
    const auto* move =
        option.orders.empty() ? nullptr : std::get_if<order::Move>(&option.orders.back());
    return move && is_pacing(outlook.unit, move->to) &&
           !outlook.is_due(outlook.weights.rethink_turns, outlook.unit.id.index());
}

/// A goal's option, with its score brought within `limit`.
Option bid(const Outlook& outlook, const Goal& goal, const int& limit) {
    const bool prisoner = !outlook.view.kind().realm && outlook.type.civilian() && !outlook.mission;
    Option option = prisoner && goal.weigh != goal::be_prisoner
                        ? outlook.rule_out("a prisoner cannot")
                        : goal.weigh(outlook);
    if (!goal.reflex && !outlook.is_fearless() && is_futile(outlook, option)) {
        option.orders.back() = outlook.stay();
        option.why += outlook.say("; but it has been there and back, and waits for a change");
    }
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

std::vector<Option> weigh_each_goal(const Outlook& outlook) {
    std::vector<Option> options;
    options.reserve(outlook.explains() ? raider_goals.size() + 1 : 3);
    int best = -1;
    // Ties go to the earlier goal, so skipping a goal that can at best tie changes no choice. It is
    // weighed anyway if explanations were asked for.
    const auto enter = [&](const Goal& goal) {
        const int& limit = std::min(goal.limit(outlook.weights),
                                    goal.duty ? highest_score : outlook.weights.ceiling);
        if ((limit <= best && !outlook.explains()) || (goal.reflex && outlook.is_fearless()))
            return;
        Option option = bid(outlook, goal, limit);
        if (option.score <= best && !outlook.explains()) return;
        best = std::max(best, option.score);
        option.goal = goal.key;
        options.push_back(std::move(option));
    };
    if (outlook.mission) {
        for (const auto& [goal, kinds] : mission_goals) {
            if (kinds.contains(outlook.mission->kind)) enter(goal);
        }
    } else if (!outlook.view.kind().realm) {
        std::ranges::for_each(raider_goals, enter);
    } else {
        for (const auto& [goal, roles] : role_goals) {
            if (roles.contains(outlook.unit.role)) enter(goal);
        }
    }
    return options;
}

/// Whether a soldier has dug in to wait for the rest of its army, and nothing has changed since.
bool is_encamped(const Reasoner& reasoner, const Unit& unit, const Operation& mission) {
    const bool waiting = campaigns.contains(mission.kind) &&
                         mission.stage != OperationStage::engage &&
                         mission.advanced_on != reasoner.view.turn();
    return waiting && unit.stance == Stance::fortified && unit.hp == unit_health &&
           !reasoner.known.city(unit.at) &&
           !reasoner.is_due(reasoner.ai.goals.civil.nap_turns, unit.id.index()) &&
           reasoner.enemies_near(unit.at, reasoner.ai.tactics.contact).empty();
}

}  // namespace

bool needs_decision(const Reasoner& reasoner, const Unit& unit) {
    const CivilGoals& weights = reasoner.ai.goals.civil;
    if (unit.decided) return false;
    if (reasoner.view.moves_left(unit) == 0) return unit.destination && has_come_back(unit);
    if (const Operation* mission = reasoner.mission_of(unit))
        return !is_encamped(reasoner, unit, *mission);
    if (!reasoner.view.kind().realm) return true;

    const bool dug_in = unit.stance == Stance::fortified;
    const bool posted = dug_in && unit.role == Role::garrison && unit.at == unit.target;
    const bool in_reserve = dug_in && unit.role == Role::guard && unit.hp == unit_health &&
                            !reasoner.known.city(unit.at);
    const bool napping = (unit.stance == Stance::asleep || in_reserve) &&
                         !reasoner.is_due(weights.nap_turns, unit.id.index());
    if (!unit.job && !napping && !posted) return true;
    return !reasoner.enemies_near(unit.at, weights.doorstep + (in_reserve ? weights.beat : 0))
                .empty();
}

std::vector<Option> weigh_goals(const Reasoner& reasoner, const Unit& unit) {
    if (reasoner.view.moves_left(unit) == 0) {
        return {{"hold",
                 1,
                 reasoner.say("its journey has led it back here, and it calls it off"),
                 unit.at,
                 {order::Hold{unit.id, Stance::ready}}}};
    }
    return weigh_each_goal(Outlook(reasoner, unit));
}

Tile stop_without_enemies(const Reasoner& reasoner, const Unit& unit,
                          const std::vector<Stop>& stops) {
    const std::vector<Option> options =
        weigh_each_goal(Outlook(Reasoner(reasoner.view, Explain::no), unit, stops));
    for (const Order& order : std::ranges::max_element(options, {}, &Option::score)->orders) {
        const auto* move = std::get_if<order::Move>(&order);
        if (move && std::ranges::count(stops, move->to, &Stop::at) > 0) return move->to;
    }
    return unit.at;
}

std::vector<std::string_view> unit_goals() {
    std::set<std::string_view> keys(tactics::manoeuvre_goals.begin(),
                                    tactics::manoeuvre_goals.end());
    for (const Goal& goal : raider_goals) keys.insert(goal.key);
    for (const RoleGoal& entry : role_goals) keys.insert(entry.goal.key);
    for (const MissionGoal& entry : mission_goals) keys.insert(entry.goal.key);
    return {keys.begin(), keys.end()};
}

}  // namespace hexmarch
