#pragma once

// How a window follows a hosted game. It gets all that its seat knows once, and then only what has
// changed. Both ends must be the same build.

#include "core/base/cursor.h"
#include "core/match/briefing.h"

namespace hexmarch::hosting {

/// All that a seat's screens show.
struct SeatPicture {
    SeatState state;
    Briefing briefing;
};

/// What led from one picture to the next.
struct Happenings {
    Events events;  ///< Those of the seat's own order, to be animated.
    std::vector<WatchedMove> moves;
    std::string note;  ///< Why the AI has given the seat back, if it has.
};

/// What turns `before` into `after`; all of `after` if there is no `before`.
Value feed_json(const SeatPicture* before, const SeatPicture& after,
                const Happenings& happenings = {});
/// Trusts `feed` no more than a file. After an error `picture` is as it was.
Result<Happenings> apply_feed(std::optional<SeatPicture>& picture, const Value& feed);

/// The same for a board alone, under the key "board" or "patch".
Value board_json(const GameState* before, const GameState& after);
/// Throws `ReadFailure`.
GameState read_board(const Cursor& at, const GameState* before);

}  // namespace hexmarch::hosting
