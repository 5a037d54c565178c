#pragma once

// Finding the scenario that follows another.

#include <filesystem>
#include <vector>

#include "core/model/game_state.h"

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

}  // namespace hexmarch
