#pragma once

// The migration of histories from version 1, which stored orders and hashes but not what happened.
// That is found by playing the orders, for as long as they lead to the stored hashes.

#include <optional>

#include "core/session/history/entry.h"
#include "core/session/history/mismatch.h"

namespace hexmarch {

/// All members throw `ReadFailure` on bad data.
class Version1History {
public:
    /// Version 1 does not say whether a mod was in use. So the history is tried under the rules
    /// that its `start` names, and also under those that were chosen.
    Version1History(const Cursor& start, const RulesOverride& chosen, EntrySink sink);

    /// Adds the next round of a replay. After a mismatch, nothing more reaches the sink.
    void add_replay_round(const Cursor& round);

    /// All the rounds of a saved match that now stands at `present`. Those from the mismatch on
    /// become a gap.
    void add_match_rounds(const Cursor& rounds, const GameState& present);

    /// Gives the players of `present` what they saw and suffered in the rounds so far, which
    /// version 1 did not store. After a mismatch it does nothing.
    void recall_memories(GameState& present) const;

    const std::optional<Mismatch>& mismatch() const { return mismatch_; }

private:
    /// Nothing if the state is as stored; else the fields that are known to differ.
    using Check = std::function<std::optional<std::vector<std::string>>(const GameState&)>;

    void play(const Cursor& steps, const Check& check);

    /// The game so far under each ruleset that still matches the stored hashes.
    std::vector<GameState> candidates_;
    EntrySink sink_;
    SmallMap<std::string, std::string> digests_;
    std::optional<Mismatch> mismatch_;
};

}  // namespace hexmarch
