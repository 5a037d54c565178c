#pragma once

#include <atomic>

#include <QDeadlineTimer>
#include <QObject>

#include "core/experiments/findings/summary.h"
#include "core/experiments/play/batch.h"
#include "editor/kit/background_job.h"

namespace hexmarch {

using DesignPtr = std::shared_ptr<const experiments::Design>;
using SummaryPtr = std::shared_ptr<const experiments::Summary>;

/// Plays an experiment in the background, and sums up its games as they come.
class ExperimentRunner : public QObject {
    Q_OBJECT

public:
    /// Plays the games that the design's run lacks. See `runFor`.
    void start(DesignPtr design, int jobs);
    /// Shows the games played so far in a run made by any build, without changing its folder.
    void recall(const experiments::Archive& run);
    void cancel() { cancelled_ = true; }

    bool running() const { return running_; }
    /// The last run; none before the first.
    const std::optional<experiments::Archive>& run() const { return run_; }
    /// The design that the run's games start from. Null if the run is from another build and this
    /// one cannot set it up.
    const DesignPtr& design() const { return design_; }
    const SummaryPtr& summary() const { return summary_; }

signals:
    void progressed(const hexmarch::experiments::Progress& progress);
    /// Emitted periodically during a run, and at its end.
    void summarized();
    void stopped();
    void failed(const hexmarch::Error& error);

private:
    /// Without a number of jobs it only reads the run.
    void work(std::optional<int> jobs);
    void glance();

    std::optional<experiments::Archive> run_;
    DesignPtr design_;
    SummaryPtr summary_;
    bool running_ = false;
    QDeadlineTimer next_glance_;
    std::atomic<bool> cancelled_ = false;
    // Declared last, so that their threads end before the other members are destroyed.
    BackgroundJob player_;
    BackgroundJob glancer_;
};

}  // namespace hexmarch
