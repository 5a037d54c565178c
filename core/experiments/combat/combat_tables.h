#pragma once

// The combat bench's results as rows and as files.

#include <array>
#include <filesystem>

#include "core/experiments/combat/combat_bench.h"

namespace hexmarch::experiments {

/// The cells, the ranking and the page.
inline constexpr std::array<std::string_view, 3> combat_files{"combat.csv", "combat_units.csv",
                                                              "combat.html"};

/// The rows of combat.csv, as objects.
Value::List combat_cell_rows(const CombatBench& bench);
/// The rows of combat_units.csv, as objects.
Value::List combat_unit_rows(const CombatBench& bench);

/// Writes `combat_files` into `folder`, which is made if need be.
Result<> write_combat_results(const CombatBench& bench, const std::filesystem::path& folder);

}  // namespace hexmarch::experiments
