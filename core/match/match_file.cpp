#include "core/match/match_file.h"

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/io/file_names.h"
#include "core/io/scenario_reader.h"
#include "core/io/scenario_writer.h"
#include "core/io/stored_game.h"
#include "core/session/history/version_1.h"

namespace hexmarch {
namespace {

// Each standing is written as a list of values, since field names would make up most of the file.
Value::List standings_json(const std::vector<Standing>& standings) {
    Value::List rows;
    for (const Standing& standing : standings) {
        Value::List row;
        for_each_field<Standing>([&](const FieldInfo&, auto member) {
            row.emplace_back(static_cast<std::int64_t>(standing.*member));
        });
        rows.emplace_back(std::move(row));
    }
    return rows;
}

std::vector<Standing> read_standings(const Cursor& rows, const GameState& state) {
    if (rows.list().size() != state.players.size() - 1) {
        rows.fail("needs one row for each of the {} players", state.players.size() - 1);
    }
    std::vector<Standing> standings(rows.list().size());
    for (std::size_t i = 0; i < standings.size(); ++i) {
        const Cursor row = rows[i];
        std::size_t column = 0;
        for_each_field<Standing>([&]<class Field>(const FieldInfo&, Field Standing::*member) {
            if (column == row.list().size()) return;
            standings[i].*member = static_cast<Field>(row[column++].integer(INT32_MIN, INT32_MAX));
        });
    }
    return standings;
}

Record read_record(const Cursor& at, std::int64_t version, const GameState& now,
                   const RulesetPtr& rules) {
    Record record{read_embedded_scenario(at["start"], rules), {rules}};
    if (record.start.grid() != now.grid() || record.start.players.size() != now.players.size()) {
        at["start"].fail("this is the start of another game");
    }
    const Cursor rounds = at["rounds"];
    const Cursor standings = version == 1 ? rounds : at["standings"];
    for (std::size_t i = 0; i < standings.list().size(); ++i) {
        const Cursor round = standings[i];
        record.standings.push_back(read_standings(version == 1 ? round["standings"] : round, now));
    }
    if (record.standings.empty() || record.last_turn() != now.header.turn) {
        rounds.fail("the record does not end in turn {}, where the game stands", now.header.turn);
    }
    if (version == 1) {
        Version1History(at["start"], record.rules, [&](HistoryEntry entry) {
            record.entries.push_back(std::move(entry));
        }).add_match_rounds(rounds, now);
    } else {
        for (std::size_t i = 0; i < rounds.list().size(); ++i) {
            record.entries.push_back(read_entry(rounds[i]));
        }
    }
    record.resume_at(now);
    return record;
}

MatchHistory read_history(const Cursor& root, const GameState& now, const RulesetPtr& rules) {
    const Cursor at = root[match_key];
    at.allow_only(Keys{"options", "retired", "news", "standings", "start", "rounds"});
    MatchHistory history{
        .record = read_record(at, root["version"].integer(1, format_version), now, rules),
        .retired = at["retired"].boolean()};
    decode(at["options"], history.options, StateNames{now});
    decode(at["news"], history.news, StateNames{now});
    if (std::ranges::count(now.players | std::views::drop(1), Control::human, &Player::control) ==
        0) {
        at.fail("no seat of this match is human");
    }
    return history;
}

}  // namespace

Result<MatchHistory> read_match_history(const Value& history, const GameState& state,
                                        const RulesetPtr& rules) {
    return catching([&] { return read_history(Cursor(history), state, rules); });
}

Result<> save_match(const GameState& state, const MatchHistory& history,
                    const std::filesystem::path& path) {
    const StateNames names{state};
    const Record& record = history.record;
    return write_file_in_pieces(path, [&](const AppendBytes& append) {
        return catching([&] {
            std::size_t bytes = 0;
            const auto put = [&](std::string_view text) {
                if (bytes += text.size(); bytes > max_file_bytes) {
                    throw ReadFailure{
                        {fmt::format("would be past the limit of {} bytes", max_file_bytes),
                         path.string()}};
                }
                or_fail(append(text));
            };
            put(fmt::format(
                "{{{},\n  \"{}\": {{\n\"options\": {},\n\"retired\": {},\n\"news\": {},\n",
                scenario_members(state), match_key, json_line(encode(history.options, names)),
                history.retired, json_line(encode(history.news, names))));
            const char* before = "\"standings\": [\n";
            for (const std::vector<Standing>& round : record.standings) {
                put(std::exchange(before, ",\n") + json_line(standings_json(round)));
            }
            put("],\n\"start\": " + scenario_text(record.start) + ",\"rounds\": [");
            before = "\n";
            for (const HistoryEntry& entry : record.entries) {
                put(std::exchange(before, ",\n") + entry_line(entry));
            }
            if (!record.open.steps.empty()) {
                put(before + entry_line(make_entry(record.open_from, record.open, state)));
            }
            put("\n]}\n}\n");
        });
    });
}

Result<> Match::save(const std::filesystem::path& path) const {
    return save_match(game_.state(), history_, path);
}

Result<Match> Match::open(const std::filesystem::path& path, const RulesetPtr& rules) {
    Result<StoredGame> stored = open_stored_game(path, rules);
    if (!stored) return failure(stored);
    GameState& state = stored->opened.state;
    if (stored->history) {
        return read_match_history(*stored->history, state, rules).map([&](MatchHistory history) {
            return Match(std::move(state), std::move(history));
        });
    }
    return begin(std::move(state)).map_error([&](const Error& error) {
        return Error{error.cause, path.string()};
    });
}

}  // namespace hexmarch
