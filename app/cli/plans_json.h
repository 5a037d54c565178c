#pragma once

// The AI's plans and scores, as the replies of `plans` and `step` give them.

#include "core/ai/decision.h"
#include "core/base/value.h"
#include "core/model/game_state.h"
#include "core/model/state_names.h"

namespace hexmarch::cli {

/// Every field, also those at their defaults, which a file leaves out.
template <Described T>
Value all_fields(const GameState& state, const T& thing) {
    Value fields = Value::object();
    for_each_field<T>([&](const FieldInfo& info, auto member) {
        fields[info.key] = encode(thing.*member, StateNames{state});
    });
    return fields;
}

Value::List terms_json(const std::vector<ScoreTerm>& terms);
Value::List operations_json(const GameState& state, const std::vector<Operation>& operations);
Value::List line_json(const GameState& state, const TacticalLine& line);
Value chart_json(const GameState& state, const AgentChart& chart);
Value update_json(const GameState& state, const MemoryUpdate& update);

}  // namespace hexmarch::cli
