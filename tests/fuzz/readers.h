#pragma once

// Every reader of other people's bytes, in the form that a fuzzer calls.

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch::fuzz {

using Inputs = std::vector<std::string>;

struct Reader {
    std::string_view name;
    /// Reads the input and then uses what it got, as the programs would. A refusal is the error,
    /// and anything else that goes wrong ends the process.
    Result<> (*read)(std::string_view input);
    /// Inputs that it accepts, most of them made by our own writers.
    Inputs (*seeds)();
};

std::span<const Reader> readers();

/// The small game under way to which edits, requests and changes of rules are applied.
const GameState& game_under_way();

/// A folder of this process's own, for the readers that take a path.
const std::filesystem::path& scratch_folder();

}  // namespace hexmarch::fuzz
