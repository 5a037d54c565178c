#pragma once

#include <QObject>

#include "core/match/briefing.h"
#include "core/view/seat_view.h"

namespace hexmarch::play {

enum class Phase : std::uint8_t { moving, waiting, autoplaying, over };

/// What a seat is told besides its view.
struct Briefing {
    Phase phase = Phase::waiting;
    Events news;  ///< Oldest first.
    /// How many entries at the end of `news` are new since the seat's last turn.
    std::size_t fresh = 0;
    Chronicle chronicle;
    Result<> undo;        ///< Whether an order can be taken back, or why not.
    bool shared = false;  ///< Several people take turns at this screen.
    bool can_play_on = false;
};

/// The only interface between a game and Play's screens: it provides a view and a briefing, and
/// accepts orders. The screens cannot tell whether the game runs here or on another machine.
class Seat : public QObject {
    Q_OBJECT

public:
    /// The view and the briefing stay valid until the next `changed`.
    virtual const SeatView& view() const = 0;
    virtual const Briefing& briefing() const = 0;
    /// Returns the moves seen during the other players' turns. Each is returned only once.
    virtual std::vector<WatchedMove> takeWatchedMoves() = 0;

    virtual Result<> give(const Order& order) = 0;
    virtual void undo() = 0;
    virtual void endTurn() = 0;
    virtual void autoplay(const Autoplay& plan) = 0;
    /// Ends autoplay, returning control to the player at the seat's next turn.
    virtual void stopAutoplay() = 0;
    /// Goes on with a game that a victory has ended.
    virtual void playOn() = 0;

signals:
    /// `seen` holds the moves and attacks of the order that caused the change, if an order did.
    void changed(const hexmarch::Events& seen);
    /// Follows `changed` when a person is to move again, or the game is over. `why` says what
    /// stopped autoplay early.
    void turnBegan(const QString& why);
};

}  // namespace hexmarch::play
