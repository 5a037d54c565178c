#pragma once

// Unsaved work, kept where a crash cannot lose it. A journal is one file of JSON lines: a heading,
// a checkpoint, and then what each change did to the lines of the scenario's text. So it follows
// undo and every kind of edit without knowing any, and a cut leaves all earlier lines good.

#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/result.h"

namespace hexmarch {

/// A scenario as it stood after one change.
struct Revision {
    std::string file;  ///< Where the user keeps the scenario; empty if nowhere yet.
    std::string title;
    std::string label;  ///< What the change was.
    std::string text;   ///< As `scenario_text` gives it.
    bool operator==(const Revision&) const = default;
};

class Journal {
public:
    /// Nothing is written before the first `record`.
    explicit Journal(std::filesystem::path path) : path_(std::move(path)) {}

    /// Once this returns, the death of the program cannot lose the revision. After a failure the
    /// file still holds the one before.
    Result<> record(Revision revision);
    /// Removes the file.
    void clear();

private:
    std::filesystem::path path_;
    Revision last_;
    int entries_ = 0;  ///< In the file; 0 calls for a checkpoint.
    std::size_t bytes_appended_ = 0;
};

/// The last revision that is whole and true to its checksum. `name` names the file in errors.
Result<Revision> read_journal(std::string_view bytes, std::string_view name);

}  // namespace hexmarch
