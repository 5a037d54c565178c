#pragma once

#include <map>
#include <set>

#include <QObject>

#include "core/match/autoplay.h"
#include "core/match/sounding.h"
#include "core/view/seat_view.h"
#include "editor/play/client/story_inbox.h"

namespace hexmarch::play {

/// Names one request to a seat, until it is acknowledged.
using Ticket = Id<struct TicketTag, std::int32_t>;

struct Acknowledgement {
    Ticket ticket;
    /// With either of these, nothing has changed. A host refuses in words of its own.
    std::optional<Refusal> refusal;
    QString host_refusal;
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

    // Requests return at once, and are carried out later, in the order in which they were made.
    virtual Ticket give(const Order& order) = 0;
    virtual Ticket undo() = 0;
    /// A defeated seat passes the screen on with this.
    virtual void endTurn() = 0;
    virtual void autoplay(const Autoplay& plan) = 0;
    /// Ends autoplay, returning control to the player at the seat's next turn.
    virtual void stopAutoplay() = 0;
    /// Goes on with a game that a victory has ended.
    virtual void playOn() = 0;
    // These two change nothing. A signal answers each, unless the seat cannot be answered now.
    virtual void askForStandings() = 0;
    virtual void soundOut(const order::Propose& offer) = 0;

    /// Notes that the person at the seat in view has seen the title page. False if that was known.
    bool noteBriefed() { return briefed_.insert(view().me().key).second; }
    /// That of the seat in view. It lasts as long as the match does, whatever is on the screen.
    StoryInbox& inbox() { return inboxes_[view().me().key]; }

signals:
    /// `seen` holds the events of the order that caused the change, if an order did.
    void changed(const hexmarch::Events& seen);
    /// Answers `give` and `undo`. It follows `changed`, if anything has.
    void acknowledged(const hexmarch::play::Acknowledgement& answer);
    /// Follows `changed` when a person is to move again or to learn of a defeat, or the game is
    /// over. `why` says what stopped autoplay early.
    void turnBegan(const QString& why);
    void standingsHeard(const std::vector<hexmarch::PublicStanding>& standings);
    void sounded(const hexmarch::order::Propose& offer, const hexmarch::Sounding& sounding);

private:
    // By the key of the seat's player.
    std::set<std::string> briefed_;
    std::map<std::string, StoryInbox> inboxes_;
};

}  // namespace hexmarch::play
