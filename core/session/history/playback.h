#pragma once

#include <functional>
#include <optional>

#include "core/session/history/mismatch.h"

namespace hexmarch {

/// Goes through a history entry by entry, as it was recorded. Beside that it plays the orders
/// again, until they first lead somewhere else.
class Playback {
public:
    /// Told of each step as it is played again, and of the game after it.
    using Observer = std::function<void(const Game&, const TimelineStep&)>;

    Playback(GameState start, RulesOverride rules);

    /// As recorded, after the entries so far. Across a gap it stays what it was before.
    const GameState& state() const { return state_; }
    const RulesOverride& rules() const { return rules_; }
    /// The gap in which the history now is, if any.
    const std::string& gap() const { return gap_; }
    const std::optional<Mismatch>& mismatch() const { return mismatch_; }
    /// One that is not finished counts too.
    std::size_t rounds_verified() const { return rounds_verified_ + (round_open_ ? 1 : 0); }

    /// Gives the entry's steps and events, with the moves among those if it was verified. Fails as
    /// a cursor does.
    StepLog follow(const HistoryEntry& entry, const Observer& observer = {});

private:
    /// Nothing if the steps do not lead to `hash`.
    std::optional<StepLog> play_again(const StepLog& recorded, const std::string& hash,
                                      const Observer& observer);

    GameState state_;
    RulesOverride rules_;
    std::optional<Game> game_;  ///< Until the mismatch.
    std::optional<Mismatch> mismatch_;
    std::string gap_;
    std::size_t rounds_verified_ = 0;
    bool round_open_ = false;
};

}  // namespace hexmarch
