#include "core/ai/units.h"

#include <set>

#include "core/ai/goals.h"

namespace hexmarch {
namespace {

struct RaiderGoal {
    std::string_view key;
    Option (*weigh)(const Outlook&);
    bool duty = false;  ///< May score above the ceiling.
};

constexpr std::array raider_goals{
    RaiderGoal{"be_prisoner", goal::be_prisoner, true},
    RaiderGoal{"guard_camp", goal::guard_camp, true},
    RaiderGoal{"capture_civilian", goal::capture_civilian},
    RaiderGoal{"attack", goal::attack},
    RaiderGoal{"sack_city", goal::sack_city},
    RaiderGoal{"pillage", goal::pillage},
    RaiderGoal{"flee", goal::flee},
    RaiderGoal{"heal", goal::heal},
    RaiderGoal{"wander", goal::wander},
};

struct RoleGoal {
    std::string_view key;
    Option (*weigh)(const Outlook&);
    Set<Role> roles;
};

Option hold(const Outlook& out) {
    const bool watchful = out.threat(out.unit.at) > 0;
    return {{},
            1,
            out.say("{}", watchful ? "waits for the danger to pass" : "has nothing better to do"),
            out.unit.at,
            {watchful ? out.stay() : order::Hold{out.unit.id, Stance::asleep}}};
}

constexpr Set<Role> fighters{Role::explorer, Role::garrison, Role::escort, Role::guard,
                             Role::attacker};
constexpr Set<Role> everyone = fighters | Set{Role::none, Role::settler, Role::worker, Role::envoy};

constexpr std::array role_goals{
    RoleGoal{"escort", goal::escort, {Role::escort}},
    RoleGoal{"capture_civilian", goal::capture_civilian, fighters - Set{Role::escort}},
    RoleGoal{"attack", goal::attack, fighters},
    RoleGoal{"retreat", goal::retreat, fighters},
    RoleGoal{"flee", goal::flee, everyone},
    RoleGoal{"heal", goal::heal, fighters},
    RoleGoal{"settle", goal::settle, {Role::settler}},
    RoleGoal{"improve", goal::improve, {Role::worker}},
    RoleGoal{"serve", goal::serve, {Role::envoy}},
    RoleGoal{"explore", goal::explore, {Role::explorer}},
    RoleGoal{"garrison", goal::garrison, {Role::garrison}},
    RoleGoal{"besiege", goal::besiege, {Role::attacker}},
    RoleGoal{"gather", goal::gather, {Role::attacker}},
    RoleGoal{"defend", goal::defend, {Role::garrison, Role::guard}},
    RoleGoal{"clear_camps", goal::clear_camps, fighters - Set{Role::escort}},
    RoleGoal{"patrol", goal::patrol, {Role::guard}},
    RoleGoal{"hold", hold, everyone},
};

}  // namespace

bool needs_decision(const Reasoner& mind, const Unit& unit) {
    constexpr int alarm_radius = 3;
    constexpr int nap_turns = 3;
    if (unit.decided || mind.view.moves_left(unit) == 0) return false;
    if (unit.owner == barbarians) return true;
    const bool posted = unit.role == Role::garrison && unit.at == unit.target;
    const bool napping = unit.stance == Stance::asleep && !mind.is_due(nap_turns, unit.id.index());
    const bool settled = unit.job || napping || (posted && unit.stance == Stance::fortified);
    return !settled || !mind.enemies_near(unit.at, alarm_radius).empty();
}

std::vector<Option> weigh_goals(const Reasoner& mind, const Unit& unit) {
    Outlook out(mind, unit);
    std::vector<Option> options;
    options.reserve(raider_goals.size() + 1);
    const auto enter = [&](std::string_view key, Option option, int most) {
        option.score = std::clamp(option.score, 0, most);
        out.note_bid(option.score);
        if (option.score == 0 && !mind.explains() && !options.empty()) return;
        option.goal = key;
        options.push_back(std::move(option));
    };
    if (unit.owner != barbarians) {
        for (const RoleGoal& goal : role_goals) {
            if (goal.roles.contains(unit.role))
                enter(goal.key, goal.weigh(out), out.weights.ceiling);
        }
        return options;
    }
    for (const RaiderGoal& goal : raider_goals) {
        const bool barred = out.type.civilian() && goal.weigh != goal::be_prisoner;
        enter(goal.key, barred ? out.rule_out("a prisoner cannot") : goal.weigh(out),
              goal.duty ? 1000 : out.weights.ceiling);
    }
    return options;
}

std::vector<std::string_view> unit_goals() {
    std::set<std::string_view> keys;
    for (const RaiderGoal& goal : raider_goals) keys.insert(goal.key);
    for (const RoleGoal& goal : role_goals) keys.insert(goal.key);
    return {keys.begin(), keys.end()};
}

}  // namespace hexmarch
