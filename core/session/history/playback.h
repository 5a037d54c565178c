#pragma once

#include <functional>
#include <optional>

#include "core/session/history/mismatch.h"

namespace hexmarch {

/// Steps through a history entry by entry as recorded. It also replays the orders, until they first
/// give a different result.
class Playback {
public:
    /// Told of each step as it is played again, and of the game after it.
    using Observer = std::function<void(const Game&, const TimelineStep&)>;

    Playback(GameState start, RulesOverride rules);

    /// The recorded state after the entries so far. It does not change during a gap.
    const GameState& state() const { return state_; }
    const RulesOverride& rules() const { return rules_; }
    /// The gap in which the history now is, if any.
    const std::string& gap() const { return gap_; }
    const std::optional<Mismatch>& mismatch() const { return mismatch_; }
    /// The number of rounds verified, including an unfinished one.
    std::size_t rounds_verified() const { return rounds_verified_ + (round_open_ ? 1 : 0); }

    /// Returns the entry's steps and events, including move events if it was verified. Throws
    /// `ReadFailure`.
    StepLog follow(const HistoryEntry& entry, const Observer& observer = {});

private:
    /// Nothing if the steps do not lead to `hash`.
    std::optional<StepLog> play_again(const StepLog& recorded, const std::string& hash,
                                      const Observer& observer);

    GameState state_;
    RulesOverride rules_;
    std::optional<Game> game_;  ///< The replayed game, kept until the first mismatch.
    std::optional<Mismatch> mismatch_;
    std::string gap_;
    std::size_t rounds_verified_ = 0;
    bool round_open_ = false;
};

}  // namespace hexmarch
