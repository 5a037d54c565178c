#pragma once

#include <functional>
#include <memory>

#include "core/session/history/history.h"

namespace hexmarch::play {

class NetworkGame;

/// Finds the turns of a finished game. Nothing arrives once it is destroyed.
class ReplaySource {
public:
    using Arrive = std::function<void(const Result<GameState>&)>;

    virtual ~ReplaySource() = default;
    virtual int firstTurn() const = 0;
    virtual int lastTurn() const = 0;
    /// Returns at once. A turn that was asked for earlier no longer arrives.
    virtual void fetch(int turn, Arrive arrive) = 0;
};

std::unique_ptr<ReplaySource> replayOf(History history);
/// The host sends each turn, without the seed.
std::unique_ptr<ReplaySource> replayOf(NetworkGame& game);

}  // namespace hexmarch::play
