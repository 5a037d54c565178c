#include "editor/play/local_seat.h"

#include "core/match/news.h"
#include "core/sim/turn.h"
#include "editor/kit/text.h"

namespace hexmarch::play {

LocalSeat::LocalSeat(Match match) : match_(std::move(match)), game_(match_.game()) {
    if (player_to_move(game_) == match_.seat() || match_.is_over()) {
        match_.advance();
        publish(Phase::moving);
    } else {
        publish(Phase::waiting);
        launch(nullptr);
    }
}

Result<> LocalSeat::give(const Order& order) {
    if (briefing_.phase != Phase::moving) {
        return refuse("{}",
                      briefing_.phase == Phase::over ? "the game is over" : "it is not your turn");
    }
    const Result<Events> seen = match_.give(order);
    if (!seen) return failure(seen);
    publish(Phase::moving, *seen);
    return {};
}

void LocalSeat::undo() {
    if (briefing_.phase != Phase::moving) return;
    match_.undo();
    publish(Phase::moving);
}

void LocalSeat::endTurn() {
    if (briefing_.phase != Phase::moving) return;
    publish(Phase::waiting);
    launch(&Match::end_turn);
}

void LocalSeat::autoplay(const Autoplay& plan) {
    if (briefing_.phase != Phase::moving) return;
    plans_[match_.seat()] = plan;
    publish(Phase::autoplaying);
    launch(&Match::autoplay_turn);
}

void LocalSeat::playOn() {
    if (!briefing_.can_play_on) return;
    for (auto& [seat, plan] : plans_) plan.turns = 0;
    match_.play_on();
    publish(Phase::waiting);
    launch(nullptr);
}

const Match& LocalSeat::match() {
    job_.wait();
    return match_;
}

void LocalSeat::retire() {
    if (briefing_.phase != Phase::moving) return;
    match_.retire();
    publish(Phase::over);
}

void LocalSeat::launch(void (Match::*first)()) {
    job_.start([this, first](const std::stop_token& stop, const BackgroundJob::Post& post) {
        if (first) (match_.*first)();
        match_.advance(stop);
        post([this] { collect(); });
    });
}

QString LocalSeat::alarm() const {
    const Set<Alarm>& alarms = plans_.at(match_.seat()).alarms;
    for (const Event& notice : match_.fresh_news()) {
        const std::optional<Alarm> raised = alarm_of(notice, match_.seat());
        if (raised && alarms.contains(*raised)) return qs(notice.text);
    }
    const bool offer = !PlayerView(match_.game(), match_.seat()).proposals().empty();
    return offer && alarms.contains(Alarm::offer) ? tr("an offer has arrived") : QString();
}

void LocalSeat::collect() {
    const PlayerId seat = match().seat();
    watched_moves_ = match_.take_watched_moves();
    QString why;
    if (plans_.contains(seat) && !match_.is_over()) {
        watched_moves_.clear();
        why = alarm();
        if (--plans_[seat].turns > 0 && why.isEmpty()) {
            // Autoplay for another player's seat is not shown.
            if (seat == view_->player()) publish(Phase::autoplaying);
            return launch(&Match::autoplay_turn);
        }
        plans_.erase(seat);
        match_.release_roles();
        why = why.isEmpty() ? tr("Autoplay has ended") : tr("Autoplay stopped: %1").arg(why);
    }
    publish(Phase::moving);
    emit turnBegan(why);
}

void LocalSeat::publish(Phase phase, const Events& seen) {
    game_ = match_.game();
    view_.emplace(game_, match_.seat());
    briefing_ = {.phase = match_.is_over() ? Phase::over : phase,
                 .news = match_.news(),
                 .fresh = match_.fresh_news().size(),
                 .chronicle = match_.chronicle(),
                 .undo = match_.can_undo(),
                 .shared = match_.human_seats().size() > 1,
                 .can_play_on = match_.can_play_on()};
    emit changed(seen);
}

}  // namespace hexmarch::play
