#include "core/ai/influence.h"
#include "core/ai/operations/chart.h"
#include "core/ai/operations/force.h"
#include "core/ai/operations/operations.h"
#include "core/base/text.h"

namespace hexmarch::operations {
namespace {

bool is_under_way(const Reasoner& reasoner, OperationKind kind) {
    return std::ranges::any_of(reasoner.operations(),
                               [&](const Operation& operation) { return operation.kind == kind; });
}

/// A goal's weight, less the way there.
Score nearness(const Reasoner& reasoner, const int& weight, int steps) {
    Score score = reasoner.score_from(weight);
    score.add(-score.use(reasoner.ai.goals.civil.per_step) * steps, "Distance {}", steps);
    score.at_least(1);
    score.at_most(1000);
    return score;
}

/// An operation against each enemy city that passes the test, for the first `soldiers` recruits.
template <class Test>
Options against_cities(const Reasoner& reasoner, OperationKind kind, const int& weight,
                       int soldiers, Test suits) {
    Options options;
    if (!reasoner.is_due(reasoner.ai.war.council_turns) || is_under_way(reasoner, kind) ||
        soldiers == 0 || !reasoner.is_at_war())
        return options;
    for (const KnownCity& city : reasoner.view.known_cities()) {
        if (!reasoner.view.is_enemy(city.owner) || was_given_up(reasoner, city.at, kind)) continue;
        Operation operation = new_operation(reasoner, kind, city.at);
        Soldiers band = recruits_for(reasoner, operation);
        if (band.empty()) break;
        band.resize(std::min(band.size(), static_cast<std::size_t>(soldiers)));
        const int steps = reasoner.distance(band.front()->at, city.at);
        if (steps > 2 * reasoner.ai.war.radius || !suits(city, band)) continue;

        operation.against = city.owner;
        operation.radius = reasoner.ai.operations.reach;
        operation.wanted = power_of(reasoner.rules, band);
        Score score = nearness(reasoner, weight, steps);
        if (const Operation* campaign = campaign_against(reasoner, city.owner);
            campaign && campaign->goal == city.at)
            score.set((score.total() + 1000) / 2, "The army marches on it");
        options.push_back(
            planned(key_of(kind), score,
                    reasoner.say("{} of {} is {} from {} that can be spared", city.at, city.owner,
                                 counted(steps, "tile"), counted(std::ssize(band), "unit")),
                    std::move(operation)));
    }
    return options;
}

}  // namespace

bool was_given_up(const Reasoner& reasoner, Tile goal, OperationKind kind) {
    return std::ranges::any_of(reasoner.view.memory().operations, [&](const Operation& old) {
        const bool alike =
            old.kind == kind || (is_campaign(old) && kind == OperationKind::take_city);
        return alike && old.goal == goal && !old.is_running() &&
               (old.setback != Setback::achieved || kind == OperationKind::raid) &&
               old.setback != Setback::home_in_danger &&
               reasoner.view.turn() < old.stage_since + reasoner.ai.operations.rest_turns;
    });
}

Options survey(const Reasoner& reasoner) {
    const AgentMemory& memory = reasoner.view.memory();
    const OperationWeights& weights = reasoner.ai.operations;
    if (reasoner.view.holdings().cities.empty() ||
        (!memory.chart.regions.empty() && !reasoner.is_due(weights.survey_turns)))
        return {};

    MemoryUpdate update{.chart = draw_chart(reasoner)};
    for (const Operation& old : memory.operations) {
        if (!old.is_running() && !old.directive &&
            reasoner.view.turn() >= old.stage_since + weights.rest_turns)
            update.forgotten.push_back(old.id);
    }
    Option option{
        "survey", empire::indifference,
        reasoner.say("charts {} and {}", counted(std::ssize(update.chart->regions), "region"),
                     counted(std::ssize(update.chart->chokepoints), "chokepoint"))};
    option.update = Boxed(std::move(update));
    return {std::move(option)};
}

Options plan_defence(const Reasoner& reasoner) {
    Options options;
    if (reasoner.view.memory().sightings.empty()) return options;
    const OperationWeights& weights = reasoner.ai.operations;
    const int alarm =
        weighted(soldier_power(reasoner, reasoner.view.player()), weights.alarm_percent);
    for (const City& city : reasoner.view.cities()) {
        const Menace menace = menace_at(reasoner, city.at);
        if (menace.power < alarm || !menace.nearest) continue;
        // One army calls for one defence, of the city that it is nearest to.
        const int steps = reasoner.distance(menace.nearest, city.at);
        const bool covered =
            std::ranges::any_of(reasoner.operations(), [&](const Operation& other) {
                return other.kind == OperationKind::defend && !other.directive &&
                       reasoner.distance(other.goal, menace.nearest) <= steps;
            });
        if (covered) continue;

        Operation defence = new_operation(reasoner, OperationKind::defend, city.at);
        defence.against = menace.chief;
        defence.radius = weights.reach;
        options.push_back(planned(
            "defend", nearness(reasoner, reasoner.ai.goals.civil.defend, steps),
            reasoner.say("{} of {} lately stood near {}, with a power of {}{}",
                         counted(menace.soldiers, "soldier"), menace.chief, city, menace.power,
                         reasoner.view.is_enemy(menace.chief) ? "" : ", though there is peace"),
            std::move(defence)));
    }
    return options;
}

Options plan_escort(const Reasoner& reasoner) {
    if (reasoner.personality.army == 0) return {};
    for (const Unit& unit : reasoner.view.units()) {
        if (unit.role != Role::settler || !unit.target || unit.target == unit.at ||
            reasoner.operation_of(unit.id))
            continue;
        Operation escort = new_operation(reasoner, OperationKind::escort, unit.target);
        escort.force = {unit.id};
        escort.wanted = 1;
        return {planned("escort", nearness(reasoner, reasoner.ai.goals.civil.escort, 0),
                        reasoner.say("{} sets out for {}", unit, unit.target), std::move(escort))};
    }
    return {};
}

Options plan_camp_hunt(const Reasoner& reasoner) {
    const CivilGoals& weights = reasoner.ai.goals.civil;
    const int soldiers = reasoner.ai.operations.camp_soldiers;
    Options options;
    if (!reasoner.is_due(reasoner.ai.war.council_turns, 1) ||
        is_under_way(reasoner, OperationKind::clear_camp) || soldiers == 0 ||
        is_home_short_of_soldiers(reasoner))
        return options;
    if (std::ranges::any_of(reasoner.view.cities(),
                            [](const City& city) { return city.hp < city_health; }))
        return options;
    for (const Tile camp : reasoner.view.known_camps()) {
        const auto is_near = [&](const auto& piece) {
            return reasoner.distance(piece.at, camp) <= weights.radius;
        };
        const bool asked = std::ranges::any_of(
            reasoner.view.me().abroad.city_states,
            [&](const CityStateTie& tie) { return tie.quest && tie.quest->at == camp; });
        if ((!asked && std::ranges::none_of(reasoner.view.cities(), is_near)) ||
            was_given_up(reasoner, camp, OperationKind::clear_camp))
            continue;
        Operation hunt = new_operation(reasoner, OperationKind::clear_camp, camp);
        Soldiers band = recruits_for(reasoner, hunt);
        if (std::ssize(band) < soldiers) break;
        band.resize(static_cast<std::size_t>(soldiers));
        if (reasoner.distance(band.back()->at, camp) > weights.radius * (asked ? 2 : 1)) continue;

        hunt.against = barbarians;
        hunt.wanted = power_of(reasoner.rules, band);
        const int steps = reasoner.distance(band.back()->at, camp);
        Score score = nearness(reasoner, weights.clear_camps, steps);
        if (asked) score.add(score.use(reasoner.ai.city_states.quest), "A city-state asks for it");
        options.push_back(
            planned("clear_camp", score,
                    reasoner.say("{} of the reserve are within {} of the camp at {}",
                                 counted(soldiers, "soldier"), counted(steps, "tile"), camp),
                    std::move(hunt)));
    }
    return options;
}

Options plan_raid(const Reasoner& reasoner) {
    const OperationWeights& weights = reasoner.ai.operations;
    const auto is_easy_prey = [&](const KnownCity& city, const Soldiers& band) {
        const bool swift = std::ranges::all_of(band, [&](const Unit* unit) {
            return reasoner.type_of(*unit).moves > UnitType().moves;
        });
        return swift && reasoner.distance(band.back()->at, city.at) <= reasoner.ai.war.radius &&
               power_near(reasoner, city.owner, city.at) <= power_of(reasoner.rules, band) &&
               nearest_loot(reasoner.view, city.at, weights.reach, city.at, false);
    };
    return against_cities(reasoner, OperationKind::raid, reasoner.ai.goals.civil.raid,
                          is_home_in_danger(reasoner) ? 0 : weights.raid_soldiers, is_easy_prey);
}

Options plan_blockade(const Reasoner& reasoner) {
    const AgentChart& chart = reasoner.view.memory().chart;
    const auto is_on_our_sea = [&](const KnownCity& city, const Soldiers&) {
        const ChartedRegion* sea = sea_of(chart, city.at);
        return sea && std::ranges::any_of(reasoner.view.cities(), [&](const City& own) {
                   return std::ranges::count(sea->cities, own.at) > 0;
               });
    };
    return against_cities(reasoner, OperationKind::blockade, reasoner.ai.goals.civil.blockade,
                          std::numeric_limits<int>::max(), is_on_our_sea);
}

}  // namespace hexmarch::operations
