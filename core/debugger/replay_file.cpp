#include "core/debugger/replay_file.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/debugger/envelope.h"
#include "core/debugger/fingerprint.h"
#include "core/edit/edit_json.h"
#include "core/io/file_names.h"
#include "core/io/scenario_reader.h"

namespace hexmarch {

// A decision's player is the one whose turn it is.
HEXMARCH_FIELDS(Decided, unit, city, goal, target, orders, progress, again)

namespace {

using Digests = SmallMap<std::string, std::string>;

/// In the order of `TimelineStep`.
constexpr std::array<std::string_view, 4> step_types{"begin", "decide", "end", "change"};

Value step_json(const GameState& state, const TimelineStep& step) {
    const StateNames names{state};
    Value json = Value::object({{"type", step_types[step.index()]}});
    if (const auto* begun = std::get_if<TurnBegun>(&step)) {
        json["player"] = encode(begun->player, names);
    } else if (const auto* decided = std::get_if<Decided>(&step)) {
        json.compose(encode_fields(*decided, names));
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

Changed read_change(const Cursor& at, GameState state) {
    at.allow_only(Keys{"type", "label", "edits"});
    Changed changed{at["label"].text()};
    for (const Value& json : at["edits"].list()) {
        Result<Edit> edit = read_edit(state, json);
        if (!edit) throw ReadFailure{edit.error()};
        Result<Edited> edited = apply_edit(state, changed.edits.emplace_back(*std::move(edit)));
        if (!edited) break;  // Taking the step will say why.
        state = std::move(edited->state);
    }
    return changed;
}

TimelineStep read_step(const Cursor& at, const GameState& state) {
    const StateNames names{state};
    const std::string_view type = step_types[at["type"].choice("type", step_types)];
    if (type == "change") return read_change(at, state);
    if (type == "decide") {
        Decided decided{state.header.active ? state.header.active : barbarians};
        decode_fields(at, decided, names, Keys{"type"});
        return decided;
    }
    if (type == "begin") {
        at.allow_only(Keys{"type", "player"});
        return TurnBegun{decode_entry<PlayerId>(at["player"], names, {})};
    }
    at.allow_only(Keys{"type"});
    return TurnEnded{};
}

/// Plays the round on `game`. Of the fingerprint it writes only what has changed from `digests`.
std::string round_text(const Round& round, Game& game, Digests& digests) {
    std::string text = fmt::format("{{\"turn\": {}, \"steps\": [", round.turn);
    for (const Round::Entry& entry : round.entries) {
        text.append(&entry == round.entries.data() ? "\n  " : ",\n  ") +=
            json_line(step_json(game.state(), entry.step));
        sure(take_step(game, entry.step));
    }
    const Fingerprint print = fingerprint_of(game.state());
    Value fresh = Value::object();
    for (const auto& [path, digest] : print.fields) {
        if (std::exchange(digests[path], digest) != digest) fresh[path] = digest;
    }
    return text +
           fmt::format("],\n \"hash\": \"{}\",\n \"fields\": {}}}", print.hash, json_line(fresh));
}

std::optional<Mismatch> replay_round(const Cursor& at, Timeline& timeline, Game& game,
                                     Digests& digests) {
    at.allow_only(Keys{"turn", "steps", "hash", "fields"});
    Mismatch mismatch{game.turn()};
    const Cursor steps = at["steps"];
    for (std::size_t i = 0; i < steps.list().size(); ++i) {
        const Result<> taken = timeline.extend(game, read_step(steps[i], game.state()));
        // The fields will say more than the first step that stumbles over them.
        if (!taken && mismatch.refusal.empty()) mismatch.refusal = taken.error().cause;
    }
    const Cursor fields = at["fields"];
    for (const Value::Member& field : fields.members())
        digests[field.key] = fields[field.key].text();
    const Fingerprint print = fingerprint_of(game.state());
    if (print.hash == at["hash"].text() && mismatch.refusal.empty()) return {};
    mismatch.fields = differing_fields(digests, print);
    return mismatch;
}

std::vector<Bookmark> read_bookmarks(const Cursor& list, const Timeline& timeline) {
    std::vector<Bookmark> bookmarks;
    for (std::size_t i = 0; i < list.list().size(); ++i) {
        const Cursor at = list[i];
        at.allow_only(Keys{"name", "round", "step"});
        const auto index = [&](std::string_view key) {
            return static_cast<std::size_t>(at[key].integer(0, INT32_MAX));
        };
        const Moment moment{index("round"), index("step")};
        if (moment == timeline.end() ||
            (moment < timeline.end() &&
             moment.step < timeline.round(moment.round).entries.size())) {
            bookmarks.push_back({moment, at["name"].text()});
        }
    }
    std::ranges::stable_sort(bookmarks, {}, &Bookmark::at);
    return bookmarks;
}

}  // namespace

std::string Mismatch::text() const {
    const std::string what = !fields.empty()    ? fields.front() + " differs"
                             : !refusal.empty() ? refusal
                                                : "the hash differs, but no recorded field does";
    return fmt::format("the replay does not match in turn {}: {}", turn, what);
}

Result<> save_replay(const Branch& branch, const std::filesystem::path& path) {
    const Timeline& timeline = branch.timeline;
    Value::List bookmarks;
    for (const auto& [at, name] : branch.bookmarks) {
        bookmarks.push_back(
            Value::object({{"name", name}, {"round", at.round}, {"step", at.step}}));
    }
    std::string text =
        envelope_head(replay_format) +
        fmt::format("\"name\": {},\n\"bookmarks\": {},\n\"start\": {},\"rounds\": [",
                    json_line(branch.name), json_line(bookmarks), scenario_text(timeline.start()));
    Game game(timeline.start());
    Digests digests;
    for (std::size_t i = 0; i < timeline.rounds() && !timeline.round(i).entries.empty(); ++i) {
        text.append(i == 0 ? "\n" : ",\n") += round_text(timeline.round(i), game, digests);
    }
    return write_file(path, text + "\n]}\n");
}

Result<Replayed> open_replay(const std::filesystem::path& path, const RulesetPtr& rules,
                             const Value& overrides) {
    const Result<Value> document = open_envelope(path, replay_format);
    if (!document) return failure(document);
    return catching([&] {
        const Cursor root(*document);
        root.allow_only(Keys{"format", "version", "name", "bookmarks", "start", "rounds"});
        Game game(read_embedded_scenario(root["start"], rules, overrides));
        Replayed result{{root["name"].text(), Timeline(game)}};
        const Cursor rounds = root["rounds"];
        for (Digests digests; result.rounds_verified < rounds.list().size();
             ++result.rounds_verified) {
            result.mismatch =
                replay_round(rounds[result.rounds_verified], result.branch.timeline, game, digests);
            if (result.mismatch) break;
        }
        result.branch.bookmarks = read_bookmarks(root["bookmarks"], result.branch.timeline);
        return result;
    });
}

}  // namespace hexmarch
