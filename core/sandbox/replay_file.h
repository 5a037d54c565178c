#pragma once

// A branch as a file: its start, and the entries of its history. It is written and read an entry
// at a time, so no game is too long for it.

#include <filesystem>

#include "core/sandbox/sandbox.h"
#include "core/session/history/mismatch.h"

namespace hexmarch {

Result<> save_replay(const Branch& branch, const std::filesystem::path& path);

/// Lets the AI play so many rounds from `start`, and gives the state that they lead to.
Result<GameState> record_replay(const GameState& start, int rounds,
                                const std::filesystem::path& path);

struct Replayed {
    Branch branch;  ///< The history as recorded. A version 1 history ends at its mismatch.
    std::size_t rounds_verified = 0;
    std::optional<Mismatch> mismatch;
};

/// Reads the history, and verifies it by playing its steps without the AI. `overrides` is a merge
/// patch on top of its rules.
Result<Replayed> open_replay(const std::filesystem::path& path, const RulesetPtr& rules,
                             const Value& overrides = Value::object());

/// The history of a replay or of a saved game, as it was recorded.
Result<Timeline> open_history(const std::filesystem::path& path, const RulesetPtr& rules,
                              const Value& overrides);

struct VerifiedHistory {
    std::size_t rounds_verified = 0;
    std::optional<Mismatch> mismatch;
    int first_turn = 0;
    GameState end;                   ///< The last state that is known.
    std::optional<GameState> taken;  ///< As the wanted turn began, if that is known.
};

/// Verifies a replay or a saved game as `open_replay` does, but keeps the state of only one turn.
Result<VerifiedHistory> verify_history(const std::filesystem::path& path, const RulesetPtr& rules,
                                       const Value& overrides, std::optional<int> wanted_turn);

}  // namespace hexmarch
