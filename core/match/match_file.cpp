#include "core/match/match_file.h"

#include "core/io/file_names.h"
#include "core/io/scenario_reader.h"
#include "core/io/scenario_writer.h"
#include "core/session/history/version_1.h"

namespace hexmarch {
namespace {

Value::List standings_json(const std::vector<Standing>& standings) {
    Value::List rows;
    std::ranges::transform(standings, std::back_inserter(rows), standing_row);
    return rows;
}

std::vector<Standing> read_standings(const Cursor& rows, const GameState& state) {
    if (rows.list().size() != state.players.size() - 1) {
        rows.fail("needs one row for each of the {} players", state.players.size() - 1);
    }
    std::vector<Standing> standings(rows.list().size());
    for (std::size_t i = 0; i < standings.size(); ++i) standings[i] = read_standing_row(rows[i]);
    return standings;
}

std::vector<std::vector<Standing>> read_all_standings(const Cursor& at, std::int64_t version,
                                                      const GameState& now) {
    const Cursor rounds = at[version == 1 ? "rounds" : "standings"];
    std::vector<std::vector<Standing>> standings;
    for (std::size_t i = 0; i < rounds.list().size(); ++i) {
        const Cursor round = rounds[i];
        standings.push_back(read_standings(version == 1 ? round["standings"] : round, now));
    }
    return standings;
}

/// Gives `now` the memories that a file of version 1 lacks, if its orders lead there.
MatchRecord read_record(const Cursor& at, std::int64_t version, GameState& now,
                        const RulesetPtr& rules) {
    MatchRecord record{History(read_embedded_scenario(at["start"], rules), {rules})};
    History& history = record.history;
    if (history.start.grid() != now.grid() || history.start.players.size() != now.players.size()) {
        at["start"].fail("this is the start of another game");
    }
    record.standings = read_all_standings(at, version, now);
    const Cursor rounds = at["rounds"];
    if (record.standings.empty() ||
        history.first_turn() + std::ssize(record.standings) - 1 != now.header.turn) {
        rounds.fail("the record does not end in turn {}, where the game stands", now.header.turn);
    }
    if (version == 1) {
        Version1History migration(at["start"], history.rules, [&](HistoryEntry entry) {
            history.entries.push_back(std::move(entry));
        });
        migration.add_match_rounds(rounds, now);
        migration.recall_memories(now);
    } else {
        for (std::size_t i = 0; i < rounds.list().size(); ++i) {
            history.entries.push_back(read_entry(rounds[i]));
        }
    }
    history.resume_at(now);
    record.retired = at["retired"].boolean();
    decode(at["options"], record.options, StateNames{now});
    return record;
}

/// Version 1 stored an item of news as an event with its finished sentence.
struct Version1Names : StateNames {
    using StateNames::read;
    void read(const Cursor& at, NewsItem& item) const {
        decode_fields<Event, StateNames>(at, item.event, *this,
                                         std::array{std::string_view("text")});
        item.event.detail = EventDetail::as_written;
        if (at.has("text")) item.event.quote = at["text"].text();
    }
};

SavedMatch read_match(const Cursor& root, GameState now, const RulesetPtr& rules) {
    const Cursor at = root[match_key];
    at.allow_only(
        Keys{"options", "retired", "news", "unread", "standings", "start", "rounds", "hosting"});
    const std::int64_t version = root["version"].integer(1, format_version);
    SavedMatch saved{read_record(at, version, now, rules)};
    version == 1 ? decode(at["news"], saved.news.items, Version1Names{{now}})
                 : decode(at["news"], saved.news.items, StateNames{now});
    if (at.has("unread"))
        decode(at["unread"], saved.news.unread, StateNames{now}, {.max = INT32_MAX});
    if (std::ranges::count(now.players | std::views::drop(1), Control::human, &Player::control) ==
        0) {
        at.fail("no seat of this match is human");
    }
    saved.state = std::move(now);
    if (at.has("hosting")) saved.hosting = at["hosting"].value();
    return saved;
}

}  // namespace

Value standing_row(const Standing& standing) {
    Value::List row;
    for_each_field<Standing>([&](const FieldInfo&, auto member) {
        row.emplace_back(static_cast<std::int64_t>(standing.*member));
    });
    return row;
}

Standing read_standing_row(const Cursor& row) {
    Standing standing;
    std::size_t column = 0;
    for_each_field<Standing>([&]<class Field>(const FieldInfo&, Field Standing::*member) {
        if (column == row.list().size()) return;
        standing.*member = static_cast<Field>(row[column++].integer(INT32_MIN, INT32_MAX));
    });
    return standing;
}

Result<SavedMatch> read_saved_match(const Value& stored, const GameState& state,
                                    const RulesetPtr& rules) {
    return catching([&] { return read_match(Cursor(stored), state, rules); });
}

std::string recorded_folder(const Value& stored) {
    return catching(
               [&] { return std::string(Cursor(stored)[match_key]["options"]["folder"].text()); })
        .value_or("");
}

Result<> save_match(const GameState& state, const MatchRecord& record, const SavedNews& news,
                    const Value& hosting, const std::filesystem::path& path) {
    const History& history = record.history;
    const auto put_record = [&](DocumentWriter& match) {
        match.put("options", encode(record.options, StateNames{state}));
        match.put("retired", record.retired);
        match.put("news", encode(news.items, StateNames{state}), 2);
        match.put("unread", encode(news.unread, StateNames{state}));
        if (!hosting.is_null()) match.put("hosting", hosting, 2);
        match.put_list("standings", [&](DocumentWriter& list) {
            for (const std::vector<Standing>& round : record.standings)
                list.add(standings_json(round));
        });
        put_scenario(match, "start", history.start);
        match.put_list("rounds", [&](DocumentWriter& list) {
            for (const HistoryEntry& entry : history.entries) list.add(entry_json(entry));
            if (history.open.steps.empty()) return;
            list.add(entry_json(make_entry(history.open_from, history.open, state)));
        });
    };
    return write_document(path, SizeLimit::max_file_bytes, [&](DocumentWriter& file) {
        put_scenario(file, state);
        file.put_object(match_key, put_record);
    });
}

}  // namespace hexmarch
