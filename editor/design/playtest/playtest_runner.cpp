#include "editor/design/playtest/playtest_runner.h"

#include <QDeadlineTimer>

namespace hexmarch {
namespace {

/// Between two reports, and between two notes of progress, while the games go on.
constexpr int report_pause_ms = 1000;
constexpr int progress_pause_ms = 100;

/// Whether the pause is over, which begins the next.
bool isDue(QDeadlineTimer& timer, int pause_ms) {
    if (!timer.hasExpired()) return false;
    timer.setRemainingTime(pause_ms);
    return true;
}

}  // namespace

void PlaytestRunner::start(playtest::Playtest playtest) {
    player_.stopAndWait();
    opener_.stop();
    test_ = std::make_shared<const playtest::Playtest>(std::move(playtest));
    report_ = playtest::Report::blank(test_->scenario());
    progress_ = {.total = test_->settings().games};
    running_ = true;
    stopping_ = false;
    emit reported();
    player_.start(
        [this, test = test_](const std::stop_token& stop, const BackgroundJob::Post& post) {
            QDeadlineTimer next_progress(0);
            QDeadlineTimer next_report(0);
            const auto tell = [&](const experiments::Progress& progress) {
                if (!isDue(next_progress, progress_pause_ms)) return;
                post([this, progress] {
                    progress_ = progress;
                    emit progressed();
                });
            };
            const auto deliver = [&](const playtest::Report& report, bool running) {
                post([this, report, running] {
                    report_ = report;
                    running_ = running;
                    emit reported();
                });
            };
            const auto glance = [&](const playtest::Report& report) {
                if (isDue(next_report, report_pause_ms)) deliver(report, true);
            };
            const experiments::BatchOptions options{
                .cancelled = [&] { return stopping_ || stop.stop_requested(); }, .watch = tell};
            deliver(playtest::run(*test, options, glance), false);
        });
}

void PlaytestRunner::clear() {
    player_.stop();
    opener_.stop();
    test_.reset();
    report_ = {};
    running_ = false;
    emit reported();
}

void PlaytestRunner::open(const playtest::Scene& scene, const std::string& name) {
    opener_.start([this, scene, name, test = test_](const std::stop_token& stop,
                                                    const BackgroundJob::Post& post) {
        post([this, scene, sandbox = playtest::sandbox_at(*test, scene, name, stop)] {
            if (!sandbox) return emit refused(sandbox.error());
            emit opened(*sandbox, scene.at);
        });
    });
}

}  // namespace hexmarch
