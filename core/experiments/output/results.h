#pragma once

// The files that a finished run leaves for people and their scripts.

#include "core/experiments/findings/summary.h"

namespace hexmarch::experiments {

/// An object for each measure and variant: the rows of comparison.csv.
Value::List comparison_rows(const Summary& summary);
/// An object for each variant and kind of player: the rows of shares.csv.
Value::List share_rows(const Summary& summary);

/// A row of failures.csv.
Value failure_row(const GameResult& game);

/// Writes the tables, the report and its plots into `folder`, each file in one step.
Result<> write_results(const Archive& archive, const Summary& summary,
                       const std::filesystem::path& folder);

}  // namespace hexmarch::experiments
