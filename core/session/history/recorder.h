#pragma once

#include <functional>

#include "core/session/history/entry.h"

namespace hexmarch {

using EntrySink = std::function<void(HistoryEntry)>;

/// Plays steps and passes each entry to the sink once it is complete. A tester's change gets its
/// own entry, so all steps of one entry use the same names.
class Recorder {
public:
    Recorder(GameState start, EntrySink sink)
        : game_(start), before_(std::move(start)), sink_(std::move(sink)) {}

    const Game& game() const { return game_; }

    /// A step that is refused changes nothing, but is still recorded.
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
