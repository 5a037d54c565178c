#include "editor/sandbox/experiments/entry_question.h"

#include <QObject>

#include "core/rules/identity.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr std::size_t most_rivals = 6;

bool fightsOnBench(const UnitType& type) {
    return !type.civilian() && type.cost > 0;
}

/// The unit, the one that it replaces, and those nearest in cost on the same element.
std::vector<std::string> unitAndRivals(const Ruleset& rules, UnitTypeId id) {
    const UnitType& asked = rules[id];
    std::vector<UnitTypeId> types;
    for (const UnitTypeId each : rules.units.ids()) {
        if (fightsOnBench(rules[each]) && rules[each].sails == asked.sails) types.push_back(each);
    }
    std::ranges::stable_sort(types, {}, [&](UnitTypeId each) {
        return std::tuple(each != id, each != asked.replaces,
                          std::abs(rules[each].cost - asked.cost));
    });
    types.resize(std::min(types.size(), most_rivals + 1));
    std::ranges::sort(types);
    std::vector<std::string> keys;
    keys.reserve(types.size());
    for (const UnitTypeId each : types) keys.push_back(rules[each].key);
    return keys;
}

}  // namespace

void askAboutEntry(LabQuestion& question, const GameState& scenario, const std::string& table,
                   const std::string& id) {
    const Ruleset& rules = *scenario.rules;
    const experiments::Catalogue catalogue = experiments::catalogue_of(rules);
    const std::string called = table + '.' + id;
    const std::string& name =
        std::ranges::find_if(catalogue, [&](const experiments::Listing& entry) {
            return entry.is_called(called);
        })->name;

    const experiments::Experiment before = question.experiment;
    experiments::Experiment& experiment = question.experiment;
    experiment = {.name = QObject::tr("How strong is %1?").arg(qs(name)).toStdString(),
                  .world = before.world,
                  .seeds = before.seeds,
                  .turns = before.turns,
                  .checkpoint = before.checkpoint,
                  .variants = {{QObject::tr("the scenario's rules").toStdString()}}};
    experiment.world.era.clear();
    const auto plays = [&](PlayerId id) {
        return id != barbarians && !scenario.is_minor(id) &&
               scenario.players[id].control != Control::idle;
    };
    if (std::ranges::count_if(scenario.players.ids(), plays) > 1) {
        experiment.scenario = scenario;
    } else {
        experiment.ruleset = ruleset_keys(rules);
        experiment.ruleset.erase("rules");
        experiment.rules = rules.patch;
    }
    question.variant = 0;
    question.asked_unit.clear();

    const UnitTypeId unit = table == "units" ? rules.units.find(id) : UnitTypeId();
    if (unit && fightsOnBench(rules[unit])) {
        question.task = LabTask::combat;
        question.combat.units = unitAndRivals(rules, unit);
        question.asked_unit = id;
        return;
    }
    question.task = LabTask::compare;
    experiment.treatments = {
        {id, table == "civilizations"
                 ? Value::object({{"player", Value::object({{"civilization", id}})}})
                 : Value::object({{"grant", Value::List{called}}})}};
}

}  // namespace hexmarch
