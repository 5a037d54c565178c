#pragma once

// What the commands that leave a folder of results share.

#include "app/cli/context.h"

namespace hexmarch::cli {

inline Parameter output_folder(std::string& folder) {
    return {"-o,--output", &folder, "The folder for games.csv, report.html and the rest", true};
}

/// All that a run writes into `folder`.
Paths results_paths(const std::vector<std::string>& inputs, const std::filesystem::path& folder);

/// Each sentence on a line, safe for a terminal.
std::string as_lines(const std::vector<std::string>& sentences);

/// Writes the results of the finished run in `folder`, and says what they are.
Result<Reply> conclude_run(const std::string& folder);

}  // namespace hexmarch::cli
