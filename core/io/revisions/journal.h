#pragma once

// Unsaved work, kept where a crash cannot lose it. A journal is one file of lines, each a checksum
// and JSON: a checkpoint, and then how each change left the state different. So it follows undo and
// every kind of edit without knowing any, and a cut leaves all earlier lines good.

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
    /// Of `file` as the work last knew it, to tell whether another program has changed it since.
    std::string digest;
    bool operator==(const Revision&) const = default;
};

class Journal {
public:
    /// Nothing is written before the first `record`.
    explicit Journal(std::filesystem::path path) : path_(std::move(path)) {}

    /// Once this returns, the death of the program cannot lose the state. After a failure the file
    /// still holds the one before.
    Result<> record(const Revision& revision, const GameState& state);
    /// Removes the file.
    void clear();

private:
    bool append(const Revision& revision, const GameState& state);

    std::filesystem::path path_;
    std::optional<GameState> last_;  ///< What the file holds; none calls for a checkpoint.
    std::size_t room_ = 0;           ///< The bytes of entries that may yet follow the checkpoint.
};

/// Of the last entry that is whole and true to its checksum. `name` names the file in errors.
Result<Revision> last_revision(std::string_view bytes, std::string_view name);
/// The state after that entry. `rules` is the ruleset that the scenario builds on.
Result<GameState> last_state(std::string_view bytes, std::string_view name,
                             const RulesetPtr& rules);

}  // namespace hexmarch
