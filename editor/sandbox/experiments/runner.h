#pragma once

#include <atomic>

#include <QDeadlineTimer>
#include <QObject>

#include "core/experiments/batch.h"
#include "core/experiments/summary.h"
#include "editor/kit/background_job.h"

namespace hexmarch {

using DesignPtr = std::shared_ptr<const experiments::Design>;

/// Plays an experiment in the background. Its games are kept in a folder of the user's data that
/// is named by its fingerprint, so the same experiment goes on from where it stopped.
class ExperimentRunner : public QObject {
    Q_OBJECT

public:
    /// The runs on disk, the latest first.
    static std::vector<experiments::Archive> earlierRuns();
    /// The run that the design was begun in here, if some of its games have been played.
    static std::optional<experiments::Archive> begunRun(const experiments::Design& design);

    /// Goes on with the run that is shown if it is of this design, wherever its folder is.
    void start(DesignPtr design);
    /// Shows what has been played of a run, by any build, and changes nothing in its folder.
    void recall(const experiments::Archive& run);
    void cancel() { cancelled_ = true; }
    /// Writes the results, the experiment and its changes to the rules.
    void exportTo(const std::filesystem::path& folder);

    bool running() const { return running_; }
    /// The last run; none before the first.
    const std::optional<experiments::Archive>& run() const { return run_; }
    /// What its games begin from. Null if this build cannot set up the experiment of another.
    const DesignPtr& design() const { return design_; }
    const std::optional<experiments::Summary>& summary() const { return summary_; }

signals:
    void progressed(const hexmarch::experiments::Progress& progress);
    /// Now and then during a run, and at its end.
    void summarized();
    /// The games come without their seats and curves.
    void stopped(const std::vector<hexmarch::experiments::GameResult>& games);
    void exported(const QString& folder);
    void failed(const hexmarch::Error& error);

private:
    void work(bool play);
    void glance();

    std::optional<experiments::Archive> run_;
    DesignPtr design_;
    std::optional<experiments::Summary> summary_;
    bool running_ = false;
    QDeadlineTimer next_glance_;
    std::atomic<bool> cancelled_ = false;
    // Last, so that their threads end before the rest goes.
    BackgroundJob player_;
    BackgroundJob glancer_;
    BackgroundJob exporter_;
};

}  // namespace hexmarch
