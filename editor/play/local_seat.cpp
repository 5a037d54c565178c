#include "editor/play/local_seat.h"

#include "core/sim/turn.h"
#include "editor/kit/text.h"

namespace hexmarch::play {

LocalSeat::LocalSeat(Match match) : match_(std::move(match)) {
    if (player_to_move(match_.game()) == match_.seat() || match_.is_over()) {
        match_.advance();
        handOver();
    } else {
        publish(Phase::waiting);
        launch(nullptr);
    }
}

Ticket LocalSeat::give(const Order& order) {
    return request([this, order] { return match_.give(order); });
}

Ticket LocalSeat::undo() {
    return request([this] { return match_.undo(); });
}

Ticket LocalSeat::request(std::function<Allowed<>()> change) {
    last_ticket_ = Ticket(last_ticket_.value + 1);
    const auto answer = [this, ticket = last_ticket_, change = std::move(change)] {
        const Allowed<> done = briefing_.phase == Phase::moving ? change()
                               : briefing_.phase == Phase::over
                                   ? refuse(RefusalCode::game_over)
                                   : refuse(RefusalCode::not_your_turn);
        if (done) publish(Phase::moving, true);
        emit acknowledged({ticket, done ? std::nullopt : std::optional(done.error())});
    };
    QMetaObject::invokeMethod(this, answer, Qt::QueuedConnection);
    return last_ticket_;
}

void LocalSeat::whenMoving(std::function<void()> request) {
    const auto guarded = [this, request = std::move(request)] {
        if (briefing_.phase == Phase::moving) request();
    };
    QMetaObject::invokeMethod(this, guarded, Qt::QueuedConnection);
}

void LocalSeat::endTurn() {
    if (briefing_.phase == Phase::defeated) {
        match_.mark_news_read(shown_);
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (briefing_.phase == Phase::defeated) handOver();
            },
            Qt::QueuedConnection);
        return;
    }
    whenMoving([this] {
        publish(Phase::waiting);
        launch(&Match::end_turn);
    });
}

void LocalSeat::autoplay(const Autoplay& plan) {
    whenMoving([this, plan] {
        plans_[shown_] = plan;
        match_.mark_news_read(shown_);
        publish(Phase::autoplaying);
        launch(&Match::autoplay_turn);
    });
}

void LocalSeat::retire() {
    whenMoving([this] {
        match_.retire();
        publish(Phase::over);
    });
}

void LocalSeat::playOn() {
    if (!briefing_.can_play_on) return;
    for (auto& [seat, plan] : plans_) plan.turns = 0;
    match_.play_on();
    publish(Phase::waiting);
    launch(nullptr);
}

void LocalSeat::askForStandings() {
    const auto answer = [this] {
        if (briefing_.phase != Phase::waiting && briefing_.phase != Phase::autoplaying)
            emit standingsHeard(public_standings(match_, shown_));
    };
    QMetaObject::invokeMethod(this, answer, Qt::QueuedConnection);
}

void LocalSeat::soundOut(const order::Propose& offer) {
    whenMoving([this, offer] { emit sounded(offer, sound_out(match_, shown_, offer)); });
}

const Match& LocalSeat::match() {
    job_.wait();
    return match_;
}

void LocalSeat::launch(void (Match::*first)()) {
    job_.start([this, first](const std::stop_token& stop, const BackgroundJob::Post& post) {
        if (first) (match_.*first)();
        match_.advance(stop);
        post([this] { collect(); });
    });
}

void LocalSeat::collect() {
    const PlayerId seat = match().seat();
    if (plans_.contains(seat) && !match_.is_over()) {
        match_.take_watched_moves(seat);  // Autoplay skips them.
        const QString why = qs(alarm_in(match_.update(seat), plans_[seat].alarms));
        if (--plans_[seat].turns > 0 && why.isEmpty()) {
            // Autoplay for another player's seat is not shown.
            if (seat == shown_) publish(Phase::autoplaying);
            return launch(&Match::autoplay_turn);
        }
        plans_.erase(seat);
        match_.release_roles();
        why_autoplay_ended_ =
            why.isEmpty() ? tr("Autoplay has ended") : tr("Autoplay stopped: %1").arg(why);
    }
    handOver();
}

void LocalSeat::handOver() {
    const PlayerId defeated = match_.unread_defeat();
    watched_moves_ = match_.take_watched_moves(defeated ? defeated : match_.seat());
    publish(defeated ? Phase::defeated : Phase::moving);
    emit turnBegan(defeated ? QString() : std::exchange(why_autoplay_ended_, {}));
}

void LocalSeat::publish(Phase phase, bool animated) {
    shown_ = phase == Phase::defeated ? match_.unread_defeat() : match_.seat();
    SeatUpdate update = match_.update(shown_);
    view_.emplace(std::move(update.state));
    briefing_ = std::move(update.briefing);
    if (briefing_.phase != Phase::over) briefing_.phase = phase;
    emit changed(animated ? update.events : Events());
}

}  // namespace hexmarch::play
