#include "app/cli/plans_json.h"

#include "core/text/operation_words.h"

namespace hexmarch::cli {

Value::List terms_json(const std::vector<ScoreTerm>& terms) {
    Value::List list;
    for (const ScoreTerm& term : terms) {
        Value::List weights;
        for (const NamedWeight& weight : term.weights)
            weights.push_back(Value::object({{"rule", weight.path}, {"value", weight.value}}));
        list.push_back(Value::object(
            {{"label", term.label}, {"amount", term.amount}, {"weights", std::move(weights)}}));
    }
    return list;
}

Value::List operations_json(const GameState& state, const std::vector<Operation>& operations) {
    Value::List list;
    for (const Operation& operation : operations) {
        Value& json = list.emplace_back(all_fields(state, operation));
        json["text"] = title_of(state, operation);
        json["reason"] = setback_words(operation.setback);
        json["serves"] = purpose_words(state, operation);
    }
    return list;
}

Value::List line_json(const GameState& state, const TacticalLine& line) {
    Value::List list;
    for (const Manoeuvre& manoeuvre : line) {
        list.emplace_back(all_fields(state, manoeuvre))["text"] = manoeuvre_words(state, manoeuvre);
    }
    return list;
}

Value chart_json(const GameState& state, const AgentChart& chart) {
    Value::List regions;
    for (const ChartedRegion& region : chart.regions) regions.push_back(all_fields(state, region));
    Value json = all_fields(state, chart);
    json["regions"] = std::move(regions);
    return json;
}

Value update_json(const GameState& state, const MemoryUpdate& update) {
    return Value::object({
        {"operations", operations_json(state, update.operations)},
        {"forgotten", encode(update.forgotten, StateNames{state})},
        {"chart", update.chart ? chart_json(state, *update.chart) : Value()},
        {"line", update.line ? Value(line_json(state, *update.line)) : Value()},
    });
}

}  // namespace hexmarch::cli
