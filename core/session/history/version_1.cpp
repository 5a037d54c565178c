#include "core/session/history/version_1.h"

#include <charconv>

#include "core/base/json.h"
#include "core/base/packing.h"
#include "core/edit/renumber.h"
#include "core/io/file_names.h"
#include "core/io/scenario_reader.h"
#include "core/rules/load.h"
#include "core/session/history/history.h"
#include "core/session/history/step_json.h"
#include "core/session/history/version_1_hash.h"
#include "core/text/event_words.h"

namespace hexmarch {
namespace {

using Fields = std::optional<std::vector<std::string>>;

/// A round that has been played under one ruleset.
struct Attempt {
    GameState after;
    std::vector<HistoryEntry> entries;
    std::vector<TimelineStep> steps;
    bool fitted = true;
};

Attempt attempt(const GameState& before, const Cursor& steps) {
    Attempt played;
    Game game(before);
    History history(before);
    for (std::size_t i = 0; i < steps.list().size(); ++i) {
        played.steps.push_back(StepReader(game.state()).read(steps[i], game.state()));
        Events events;
        played.fitted &= history.take(game, played.steps.back(), events).has_value();
    }
    history.close_entry(game.state());
    played.entries = std::move(history.entries);
    played.after = game.state();
    return played;
}

/// Whether a rule that has been fixed since version 1 may have caused the event, in the turn of
/// `active`.
bool may_be_a_mend(const Event& event, PlayerId active) {
    return event.kind == EventKind::queue_changed || event.kind == EventKind::treaty_ended ||
           event.kind == EventKind::bankrupt ||
           (event.kind == EventKind::moved && event.player != active);
}

/// The likeliest event to have made a field differ from the record. It prefers events that a rule
/// fix may have caused, then those about the field's piece.
std::string likeliest_cause(const GameState& before, const Attempt& played,
                            std::string_view field) {
    const auto place_in = [&](std::string_view list) -> std::ptrdiff_t {
        std::size_t place = 0;
        const bool named = field.starts_with(list) && field.substr(list.size()).starts_with('[');
        if (named) std::from_chars(&field[list.size() + 1], field.end(), place);
        return named ? static_cast<std::ptrdiff_t>(place) : PTRDIFF_MAX;
    };
    const auto entry_of = [&](const auto& entries, std::string_view list) {
        return place_in(list) < std::ssize(entries) ? &entries.begin()[place_in(list)] : nullptr;
    };
    const GameState& state = played.after;
    const Unit* unit = entry_of(state.units, "units");
    const City* city = entry_of(state.cities, "cities");
    const Player* player = entry_of(state.players, "players");

    Game game(before);
    std::pair<bool, bool> best;
    std::string cause;
    for (const TimelineStep& step : played.steps) {
        const PlayerId active = game.state().header.active;
        Events events;
        std::ignore = take_step(game, step, &events);
        for (const Event& event : events) {
            const bool about = (unit && event.unit == unit->id) || (city && event.at == city->at) ||
                               (player && event.kind != EventKind::moved &&
                                event.player == state.players.find(player->key));
            const bool journey = std::holds_alternative<TurnBegun>(step);
            const std::pair rank(!journey && may_be_a_mend(event, active), about);
            if (rank == std::pair(false, false) || rank < best) continue;
            best = rank;
            cause = fmt::format("now \"{}\"", event_words(game.state(), event));
        }
    }
    return cause;
}

Value step_of_type(std::string_view type) {
    return Value::object({{"type", type}});
}

/// A match stored each turn's lists of orders. `open` says that a turn had begun before the first.
Value::List steps_of_turns(const Cursor& turns, bool open, bool stays_open) {
    Value::List steps;
    for (std::size_t i = 0; i < turns.list().size(); ++i) {
        const Cursor turn = turns[i];
        turn.allow_only(Keys{"player", "steps"});
        if (i > 0 || !open)
            steps.emplace_back(step_of_type("begin"))["player"] = turn["player"].value();
        for (const Value& orders : turn.has("steps") ? turn["steps"].list() : Value::List()) {
            steps.emplace_back(step_of_type("decide"))["orders"] = orders;
        }
        if (i + 1 < turns.list().size() || !stays_open) steps.push_back(step_of_type("end"));
    }
    return steps;
}

/// Version 1 did not store which pieces the AI had dealt with either. That matters until their turn
/// ends.
void add_decided(Value::List& steps, const GameState& present) {
    if (!present.header.in_turn) return;
    const auto add = [&](std::string_view kind, const auto& pieces) {
        for (const auto& piece : pieces) {
            if (piece.decided) steps.emplace_back(step_of_type("decide"))[kind] = piece.id.value;
        }
    };
    add("unit", present.units);
    add("city", present.cities);
    if (const int progress = present.players[present.header.active].decisions; progress > 0) {
        steps.emplace_back(step_of_type("decide"))["progress"] = progress;
    }
}

}  // namespace

Version1History::Version1History(const Cursor& start, const RulesOverride& chosen, EntrySink sink)
    : sink_(std::move(sink)) {
    GameState as_chosen = read_embedded_scenario(start, chosen.rules, chosen.overrides);
    if (chosen.rules != standard_rules() || chosen.overrides != Value::object()) {
        auto as_named = catching([&] { return read_embedded_scenario(start, standard_rules()); });
        if (as_named) candidates_.push_back(*std::move(as_named));
    }
    candidates_.push_back(std::move(as_chosen));
}

void Version1History::play(const Cursor& steps, const Check& check) {
    std::vector<GameState> fitting;
    for (const GameState& before : candidates_) {
        // Report an error only for the last candidate: the others may just lack something that a
        // mod adds.
        const bool last_hope = fitting.empty() && &before == &candidates_.back();
        Result<Attempt> played = catching([&] { return attempt(before, steps); });
        if (!played && last_hope) throw ReadFailure{played.error()};
        if (!played) continue;
        const Fields differing = check(played->after);
        if (!differing && played->fitted) {
            if (fitting.empty()) std::ranges::for_each(played->entries, std::ref(sink_));
            fitting.push_back(std::move(played->after));
        } else if (last_hope) {
            mismatch_ = {before.header.turn, differing.value_or(Fields::value_type()),
                         first_refusal(before, played->steps)};
            if (mismatch_->why.empty() && !mismatch_->fields.empty()) {
                mismatch_->why = likeliest_cause(before, *played, mismatch_->fields.front());
            }
            mismatch_->why += fmt::format(
                "{}release 0.1 stored only the orders, and the rules that it played them by have "
                "since been mended or were those of a mod",
                mismatch_->why.empty() ? "" : "; ");
            return;
        }
    }
    candidates_ = std::move(fitting);
}

void Version1History::add_replay_round(const Cursor& round) {
    if (mismatch_) return;
    round.allow_only(Keys{"turn", "steps", "hash", "fields"});
    const Cursor fields = round["fields"];
    for (const Value::Member& field : fields.members()) {
        digests_[field.key] = fields[field.key].text();
    }
    play(round["steps"], [&](const GameState& state) -> Fields {
        if (version_1_hash(state, Value::object()) == round["hash"].text()) return {};
        return fields_unlike(digests_, state);
    });
}

void Version1History::add_match_rounds(const Cursor& rounds, const GameState& present) {
    const int first_turn = candidates_.front().header.turn;
    const bool began_in_turn = candidates_.front().header.in_turn;
    for (std::size_t i = 0; i < rounds.list().size(); ++i) {
        const Cursor round = rounds[i];
        const bool last = i + 1 == rounds.list().size();
        Value::List list =
            steps_of_turns(round["turns"], i == 0 && began_in_turn, last && present.header.in_turn);
        if (last) add_decided(list, present);
        const Value steps = Value::object({{"steps", std::move(list)}});
        const Cursor converted = round.holding(steps);
        const auto check = [&](const GameState& state) -> Fields {
            // The last round has no hash, and the present lacks what only version 2 keeps.
            const bool same =
                last ? version_1_hash(state, {}) == version_1_hash(present, {})
                     : version_1_hash(state, state.rules->patch) == rounds[i + 1]["hash"].text();
            return same ? Fields() : Fields::value_type();
        };
        if (!mismatch_) play(converted["steps"], check);
        if (!mismatch_) continue;
        sink_({.turn = first_turn + static_cast<int>(i),
               .partial = last,
               .packed = pack(json_line(steps)),
               .gap = mismatch_->why});
    }
}

void Version1History::recall_memories(GameState& present) const {
    if (mismatch_) return;
    // Under other rules, the remembered unit types may have other ids.
    GameState played = candidates_.front();
    played.rules = present.rules;
    renumber(played, candidates_.front());
    for (const PlayerId id : present.players.ids()) {
        AgentMemory& memory = present.players[id].memory = played.players[id].memory;
        std::erase_if(memory.sightings, [](const UnitSighting& seen) { return !seen.type; });
    }
}

}  // namespace hexmarch
