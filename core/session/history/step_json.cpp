#include "core/session/history/step_json.h"

#include "core/edit/edit_json.h"
#include "core/io/file_names.h"

namespace hexmarch {

// The player is stored only with an answer. Any other decision is of the one whose turn it is.
HEXMARCH_FIELDS(Decided, unit, city, goal, target, orders, progress, again, update)

namespace {

/// In the order of `TimelineStep`.
constexpr std::array<std::string_view, 4> step_types{"begin", "decide", "end", "change"};

/// Replaces the unit `from` with `to` in the orders, so that files need not repeat the decision's
/// unit.
Decided with_order_units(Decided decided, UnitId from, UnitId to) {
    const auto replace = [&]<class T>(T& order) {
        if constexpr (requires { order.unit = to; }) {
            if (order.unit == from) order.unit = to;
        }
    };
    for (Order& order : decided.orders) std::visit(replace, order);
    return decided;
}

Changed read_change(const Cursor& at, GameState state) {
    at.allow_only(Keys{"type", "label", "edits", "events"});
    Changed changed{at["label"].text()};
    for (const Value& json : at["edits"].list()) {
        Result<Edited> edited =
            apply_edit(state, changed.edits.emplace_back(or_fail(read_edit(state, json))));
        if (!edited) break;  // The error is reported when the step is taken.
        state = std::move(edited->state);
    }
    return changed;
}

}  // namespace

Value step_json(const GameState& state, const TimelineStep& step) {
    const StateNames names{state};
    Value json = Value::object({{"type", step_types[step.index()]}});
    if (const auto* begun = std::get_if<TurnBegun>(&step)) {
        json["player"] = encode(begun->player, names);
    } else if (const auto* decided = std::get_if<Decided>(&step)) {
        if (decided->is_answer()) json["player"] = encode(decided->player, names);
        json.compose(encode_fields(with_order_units(*decided, decided->unit, {}), names));
    } else if (const auto* changed = std::get_if<Changed>(&step)) {
        Value::List edits;
        // An edit may name what the one before it made.
        for (GameState now = state; const Edit& edit : changed->edits) {
            edits.push_back(edit_json(now, edit));
            now = apply_edit(now, edit).value().state;
        }
        json["label"] = changed->label;
        json["edits"] = std::move(edits);
    }
    return json;
}

TimelineStep StepReader::read(const Cursor& at, const GameState& names) {
    const std::string_view type = step_types[at["type"].choice("type", step_types)];
    if (type == "change") return read_change(at, names);
    if (type == "decide") {
        Decided decided{active_};
        decode_fields(at, decided, StateNames{names}, Keys{"type", "player", "events"});
        if (at.has("player")) {
            decided.player = decode_entry<PlayerId>(at["player"], StateNames{names}, {});
        }
        return with_order_units(decided, {}, decided.unit);
    }
    if (type == "begin") {
        at.allow_only(Keys{"type", "player", "events"});
        active_ = decode_entry<PlayerId>(at["player"], StateNames{names}, {});
        return TurnBegun{active_};
    }
    at.allow_only(Keys{"type", "events"});
    return TurnEnded{};
}

}  // namespace hexmarch
