#pragma once

// A saved match is a scenario of its present state, with its record under one more key.

#include <filesystem>
#include <map>

#include "core/base/cursor.h"
#include "core/match/briefing.h"
#include "core/session/history/history.h"

namespace hexmarch {

struct MatchOptions {
    bool free_undo = false;             ///< Allow undo past a dice roll or a discovery.
    std::optional<int> played_on_from;  ///< The turn of a victory that did not end the match.
    std::string folder;                 ///< Where the scenario lay, if it has a sequel.
    bool operator==(const MatchOptions&) const = default;
};
HEXMARCH_FIELDS(MatchOptions, free_undo, played_on_from, folder)
HEXMARCH_FIELD(MatchOptions::played_on_from, .max = max_turn);

/// What a saved match holds besides its state.
struct MatchRecord {
    History history;
    MatchOptions options;
    std::vector<std::vector<Standing>> standings;  ///< As each round began, the present one too.
    bool retired = false;
};

/// By human seat, in the game's ids.
struct SavedNews {
    std::map<PlayerId, std::vector<NewsItem>> items;  ///< Oldest first.
    std::map<PlayerId, int> unread;  ///< How many of the last items. A file may not say.
};

struct SavedMatch {
    MatchRecord record;
    SavedNews news;
    /// Where it stands. In a game of version 1, the players remember what its history showed them.
    GameState state;
    Value hosting;  ///< Null unless a host saved it.
};

/// `stored` is the history of a `StoredGame`, which was opened under these `rules` and now stands
/// at `state`.
Result<SavedMatch> read_saved_match(const Value& stored, const GameState& state,
                                    const RulesetPtr& rules);
/// Its `MatchOptions::folder` alone, or nothing.
std::string recorded_folder(const Value& stored);

Result<> save_match(const GameState& state, const MatchRecord& record, const SavedNews& news,
                    const Value& hosting, const std::filesystem::path& path);

/// A standing as a list of values, since field names would make up most of a file.
Value standing_row(const Standing& standing);
/// Throws `ReadFailure`.
Standing read_standing_row(const Cursor& row);

}  // namespace hexmarch
