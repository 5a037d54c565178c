#include "editor/workspace/run.h"

#include "core/sim/turn.h"

namespace hexmarch {
namespace {

/// The pause between the turns of a running game, so that the user can follow them.
constexpr std::chrono::milliseconds breather{60};
/// How often the window is updated while playing on to a distant turn.
constexpr std::chrono::milliseconds refresh_interval{300};

}  // namespace

Run::Run(Sandbox sandbox) : sandbox_(std::move(sandbox)), shown_(sandbox_) {
    breather_.setSingleShot(true);
    breather_.setInterval(breather);
    connect(&breather_, &QTimer::timeout, this, [this] { launchStep(false); });
}

PlayerId Run::mover() const {
    return upcoming() ? upcoming()->mover : player_to_move(game());
}

void Run::stepDecision() {
    stop();
    sandbox_.step_decision();
    publishStep();
}

void Run::stepTurn() {
    stop();
    launchStep(false);
}

void Run::stepRound() {
    stop();
    launchStep(true);
}

void Run::stepBack() {
    command(&Sandbox::step_back);
}

void Run::play() {
    stepTurn();
    playing_ = true;
}

void Run::goToTurn(int turn) {
    stop();
    goTo(timeline().start_of_turn(turn));
    if (game().turn() >= turn) return;
    playing_ = true;
    playOnTo(turn);
}

void Run::goTo(Moment moment) {
    command([&](Sandbox& sandbox) { sandbox.go_to(moment); });
}

void Run::stop() {
    if (!busy()) return;
    playing_ = false;
    breather_.stop();
    job_.stop();
    collect();
}

void Run::command(const std::function<void(Sandbox&)>& work) {
    stop();
    work(sandbox_);
    publish();
}

void Run::compareWith(std::size_t branch) {
    stop();
    launch([this, branch](const std::stop_token& stop) {
        Compared compared{{sandbox_.branches()[branch].name, sandbox_.branch().name},
                          sandbox_.compare_with(branch, stop)};
        const bool whole = compared.result.first || !stop.stop_requested();
        return [this, whole, compared = std::move(compared)] {
            compared_ = whole ? std::optional(compared) : std::nullopt;
            publish();
        };
    });
}

void Run::launchStep(bool whole_round) {
    launch([this, whole_round, breakpoints = breakpoints_](const std::stop_token& stop) {
        whole_round ? sandbox_.step_round(breakpoints, stop) : sandbox_.step_turn(breakpoints);
        return [this] {
            const bool won =
                winners_of(sandbox_.state().header) != winners_of(shown_.state().header);
            if (won || sandbox_.halt()) playing_ = false;
            if (playing_) breather_.start();
            publishStep();
        };
    });
}

void Run::playOnTo(int turn) {
    launch([this, turn](const std::stop_token& stop) {
        const auto until = std::chrono::steady_clock::now() + refresh_interval;
        while (sandbox_.game().turn() < turn && !stop.stop_requested() &&
               std::chrono::steady_clock::now() < until) {
            sandbox_.step_round({}, stop);
        }
        return [this, turn] {
            publish();
            if (game().turn() >= turn) playing_ = false;
            if (playing_) playOnTo(turn);
        };
    });
}

void Run::launch(Work work) {
    working_ = true;
    job_.start([this, work = std::move(work)](const std::stop_token& stop,
                                              const BackgroundJob::Post& post) {
        afterwards_ = work(stop);
        post([this] { collect(); });
    });
    emit busyChanged();
}

void Run::collect() {
    if (std::exchange(working_, false)) {
        job_.wait();
        std::exchange(afterwards_, {})();
    }
    emit busyChanged();
}

void Run::publish() {
    shown_ = sandbox_;
    emit changed();
}

void Run::publishStep() {
    const Events events = sandbox_.timeline().events_between(shown_.moment(), sandbox_.moment());
    publish();
    emit stepped(events);
}

}  // namespace hexmarch
