#pragma once

#include "core/match/match.h"
#include "editor/kit/background_job.h"
#include "editor/play/client/seat.h"

namespace hexmarch::play {

/// The seats of a match that is played in this program. The AI's turns run on a worker thread,
/// while the screens go on reading the update from before them.
class LocalSeat : public Seat {
public:
    explicit LocalSeat(Match match);

    const SeatView& view() const override { return *view_; }
    const Briefing& briefing() const override { return briefing_; }
    std::vector<WatchedMove> takeWatchedMoves() override {
        return std::exchange(watched_moves_, {});
    }

    Ticket give(const Order& order) override;
    Ticket undo() override;
    void endTurn() override;
    void autoplay(const Autoplay& plan) override;
    void stopAutoplay() override { plans_[shown_].turns = 0; }
    void playOn() override;
    void askForStandings() override;
    void soundOut(const order::Propose& offer) override;

    /// Returns the match, after waiting for any turns in progress to finish.
    const Match& match();
    void retire();

private:
    /// Queues `request`, which is dropped unless the seat is then to move.
    void whenMoving(std::function<void()> request);
    /// Queues a change to the match, and acknowledges it.
    Ticket request(std::function<Allowed<>()> change);
    /// Has the worker do `first`, then play on to the next person's turn.
    void launch(void (Match::*first)());
    void collect();
    /// Gives the screen to the next person: first to each who has been defeated, then to the mover.
    void handOver();
    /// Shows the seat whose turn it is, or was last; in `Phase::defeated`, the defeated one.
    void publish(Phase phase, bool animated = false);

    Match match_;     ///< While a worker is running, only the worker may use this.
    PlayerId shown_;  ///< The seat of the view, by the match's id.
    Ticket last_ticket_{0};
    std::optional<SeatView> view_;
    Briefing briefing_;
    std::vector<WatchedMove> watched_moves_;
    /// The autoplay settings of the seats that the AI is playing for.
    std::map<PlayerId, Autoplay> plans_;
    QString why_autoplay_ended_;  ///< Kept until the mover has the screen.
    BackgroundJob job_;
};

}  // namespace hexmarch::play
