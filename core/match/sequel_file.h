#pragma once

// Finding the scenario that follows another.

#include <filesystem>
#include <vector>

#include "core/edit/problems.h"

namespace hexmarch {

struct SequelFile {
    std::filesystem::path path;  ///< Empty for a built-in sample.
    GameState state;
};

/// The absolute folder that holds the file.
std::filesystem::path folder_of(const std::filesystem::path& file);

/// Opens the file that `Sequel::file` names, from the first of `folders` that has it, or else from
/// the samples. A name with a folder in it is refused. `rules` and `overrides` are as for
/// `open_game`.
Result<SequelFile> open_sequel(const Sequel& sequel,
                               const std::vector<std::filesystem::path>& folders,
                               const RulesetPtr& rules, const Value& overrides = Value::object());

/// A warning if the scenario names a sequel that is neither a sample nor beside `file`, which is
/// empty for a scenario that has not been saved.
std::optional<Problem> sequel_problem(const GameState& scenario, const std::filesystem::path& file);

}  // namespace hexmarch
