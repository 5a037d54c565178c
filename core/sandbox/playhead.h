#pragma once

#include "core/sandbox/timeline.h"

namespace hexmarch {

/// The decision that the next step will take, and what its orders look like on the map.
struct Upcoming {
    Decision decision;
    std::vector<Tile> path;  ///< From the subject's own tile; empty for the empire's decisions.
    Tile strike;             ///< What it attacks or pillages, if anything.
    PlayerId
        mover;  ///< Whose turn it is. That is another player if the decision answers it at once.
    std::string offer;  ///< The offer that the decision answers, in words; empty if none.
    /// For each option, a line for each offer that it makes, operation that it plans and manoeuvre
    /// of its line.
    std::vector<std::vector<std::string>> intents;
};

/// A game at one moment of a timeline. It follows the timeline to its end, and there lets the AI
/// play on. Every call must be given the same timeline, or one with the same past.
class Playhead {
public:
    Playhead(const Timeline& timeline, Moment at) : game_(timeline.game_at(at)), at_(at) {}

    const Game& game() const { return game_; }
    Moment moment() const { return at_; }

    TimelineStep next(const Timeline& timeline) const;
    /// Takes what `next` gave or, at the timeline's end, any step.
    Result<> take(Timeline& timeline, TimelineStep step);
    /// The next decision with its reasons. Nothing when a whole round would pass without one.
    std::optional<Upcoming> look_ahead(const Timeline& timeline) const;

private:
    Game game_;
    Moment at_;
};

}  // namespace hexmarch
