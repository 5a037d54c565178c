#include "core/session/history/entry.h"

#include "core/base/json.h"
#include "core/base/packing.h"
#include "core/edit/problems.h"
#include "core/io/scenario_reader.h"
#include "core/io/state_patch.h"
#include "core/model/compare.h"
#include "core/model/state_names.h"
#include "core/session/history/step_json.h"

namespace hexmarch {
namespace {

struct NoNames {};

bool ends_a_round(const GameState& before, const StepLog& log) {
    PlayerId active = before.header.active;
    for (const TimelineStep& step : log.steps) {
        if (const auto* begun = std::get_if<TurnBegun>(&step)) active = begun->player;
    }
    return !log.steps.empty() && std::holds_alternative<TurnEnded>(log.steps.back()) &&
           active == barbarians;
}

Value::List steps_with_events(const GameState& before, const StepLog& log) {
    const StateNames names{before};
    Value::List steps;
    std::size_t event = 0;
    for (std::size_t i = 0; i < log.steps.size(); ++i) {
        Value::List events;
        for (; event < log.event_ends[i]; ++event) {
            if (log.events[event].kind == EventKind::moved) continue;
            events.push_back(
                encode_fields(log.events[event], names, Event{.turn = before.header.turn}));
        }
        Value& step = steps.emplace_back(step_json(before, log.steps[i]));
        if (!events.empty()) step["events"] = std::move(events);
    }
    return steps;
}

}  // namespace

Value entry_json(const HistoryEntry& entry) {
    return encode(entry, NoNames());
}

HistoryEntry read_entry(const Cursor& at) {
    return decode_entry<HistoryEntry>(at, NoNames(), {});
}

void StepLog::add(TimelineStep step, const Events& caused) {
    steps.push_back(std::move(step));
    events.insert(events.end(), caused.begin(), caused.end());
    event_ends.push_back(events.size());
}

void StepLog::keep(std::size_t count) {
    steps.resize(count);
    event_ends.resize(count);
    events.resize(count == 0 ? 0 : event_ends.back());
}

HistoryEntry make_entry(const GameState& before, const StepLog& log, const GameState& after) {
    Value json = Value::object();
    json["turn"] = before.header.turn;
    json["steps"] = steps_with_events(before, log);
    if (before.grid() == after.grid() && before.rules == after.rules && !log.steps.empty()) {
        json["changes"] = state_patch(before, after);
    } else {
        json["state"] = parse_json(scenario_text(after), {}).value();
    }
    return {.turn = before.header.turn,
            .partial = !ends_a_round(before, log),
            .hash = state_hash(after),
            .packed = pack(json_line(json))};
}

UnpackedEntry::UnpackedEntry(const HistoryEntry& entry)
    : json_(or_fail(parse_json(or_fail(unpack(entry.packed)), {}))) {}

StepLog UnpackedEntry::log(const GameState& before) const {
    const Cursor root(json_);
    const Cursor steps = root["steps"];
    const Event blank{.turn = static_cast<int>(root["turn"].integer(0, max_turn))};
    StepReader reader(before);
    StepLog log;
    for (std::size_t i = 0; i < steps.list().size(); ++i) {
        const Cursor step = steps[i];
        Events events;
        for (std::size_t j = 0; step.has("events") && j < step["events"].list().size(); ++j) {
            decode_fields(step["events"][j], events.emplace_back(blank), StateNames{before});
        }
        log.add(reader.read(step, before), events);
        if (std::holds_alternative<Changed>(log.steps.back()) && steps.list().size() > 1) {
            step.fail("a change needs an entry of its own");
        }
    }
    return log;
}

void UnpackedEntry::apply_to(GameState& state, const RulesOverride& rules) const {
    const Cursor root(json_);
    if (root.has("state")) {
        state = read_embedded_scenario(root["state"], rules.rules, rules.overrides);
        return;
    }
    apply_state_patch(state, root["changes"], rules.rules);
    const std::vector<Problem> problems = broken_invariants(state);
    if (!problems.empty()) root["changes"].fail("{}", problems.front().message);
}

}  // namespace hexmarch
