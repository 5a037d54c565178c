#include "core/host/feed.h"

#include "core/base/json.h"
#include "core/io/scenario_reader.h"
#include "core/io/state_patch.h"
#include "core/match/match_file.h"
#include "core/match/protocol/seat_json.h"
#include "core/model/state_names.h"
#include "core/rules/load.h"

namespace hexmarch::hosting {
namespace {

using Fog = std::vector<std::uint8_t>;

constexpr std::size_t most_moves = 100;
constexpr std::size_t longest_list = max_turn;
/// Why an order cannot be taken back. These need no further facts to be put into words.
constexpr std::array undo_refusals{RefusalCode::nothing_to_undo, RefusalCode::not_your_turn,
                                   RefusalCode::game_over,       RefusalCode::dice_rolled,
                                   RefusalCode::discovery_made,  RefusalCode::game_won};

/// What was told earlier names players by their place, so a patch may not take any away.
bool can_patch(const GameState& before, const GameState& after) {
    return before.players.size() <= after.players.size() &&
           before.teams.size() <= after.teams.size();
}

/// Adds the fields that differ, but for the one named `except`.
template <Described T>
void put_changed(Value& json, const T& before, const T& after, const StateNames& names,
                 std::string_view except = {}) {
    for_each_field<T>([&](const FieldInfo& info, auto member) {
        if (info.key != except && before.*member != after.*member)
            json[info.key] = encode(after.*member, names);
    });
}

template <Described T>
void read_changed(const Cursor& at, T& out, const StateNames& names, std::string_view except = {}) {
    for_each_field<T>([&](const FieldInfo& info, auto member) {
        if (info.key != except && at.has(info.key)) decode(at[info.key], out.*member, names, info);
    });
}

/// A first tile, a count and a value for each run that differs.
void put_fog(Value& json, Fog before, const Fog& after) {
    before.resize(after.size());
    Value::List runs;
    for (std::size_t first = 0; first < after.size();) {
        std::size_t end = first + 1;
        if (before[first] != after[first]) {
            while (end < after.size() && after[end] == after[first]) ++end;
            runs.insert(runs.end(), {first, end - first, after[first]});
        }
        first = end;
    }
    if (!runs.empty()) json["fog"] = std::move(runs);
}

void read_fog(const Cursor& at, Fog& fog) {
    if (!at.has("fog")) return;
    const Cursor runs = at["fog"];
    std::int64_t end = 0;
    for (std::size_t i = 0; i < runs.list().size(); i += 3) {
        const std::int64_t first = runs[i].integer(end, std::ssize(fog));
        end = first + runs[i + 1].integer(1, std::ssize(fog) - first);
        std::fill(fog.begin() + first, fog.begin() + end, runs[i + 2].integer(0, 2));
    }
}

/// For a list that loses entries at its ends and gains them at its back: how many to `skip`, how
/// many to `keep`, and what to `add`.
template <class T, class Encode>
Value splice_json(const std::vector<T>& before, const std::vector<T>& after, Encode encode_one) {
    const auto first = after.empty() ? before.end() : std::ranges::find(before, after.front());
    const auto fresh = std::mismatch(first, before.end(), after.begin(), after.end()).second;
    Value::List added;
    std::transform(fresh, after.end(), std::back_inserter(added), encode_one);
    return Value::object({{"skip", first - before.begin()},
                          {"keep", fresh - after.begin()},
                          {"add", std::move(added)}});
}

template <class T, class Decode>
void apply_splice(const Cursor& at, std::vector<T>& list, Decode decode_one) {
    list.erase(list.begin(), list.begin() + at["skip"].integer(0, std::ssize(list)));
    list.resize(static_cast<std::size_t>(at["keep"].integer(0, std::ssize(list))));
    const Cursor added = at["add"];
    if (list.size() + added.list().size() > longest_list) added.fail("the list is too long");
    for (std::size_t i = 0; i < added.list().size(); ++i) list.push_back(decode_one(added[i]));
}

std::vector<Standing> series_of(const Chronicle& chronicle, PlayerId player) {
    const auto found = std::ranges::find(chronicle.players, player, &PlayerSeries::player);
    return found == chronicle.players.end() ? std::vector<Standing>() : found->turns;
}

void put_briefing(Value& json, const Briefing& before, const Briefing& after,
                  const StateNames& names) {
    json["phase"] = key_of(after.phase);
    json["fresh"] = after.fresh;
    if (!after.undo) json["undo"] = key_of(after.undo.error().code);
    if (before.news != after.news) {
        json["news"] = splice_json(before.news, after.news,
                                   [&](const NewsItem& item) { return encode(item, names); });
    }
    put_changed(json, before.chronicle, after.chronicle, names);
    if (before.chronicle.players == after.chronicle.players) return;
    Value::List all;
    for (const auto& [player, turns] : after.chronicle.players) {
        all.push_back(splice_json(series_of(before.chronicle, player), turns, standing_row));
        all.back()["player"] = encode(player, names);
    }
    json["series"] = std::move(all);
}

void read_series(const Cursor& at, Chronicle& chronicle, const StateNames& names) {
    std::vector<PlayerSeries> all;
    for (std::size_t i = 0; i < at.list().size(); ++i) {
        const auto player = decode_entry<PlayerId>(at[i]["player"], names, {});
        if (std::ranges::count(all, player, &PlayerSeries::player) > 0)
            at[i].fail("this player has a series already");
        all.push_back({player, series_of(chronicle, player)});
        apply_splice(at[i], all.back().turns, read_standing_row);
        if (all.back().turns.empty() || all.back().turns.size() != all.front().turns.size())
            at[i].fail("each series needs one row for each turn");
    }
    chronicle.players = std::move(all);
}

void read_briefing(const Cursor& at, Briefing& briefing, const StateNames& names) {
    briefing.hosted = true;
    decode(at["phase"], briefing.phase, names);
    briefing.undo = {};
    if (at.has("undo")) {
        const auto code = decode_entry<RefusalCode>(at["undo"], names, {});
        if (std::ranges::count(undo_refusals, code) == 0) at["undo"].fail("this is about no undo");
        briefing.undo = refuse(code);
    }
    if (at.has("news")) {
        apply_splice(at["news"], briefing.news,
                     [&](const Cursor& item) { return decode_entry<NewsItem>(item, names, {}); });
    }
    briefing.fresh = static_cast<std::size_t>(at["fresh"].integer(0, std::ssize(briefing.news)));
    read_changed(at, briefing.chronicle, names);
    if (at.has("series")) read_series(at["series"], briefing.chronicle, names);
    if (briefing.chronicle.players.empty()) at.fail("the seat has no series");
}

Value move_json(const GameState& board, const Fog& fog, const WatchedMove& move) {
    const StateNames names{move.board};
    Value json = board_json(&board, move.board);
    put_fog(json, fog, move.fog);
    json["events"] = encode(move.events, names);
    json["place"] = encode(move.place, names);
    if (move.hostile) json["hostile"] = true;
    return json;
}

WatchedMove read_move(const Cursor& at, const GameState& board, const Fog& fog) {
    if (!at.has("patch") || at.has("board")) at.fail("a move is a patch");
    WatchedMove move{read_board(at, &board), fog};
    const StateNames names{move.board};
    read_fog(at, move.fog);
    decode(at["events"], move.events, names);
    decode(at["place"], move.place, names);
    move.hostile = at.has("hostile") && at["hostile"].boolean();
    return move;
}

Happenings read_feed(const Cursor& at, SeatPicture& picture) {
    SeatState& state = picture.state;
    Happenings happenings;
    if (!at.has("board") && at.has("moves")) {
        const Cursor moves = at["moves"];
        if (moves.list().size() > most_moves) moves.fail("there are too many");
        for (std::size_t i = 0; i < moves.list().size(); ++i) {
            happenings.moves.push_back(read_move(moves[i], state.board, state.viewpoint.fog));
            state.board = happenings.moves.back().board;
            state.viewpoint.fog = happenings.moves.back().fog;
        }
    }
    state.board = read_board(at, &state.board);
    const StateNames names{state.board};
    state.viewpoint.fog.resize(state.board.grid().size());
    read_fog(at, state.viewpoint.fog);
    read_changed(at, state, names, "viewpoint");
    read_changed(at["viewpoint"], state.viewpoint, names, "fog");
    check_viewpoint(at["viewpoint"], state);
    read_briefing(at["briefing"], picture.briefing, names);
    if (at.has("events")) decode(at["events"], happenings.events, names);
    if (at.has("note")) happenings.note = at["note"].text();
    return happenings;
}

}  // namespace

Value board_json(const GameState* before, const GameState& after) {
    if (before && can_patch(*before, after))
        return Value::object({{"patch", state_patch(*before, after)}});
    return Value::object({{"board", parse_json(scenario_text(after), {}).value()}});
}

GameState read_board(const Cursor& at, const GameState* before) {
    if (!before || at.has("board")) return read_embedded_scenario(at["board"], standard_rules());
    const Cursor patch = at["patch"];
    if (patch.has("ruleset") || patch.has("rules")) patch.fail("the rules cannot change in play");
    GameState board = *before;
    apply_state_patch(board, patch, board.rules);
    if (!can_patch(*before, board)) patch.fail("no player can be taken away");
    if (const std::vector<Problem> broken = broken_invariants(board); !broken.empty())
        patch.fail("{}", broken.front().message);
    return board;
}

Value feed_json(const SeatPicture* before, const SeatPicture& after, const Happenings& happenings) {
    const SeatState& state = after.state;
    const StateNames names{state.board};
    const SeatPicture blank;
    if (before && !can_patch(before->state.board, state.board)) before = nullptr;
    const SeatPicture& old = before ? *before : blank;

    Value::List moves;
    const GameState* board = before ? &old.state.board : nullptr;
    const Fog* fog = &old.state.viewpoint.fog;
    for (const WatchedMove& move : happenings.moves) {
        if (!board || !can_patch(*board, move.board)) break;
        moves.push_back(move_json(*board, *fog, move));
        board = &move.board;
        fog = &move.fog;
    }

    Value json = board_json(board, state.board);
    if (!moves.empty()) json["moves"] = std::move(moves);
    put_fog(json, *fog, state.viewpoint.fog);
    put_changed(json, old.state, state, names, "viewpoint");
    put_changed(json["viewpoint"] = Value::object(), old.state.viewpoint, state.viewpoint, names,
                "fog");
    put_briefing(json["briefing"], old.briefing, after.briefing, names);
    if (!happenings.events.empty()) json["events"] = encode(happenings.events, names);
    if (!happenings.note.empty()) json["note"] = happenings.note;
    return json;
}

Result<Happenings> apply_feed(std::optional<SeatPicture>& picture, const Value& feed) {
    return catching([&] {
        const Cursor at(feed);
        const bool whole = at.has("board");
        if (!whole && !picture) at.fail("the first message must hold the board");
        SeatPicture next = whole ? SeatPicture() : *picture;
        Happenings happenings = read_feed(at, next);
        picture = std::move(next);
        return happenings;
    });
}

}  // namespace hexmarch::hosting
