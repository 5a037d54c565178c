#pragma once

#include <QObject>

#include "core/match/briefing.h"
#include "core/view/seat_view.h"

namespace hexmarch::play {

enum class Phase : std::uint8_t { moving, waiting, autoplaying, over };

/// What a seat is told besides its view.
struct Briefing {
    Phase phase = Phase::waiting;
    Events news;            ///< Oldest first.
    std::size_t fresh = 0;  ///< How many of the last have come since its last turn.
    Chronicle chronicle;
    Result<> undo;        ///< Whether an order can be taken back, or why not.
    bool shared = false;  ///< Several people take turns at this screen.
    bool can_play_on = false;
};

/// The one seam between a game and Play's screens: a view and a briefing come out, and orders go
/// in. Whatever stands behind it, here or on another machine, the screens cannot tell.
class Seat : public QObject {
    Q_OBJECT

public:
    /// Both last until the next `changed`.
    virtual const SeatView& view() const = 0;
    virtual const Briefing& briefing() const = 0;
    /// What was seen of the other players' turns, once.
    virtual std::vector<WatchedMove> takeWatchedMoves() = 0;

    virtual Result<> give(const Order& order) = 0;
    virtual void undo() = 0;
    virtual void endTurn() = 0;
    virtual void autoplay(const Autoplay& plan) = 0;
    /// Autoplay hands the seat back at its next turn.
    virtual void stopAutoplay() = 0;
    /// Goes on with a game that a victory has ended.
    virtual void playOn() = 0;

signals:
    /// `seen` holds the moves and blows of the order that brought it about, if one did.
    void changed(const hexmarch::Events& seen);
    /// Follows `changed` when a person is to move again, or the game is over. `why` says what
    /// stopped autoplay early.
    void turnBegan(const QString& why);
};

}  // namespace hexmarch::play
