#include "core/ai/operations/force.h"

#include "core/ai/aims.h"
#include "core/ai/conquest.h"
#include "core/ai/empire.h"
#include "core/ai/influence.h"

namespace hexmarch::operations {
namespace {

/// A garrison may march if its city is in no danger. That of the capital leaves only as an escort.
bool is_quiet_post(const Reasoner& reasoner, const Unit& garrison, bool even_the_capital) {
    const City* city = garrison.target ? reasoner.known.city(garrison.target) : nullptr;
    return !city || ((even_the_capital || city->id != reasoner.view.holdings().capital) &&
                     !find_running(reasoner, OperationKind::defend, city->at) &&
                     reasoner.enemies_near(city->at, reasoner.ai.goals.civil.doorstep).empty());
}

bool can_serve(const Reasoner& reasoner, const Unit& unit, const Operation& operation) {
    const UnitType& type = reasoner.type_of(unit);
    if (reasoner.operation_of(unit.id) || unit.role == Role::escort) return false;
    if (operation.kind == OperationKind::blockade) return type.sails && !type.civilian();
    if (!is_line_soldier(type)) return false;
    if (!reasoner.view.kind().realm) return !reasoner.known.has_camp(unit.at);
    if (unit.role == Role::explorer) return is_ordered(operation);
    const bool sortie =
        operation.kind == OperationKind::clear_camp || operation.kind == OperationKind::raid;
    if (sortie && !is_ordered(operation) && unit.hp <= 2 * reasoner.ai.goals.civil.retreat_health)
        return false;
    if (unit.role != Role::garrison) {
        // The only soldier in a city is its garrison, also before it has been given that post.
        return unit.role != Role::none || !reasoner.known.city(unit.at);
    }
    const bool pressing = is_ordered(operation) || operation.kind == OperationKind::defend ||
                          operation.kind == OperationKind::escort || is_campaign(operation);
    return pressing && is_quiet_post(reasoner, unit, operation.kind == OperationKind::escort);
}

}  // namespace

Soldiers soldiers_of(const Reasoner& reasoner, const Operation& operation) {
    Soldiers soldiers;
    for (const UnitId id : operation.force) {
        const Unit* unit = reasoner.view.find_own(id);
        if (unit && !reasoner.type_of(*unit).civilian()) soldiers.push_back(unit);
    }
    return soldiers;
}

int shortfall_of(const Reasoner& reasoner, const Operation& operation) {
    return std::max(0,
                    operation.wanted - power_of(reasoner.rules, soldiers_of(reasoner, operation)));
}

Soldiers recruits_for(const Reasoner& reasoner, const Operation& operation) {
    Soldiers recruits;
    for (const Unit& unit : reasoner.view.units()) {
        if (can_serve(reasoner, unit, operation)) recruits.push_back(&unit);
    }
    std::ranges::stable_sort(recruits, {}, [&](const Unit* unit) {
        return reasoner.distance(unit->at, operation.goal) +
               (unit->role == Role::garrison ? reasoner.ai.operations.spread : 0);
    });
    return recruits;
}

const Operation* find_running(const Reasoner& reasoner, OperationKind kind, Tile goal) {
    for (const Operation& operation : reasoner.operations()) {
        if (operation.kind == kind && operation.goal == goal) return &operation;
    }
    return nullptr;
}

const Operation* campaign_against(const Reasoner& reasoner, PlayerId rival) {
    for (const Operation& operation : reasoner.operations()) {
        if (is_campaign(operation) && operation.against &&
            reasoner.view.team_of(operation.against) == reasoner.view.team_of(rival))
            return &operation;
    }
    return nullptr;
}

bool is_home_in_danger(const Reasoner& reasoner) {
    return std::ranges::any_of(reasoner.operations(), [&](const Operation& defence) {
        if (defence.kind != OperationKind::defend || is_ordered(defence)) return false;
        const City* city = reasoner.known.city(defence.goal);
        // A warlord turns back only for a city that is about to fall.
        if (city && 2 * city->hp >= city_health && is_warlord(reasoner)) return false;
        const bool grave = city && (city->hp < city_health || city->capital_of == city->owner);
        return grave && 2 * shortfall_of(reasoner, defence) > defence.wanted;
    });
}

bool is_home_short_of_soldiers(const Reasoner& reasoner) {
    if (is_warlord(reasoner)) return is_home_in_danger(reasoner);
    return std::ranges::any_of(reasoner.operations(), [&](const Operation& defence) {
        return defence.kind == OperationKind::defend && !is_ordered(defence) &&
               (reasoner.view.is_enemy(defence.against) || reasoner.view.living_teams() == 2) &&
               2 * shortfall_of(reasoner, defence) > defence.wanted;
    });
}

bool is_gathered(const Reasoner& reasoner, const Operation& operation) {
    const OperationWeights& weights = reasoner.ai.operations;
    if (!operation.rally) return false;
    const int rally_left = reasoner.distance(operation.rally, operation.goal);
    // The last gathering, before the attack, must be closer and fuller than those on the way.
    const bool last = rally_left <= reasoner.ai.war.muster;
    const int stretch = static_cast<int>(operation.force.size()) / weights.file;
    const int spread = weights.spread + stretch;
    std::int64_t whole = 0;
    std::int64_t here = 0;
    bool stormer = static_cast<bool>(operation.directive);
    for (const Unit* unit : soldiers_of(reasoner, operation)) {
        if (reasoner.type_of(*unit).sails) continue;
        const int left = reasoner.distance(unit->at, operation.goal);
        const int apart = reasoner.distance(unit->at, operation.rally);
        const bool near = last ? left <= reasoner.ai.war.muster + 1 + stretch / 2
                               : apart <= spread || (left < rally_left && apart <= 2 * spread);
        whole += power_of(reasoner.rules, *unit);
        stormer |= near && reasoner.type_of(*unit).ranged == 0;
        here += near ? power_of(reasoner.rules, *unit) : 0;
    }
    const bool impatient = reasoner.view.turn() >= operation.advanced_on + weights.wait_turns;
    const int percent = impatient ? weights.gathered_percent * 2 / 3
                        : last    ? (100 + weights.gathered_percent) / 2
                                  : weights.gathered_percent;
    return (stormer || !last) &&
           100 * here >=
               percent *
                   (operation.wanted > 0 ? std::min<std::int64_t>(whole, operation.wanted) : whole);
}

bool waits_at_border(const Reasoner& reasoner, const Operation& operation) {
    const Soldiers soldiers = soldiers_of(reasoner, operation);
    if (operation.route.empty() || soldiers.empty() ||
        !reasoner.known.has_explored(operation.route.front()))
        return false;
    return !reasoner.view.may_enter(soldiers.front()->type,
                                    reasoner.known.ground(operation.route.front()).owner);
}

int power_to_take(const Reasoner& reasoner, Tile city) {
    const int one = soldier_power(reasoner, reasoner.view.player());
    const int blow = reasoner.view.likely_damage(one, likely_strength(reasoner, city));
    const std::int64_t soldiers = 1 + (damage_needed(reasoner, city) + blow - 1) / blow;
    const PlayerId owner = reasoner.known.city_owner(city);
    const int defenders = owner ? power_near(reasoner, owner, city) : 0;
    // Half of those who storm the walls can fight the defenders first.
    const std::int64_t to_storm = soldiers * one;
    return bounded(std::max(
        to_storm, to_storm / 2 + weighted(defenders, reasoner.ai.operations.attack_percent)));
}

int stormers_needed(const Reasoner& reasoner, const Operation& campaign) {
    const int soldiers = campaign.wanted / soldier_power(reasoner, reasoner.view.player());
    return std::min(std::max(1, soldiers / 3), reasoner.ai.operations.stormers);
}

Operation new_operation(const Reasoner& reasoner, OperationKind kind, Tile goal) {
    OperationId id(1);
    const std::vector<Operation>& all = reasoner.view.memory().operations;
    while (std::ranges::count(all, id, &Operation::id) > 0) ++id.value;
    const int turn = reasoner.view.turn();
    return {.id = id,
            .kind = kind,
            .goal = goal,
            .begun = turn,
            .stage_since = turn,
            .advanced_on = turn};
}

Option planned(std::string_view goal, const Score& score, std::string why, Operation operation) {
    Option option = scored(std::string(goal), score, std::move(why), operation.goal, {});
    option.update.emplace().operations.push_back(std::move(operation));
    return option;
}

Option ending(const Reasoner& reasoner, Operation operation, Setback setback, std::string why) {
    operation.stage = OperationStage::ended;
    operation.stage_since = reasoner.view.turn();
    operation.setback = setback;
    operation.force.clear();
    operation.route.clear();
    operation.rally = {};
    Option option = planned(setback == Setback::achieved ? "conclude" : "give_up", {},
                            std::move(why), std::move(operation));
    option.score = empire::indifference;
    return option;
}

}  // namespace hexmarch::operations
