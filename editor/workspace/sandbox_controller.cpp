#include "editor/workspace/sandbox_controller.h"

#include "editor/workspace/run.h"

namespace hexmarch {

SandboxController::SandboxController() = default;

SandboxController::~SandboxController() = default;

bool SandboxController::running() const {
    return run_ && run_->busy();
}

void SandboxController::pause() {
    if (run_) run_->stop();
}

void SandboxController::setWatchlist(Watchlist watchlist) {
    watchlist_ = std::move(watchlist);
    if (run_) run_->setBreakpoints(watchlist_.breakpoints);
    emit watchlistChanged();
}

void SandboxController::start(Sandbox sandbox, std::optional<Watchlist> watchlist) {
    pause();  // So that the last run is shown and saved up to the point it reached.
    const bool new_watchlist = watchlist.has_value();
    if (new_watchlist) {
        watchlist_ = *std::move(watchlist);
        watched_ = PlayerFollower();
    }
    run_ = std::make_unique<Run>(std::move(sandbox));
    followPlayers();
    connect(run_.get(), &Run::changed, this, &SandboxController::followPlayers);
    connect(run_.get(), &Run::changed, this, &SandboxController::runChanged);
    connect(run_.get(), &Run::stepped, this, &SandboxController::stepped);
    connect(run_.get(), &Run::busyChanged, this, &SandboxController::busyChanged);
    emit runReplaced();
    if (new_watchlist) emit watchlistChanged();
}

void SandboxController::followPlayers() {
    std::vector<PlayerId*> ids;
    ids.reserve(watchlist_.breakpoints.size() + watchlist_.expectations.size());
    for (Breakpoint& stop : watchlist_.breakpoints) ids.push_back(&stop.watch.player);
    for (Expectation& expectation : watchlist_.expectations)
        ids.push_back(&expectation.what.player);
    watched_.follow(run_->game().state(), ids);
    run_->setBreakpoints(watchlist_.breakpoints);
}

void SandboxController::discard() {
    if (!run_) return;
    run_.reset();
    emit runReplaced();
}

}  // namespace hexmarch
