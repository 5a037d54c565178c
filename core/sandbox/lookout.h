#pragma once

#include <span>

#include "core/sandbox/watch.h"

namespace hexmarch {

/// Looks for one watch in a game that is being played. It must be shown every step, because a
/// condition on a figure is sighted only by the step that makes it true.
class Lookout {
public:
    explicit Lookout(Watch watch) : watch_(std::move(watch)) {}

    /// A condition that holds in this game will not be sighted until it has ceased to hold.
    void disregard_present(const Game& game) { std::ignore = sight_figure(game); }

    /// Looks for a match in a decision that is about to be carried out.
    std::optional<Sighting> before(const GameState& state, const Decided& decided) const;
    /// Looks for a match in a step that has just been taken.
    std::optional<Sighting> after(const Game& game, const TimelineStep& step,
                                  std::span<const Event> events);

private:
    std::optional<Sighting> sight_figure(const Game& game);

    Watch watch_;
    Set<PlayerId> holding_;  ///< The players whose figure met the condition when last seen.
};

}  // namespace hexmarch
