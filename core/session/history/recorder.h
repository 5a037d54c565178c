#pragma once

#include <functional>

#include "core/session/history/entry.h"

namespace hexmarch {

using EntrySink = std::function<void(HistoryEntry)>;

/// Plays steps, and hands on each entry as soon as it is complete. A change by a tester is an entry
/// of its own, so the steps of one entry all go by the same names.
class Recorder {
public:
    Recorder(GameState start, EntrySink sink)
        : game_(start), before_(std::move(start)), sink_(std::move(sink)) {}

    const Game& game() const { return game_; }

    /// A step that does not fit the game changes nothing, but is recorded all the same.
    Result<> take(const TimelineStep& step);
    /// Hands on the steps so far, if there are any.
    void flush();

private:
    Game game_;
    GameState before_;
    StepLog log_;
    EntrySink sink_;
};

}  // namespace hexmarch
