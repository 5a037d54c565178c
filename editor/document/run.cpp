#include "editor/document/run.h"

#include "core/sim/turn.h"

namespace hexmarch {
namespace {

/// Between the turns of a running game, so that the eye can follow them.
constexpr std::chrono::milliseconds breather{60};

}  // namespace

Run::Run(GameState state)
    : sandbox_(std::move(state)), game_(sandbox_.game()), upcoming_(sandbox_.upcoming()) {
    breather_.setSingleShot(true);
    breather_.setInterval(breather);
    connect(&breather_, &QTimer::timeout, this,
            [this] { launch([this](const std::stop_token&) { sandbox_.step_turn(); }); });
}

PlayerId Run::mover() const {
    return upcoming_ ? upcoming_->decision.player : player_to_move(game_);
}

void Run::stepDecision() {
    stop();
    sandbox_.step_decision();
    publish();
}

void Run::stepTurn() {
    stop();
    launch([this](const std::stop_token&) { sandbox_.step_turn(); });
}

void Run::stepRound() {
    stop();
    launch([this](const std::stop_token& stop) { sandbox_.step_round(stop); });
}

void Run::stepBack() {
    stop();
    sandbox_.step_back();
    publish();
}

void Run::play() {
    stepTurn();
    playing_ = true;
}

void Run::stop() {
    if (!busy()) return;
    playing_ = false;
    breather_.stop();
    worker_.request_stop();
    collect();
}

void Run::handTurnTo(PlayerId player) {
    stop();
    sandbox_.hand_turn_to(player);
    publish();
}

void Run::edit(const Edit& edit) {
    stop();
    if (sandbox_.edit(edit)) publish();
}

void Run::launch(std::function<void(const std::stop_token&)> work) {
    worker_ = std::jthread(
        [this, work = std::move(work), launch = ++launches_](const std::stop_token& stop) {
            work(stop);
            // By the time this arrives, `stop` may have collected this worker and started another.
            QMetaObject::invokeMethod(
                this,
                [this, launch] {
                    if (launch == launches_ && worker_.joinable()) collect();
                },
                Qt::QueuedConnection);
        });
    emit busyChanged();
}

void Run::collect() {
    if (worker_.joinable()) {
        worker_.join();
        if (sandbox_.state().header.winner != game_.state().header.winner) playing_ = false;
        if (playing_) breather_.start();
        publish();
    }
    emit busyChanged();
}

void Run::publish() {
    game_ = sandbox_.game();
    upcoming_ = sandbox_.upcoming();
    can_step_back_ = sandbox_.can_step_back();
    // One step only adds events or only takes them back.
    const Events& all = sandbox_.events();
    events_.resize(std::min(events_.size(), all.size()));
    const std::size_t fresh = all.size() - events_.size();
    events_.insert(events_.end(), all.end() - static_cast<std::ptrdiff_t>(fresh), all.end());
    emit changed(fresh);
}

}  // namespace hexmarch
