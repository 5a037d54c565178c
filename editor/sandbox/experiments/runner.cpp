#include "editor/sandbox/experiments/runner.h"

#include <QElapsedTimer>

#include "core/experiments/output/results.h"
#include "core/experiments/play/reopen.h"
#include "editor/sandbox/experiments/run_folders.h"

namespace hexmarch {
namespace {

constexpr int glance_ms = 2000;

}  // namespace

void ExperimentRunner::start(DesignPtr design, int jobs) {
    run_ = runFor(design->outline(), run_);
    design_ = std::move(design);
    work(jobs);
}

void ExperimentRunner::recall(const experiments::Archive& run) {
    run_ = run;
    Result<experiments::Design> design = design_of(run);
    design_ = design ? std::make_shared<experiments::Design>(*std::move(design)) : nullptr;
    work({});
}

void ExperimentRunner::work(std::optional<int> jobs) {
    summary_.reset();
    running_ = true;
    cancelled_ = false;
    next_glance_.setRemainingTime(glance_ms);
    // For a folder created by the command line, write the tables at the end, as the command line
    // would.
    const bool tabulate = jobs && !isStored(*run_);
    player_.start([this, jobs, tabulate, design = design_, archive = *run_](
                      const std::stop_token& stop, const BackgroundJob::Post& post) {
        const auto tell = [&](const experiments::Progress& progress) {
            post([this, progress] {
                emit progressed(progress);
                if (next_glance_.hasExpired()) glance();
            });
        };
        const experiments::BatchOptions options{
            .jobs = jobs.value_or(0),
            .shard = archive.shard,
            .cancelled = [&] { return cancelled_ || stop.stop_requested(); },
            .watch = tell};
        Result<experiments::Summary> summary =
            (jobs ? run_batch(*design, archive.folder, options) : experiments::Progress())
                .and_then([&](const experiments::Progress&) { return summarize(archive); });
        if (tabulate && summary && summary->finished) {
            if (const Result<> written = write_results(archive, *summary, archive.folder); !written)
                summary = failure(written);
        }
        post([this, summary = std::move(summary)] {
            glancer_.stop();
            running_ = false;
            if (!summary) return emit failed(summary.error());
            summary_ = std::make_shared<experiments::Summary>(*summary);
            emit progressed({summary->played + summary->failed, summary->failed,
                             summary->outline.games(summary->shard)});
            emit summarized();
            emit stopped();
        });
    });
}

void ExperimentRunner::glance() {
    next_glance_ = QDeadlineTimer::Forever;
    glancer_.start(
        [this, archive = *run_](const std::stop_token&, const BackgroundJob::Post& post) {
            QElapsedTimer clock;
            clock.start();
            const Result<experiments::Summary> summary = summarize(archive);
            // Scale the pause so that reading the games takes a fiftieth of one core, however many
            // there are.
            post([this, summary, pause = std::max<qint64>(glance_ms, 50 * clock.elapsed())] {
                next_glance_.setRemainingTime(pause);
                if (!summary) return;
                summary_ = std::make_shared<experiments::Summary>(*summary);
                emit summarized();
            });
        });
}

}  // namespace hexmarch
