#pragma once

#include "core/host/feed.h"
#include "editor/play/client/seat.h"
#include "editor/play/network/host_link.h"

namespace hexmarch::play {

/// A seat of a game that a host holds.
class RemoteSeat : public Seat {
public:
    explicit RemoteSeat(HostLink& link) : link_(link) {}

    /// Takes a `state` push. Throws `ReadFailure`. The seat can be shown after the first.
    void follow(const Cursor& feed);
    bool hasView() const { return view_.has_value(); }

    const SeatView& view() const override { return view_.value(); }
    const Briefing& briefing() const override { return briefing_; }
    std::vector<WatchedMove> takeWatchedMoves() override {
        return std::exchange(watched_moves_, {});
    }

    /// While others move, a queue, a focus or research is kept for the seat's turn.
    Ticket give(const Order& order) override;
    Ticket undo() override;
    void endTurn() override;
    void autoplay(const Autoplay& plan) override;
    void stopAutoplay() override;
    /// A hosted game ends with its victory, so the briefing never offers this.
    void playOn() override {}
    void askForStandings() override;
    void soundOut(const order::Propose& offer) override;

private:
    /// A request that only makes sense in the present turn.
    Value inThisTurn(std::string_view action) const;
    /// `plan` is shown as given until the host has answered.
    Ticket request(Value json, std::optional<Order> plan = {});
    void rebuildView();
    void publish(const Events& seen);

    HostLink& link_;
    std::optional<hosting::SeatPicture> picture_;
    std::optional<SeatView> view_;
    Briefing briefing_;
    std::vector<WatchedMove> watched_moves_;
    /// A queue is set whole, so a second click must find the first in the view already.
    std::map<Ticket, Order> plans_under_way_;
    QString note_;
    Ticket last_ticket_{0};
    /// The turn has been ended here, and the host has not yet answered.
    bool ending_ = false;
    int published_turn_ = 0;
};

}  // namespace hexmarch::play
