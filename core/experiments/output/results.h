#pragma once

// The files that a finished run leaves for people and their scripts.

#include "core/experiments/findings/summary.h"

namespace hexmarch::experiments {

/// The files that any run may write into its folder, besides the plots of its own measures.
std::vector<std::string> result_file_names();

/// Writes the tables, the report and its plots into `folder`, each file in one step.
Result<> write_results(const Archive& archive, const Summary& summary,
                       const std::filesystem::path& folder);

}  // namespace hexmarch::experiments
