#pragma once

// What `batch` and `merge` share.

#include "app/cli/context.h"

namespace hexmarch::cli {

inline Parameter output_folder(std::string& folder) {
    return {"-o,--output", &folder, "The folder for games.csv, report.html and the rest", true};
}

/// Writes the results of the finished run in `folder`, and says what they are.
Result<Reply> conclude_run(const std::string& folder);

}  // namespace hexmarch::cli
