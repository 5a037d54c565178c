#pragma once

// Keeps unsaved work safe from a crash. A journal is a file of lines, each a checksum and JSON:
// first a checkpoint, then the state difference made by each change. It therefore handles undo and
// every kind of edit alike, and truncation leaves all earlier lines valid.

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/game_state.h"

namespace hexmarch {

/// Which change to which scenario an entry holds.
struct Revision {
    std::string file;  ///< Where the user keeps the scenario; empty if nowhere yet.
    std::string title;
    std::string label;  ///< What the change was.
    /// The digest of `file` when last seen, to tell whether another program has changed it since.
    std::string digest;
    bool operator==(const Revision&) const = default;
};

class Journal {
public:
    /// Nothing is written before the first `record`.
    explicit Journal(std::filesystem::path path) : path_(std::move(path)) {}

    /// Once this returns, the state survives a crash of the program. After a failure the file still
    /// holds the previous state.
    Result<> record(const Revision& revision, const GameState& state);
    /// Removes the file.
    void clear();

private:
    bool append(const Revision& revision, const GameState& state);

    std::filesystem::path path_;
    /// The state that the file holds; if none, the next record is a checkpoint.
    std::optional<GameState> last_;
    std::size_t room_ = 0;  ///< The bytes of entries that may yet follow the checkpoint.
};

/// The revision of the last complete entry with a valid checksum. `name` names the file in errors.
Result<Revision> last_revision(std::string_view bytes, std::string_view name);
/// The state after that entry. `rules` is the ruleset that the scenario builds on.
Result<GameState> last_state(std::string_view bytes, std::string_view name,
                             const RulesetPtr& rules);

}  // namespace hexmarch
