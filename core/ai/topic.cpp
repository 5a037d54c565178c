#include "core/ai/topic.h"

#include "core/ai/operations/operations.h"
#include "core/model/game_state.h"

namespace hexmarch {

std::vector<std::string> topic_goals(EmpireTopic topic, const Ruleset& rules) {
    std::vector<std::string> goals;
    const auto add_keys = [&](const auto& roster) {
        for (const auto& entry : roster) goals.push_back(entry.key);
    };
    const auto add_names = [&](std::span<const std::string_view> names) {
        goals.insert(goals.end(), names.begin(), names.end());
    };
    switch (topic) {
        case EmpireTopic::proposal: return {"accept", "decline"};
        case EmpireTopic::great_person:
            for (const UnitType& type : rules.units) {
                if (type.great) goals.push_back(type.key);
            }
            break;
        case EmpireTopic::policy: add_keys(rules.policies); break;
        case EmpireTopic::civic:
            add_keys(rules.civics);
            goals.emplace_back("keep");
            break;
        case EmpireTopic::state_religion: break;
        case EmpireTopic::operation: add_names(operations::operation_goals); break;
        case EmpireTopic::war: return {"declare_war", "call_off"};
        case EmpireTopic::offer:
            goals = {"embassy",     "peace",          "demand_submission", "sell_luxury",
                     "trade_techs", "demand_tribute", "close_borders",     "break_free",
                     "demand_city", "buy_luxury",     "protect",           "capitulate"};
            add_names(enum_names<Treaty>);
            break;
        case EmpireTopic::promotion: add_keys(rules.promotions); break;
        case EmpireTopic::role: return {"settler", "worker", "envoy", "guard", "explorer"};
        case EmpireTopic::post: return {"garrison", "explorer"};
        case EmpireTopic::focus: return {"citizens", "annex"};
        case EmpireTopic::thrift: return {"disband", "sell_building"};
        case EmpireTopic::spending: return {"buy", "buy_tile", "upgrade", "give_gold"};
        case EmpireTopic::free_tech:
        case EmpireTopic::research: add_keys(rules.techs); break;
        case EmpireTopic::production:
            add_keys(rules.buildings);
            add_keys(rules.units);
            break;
    }
    return goals;
}

}  // namespace hexmarch
