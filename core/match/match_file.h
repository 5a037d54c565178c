#pragma once

// A saved match is a scenario of its present state, with its history under one more key.

#include "core/match/match.h"

namespace hexmarch {

/// `history` is that of a `StoredGame`, which was opened under these `rules` and now stands at
/// `state`.
Result<MatchHistory> read_match_history(const Value& history, const GameState& state,
                                        const RulesetPtr& rules);

Result<> save_match(const GameState& state, const MatchHistory& history,
                    const std::filesystem::path& path);

}  // namespace hexmarch
