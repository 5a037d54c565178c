#pragma once

// A branch as a file: its start, its steps, and after each round a fingerprint of the state.

#include <filesystem>

#include "core/debugger/sandbox.h"

namespace hexmarch {

Result<> save_replay(const Branch& branch, const std::filesystem::path& path);

/// Where a replay stops leading to the states that were recorded.
struct Mismatch {
    int turn = 0;
    std::vector<std::string> fields;  ///< That differ after the turn, in the order of the state.
    std::string refusal;              ///< Why a step could not be taken, if it came to that first.

    std::string text() const;
};

struct Replayed {
    Branch branch;  ///< Up to the mismatch, if there is one.
    std::size_t rounds_verified = 0;
    std::optional<Mismatch> mismatch;
};

/// Plays the file's steps without the AI, and checks each round's hash. `overrides` is a merge
/// patch on top of its rules.
Result<Replayed> open_replay(const std::filesystem::path& path, const RulesetPtr& rules,
                             const Value& overrides = Value::object());

}  // namespace hexmarch
