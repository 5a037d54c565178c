// A saved match is a scenario of its present state, with its history under one more key.

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/io/scenario_reader.h"
#include "core/model/state_names.h"
#include "core/session/match.h"

namespace hexmarch {
namespace {

constexpr std::string_view match_key = "match";

// A standing is a list of its fields' values: their names would be most of the file.
Value standing_row(const Standing& standing) {
    Value::List row;
    for_each_field<Standing>([&](const FieldInfo&, auto member) {
        row.emplace_back(static_cast<std::int64_t>(standing.*member));
    });
    return row;
}

Standing read_standing(const Cursor& row) {
    Standing standing;
    std::size_t column = 0;
    for_each_field<Standing>([&]<class Field>(const FieldInfo&, Field Standing::*member) {
        if (column < row.list().size()) {
            standing.*member = static_cast<Field>(row[column++].integer(INT32_MIN, INT32_MAX));
        }
    });
    return standing;
}

std::string round_line(const RoundRecord& round, const StateNames& names) {
    Value::List standings;
    for (const Standing& standing : round.standings) standings.push_back(standing_row(standing));
    return json_line(Value::object({{"hash", round.hash},
                                    {"standings", std::move(standings)},
                                    {"turns", encode(round.turns, names)}}));
}

RoundRecord read_round(const Cursor& at, const GameState& state) {
    at.allow_only(std::array<std::string_view, 3>{"hash", "standings", "turns"});
    RoundRecord round{at["hash"].text()};
    const Cursor standings = at["standings"];
    if (standings.list().size() != state.players.size() - 1) {
        standings.fail("needs one row for each of the {} players", state.players.size() - 1);
    }
    for (std::size_t i = 0; i < standings.list().size(); ++i) {
        round.standings.push_back(read_standing(standings[i]));
    }
    decode(at["turns"], round.turns, StateNames{state});
    return round;
}

GameState read_start(const Cursor& at, const GameState& now, const RulesetPtr& rules) {
    GameState start = read_embedded_scenario(at, rules);
    if (start.grid() != now.grid() || start.players.size() != now.players.size()) {
        at.fail("this is the start of another game");
    }
    return start;
}

MatchHistory read_history(const Cursor& at, const GameState& now, const RulesetPtr& rules) {
    at.allow_only(std::array<std::string_view, 5>{"options", "retired", "news", "start", "rounds"});
    const StateNames names{now};
    MatchHistory history{.record = {read_start(at["start"], now, rules)},
                         .retired = at["retired"].boolean()};
    decode(at["options"], history.options, names);
    decode(at["news"], history.news, names);
    const Cursor rounds = at["rounds"];
    for (std::size_t i = 0; i < rounds.list().size(); ++i) {
        history.record.rounds.push_back(read_round(rounds[i], now));
    }
    const Record& record = history.record;
    if (record.rounds.empty() || record.last_turn() != now.header.turn ||
        (now.header.in_turn && record.rounds.back().turns.empty())) {
        rounds.fail("the record does not end in turn {}, where the game stands", now.header.turn);
    }
    if (std::ranges::count(now.players | std::views::drop(1), Control::human, &Player::control) ==
        0) {
        at.fail("no seat of this match is human");
    }
    return history;
}

}  // namespace

Result<> Match::save(const std::filesystem::path& path) const {
    const StateNames names{game_.state()};
    std::string text = scenario_text(game_.state());
    text.resize(text.find_last_not_of(" \n", text.rfind('}') - 1) + 1);
    text += fmt::format(",\n  \"{}\": {{\n\"options\": {},\n\"retired\": {},\n\"news\": {},\n",
                        match_key, json_line(encode(history_.options, names)), history_.retired,
                        json_line(encode(history_.news, names)));
    text += "\"start\": " + scenario_text(record().start) + ",\"rounds\": [";
    for (const RoundRecord& round : record().rounds) {
        text.append(&round == record().rounds.data() ? "\n" : ",\n") += round_line(round, names);
    }
    return write_file(path, text + "\n]}\n}\n");
}

Result<Match> Match::open(const std::filesystem::path& path, const RulesetPtr& rules) {
    const Result<std::string> bytes = read_file(path);
    if (!bytes) return failure(bytes);
    Result<Opened> opened = read_game(*bytes, path.string(), rules);
    if (!opened) return failure(opened);
    const Result<Value> document = opened->report ? Value() : parse_json(*bytes, path.string());
    if (!document) return failure(document);
    if (!Cursor(*document).has(match_key)) {
        return begin(std::move(opened->state)).map_error([&](const Error& error) {
            return Error{error.cause, path.string()};
        });
    }
    const Cursor root(*document);
    Result<MatchHistory> history =
        catching([&] { return read_history(root[match_key], opened->state, rules); });
    if (!history) return failure(history);
    return Match(std::move(opened->state), *std::move(history));
}

}  // namespace hexmarch
