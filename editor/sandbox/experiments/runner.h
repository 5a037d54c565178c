#pragma once

#include <atomic>

#include <QDeadlineTimer>
#include <QObject>

#include "core/experiments/findings/summary.h"
#include "core/experiments/play/batch.h"
#include "editor/kit/background_job.h"

namespace hexmarch {

using DesignPtr = std::shared_ptr<const experiments::Design>;

/// Plays an experiment in the background. Its games are stored in the user's data, in a folder
/// named after its fingerprint, so the same experiment resumes where it stopped.
class ExperimentRunner : public QObject {
    Q_OBJECT

public:
    /// The runs on disk, the latest first.
    static std::vector<experiments::Archive> earlierRuns();
    /// The design's run in the user's data folder, if some of its games have been played.
    static std::optional<experiments::Archive> begunRun(const experiments::Design& design);

    /// Starts the design. If the run being shown has the same design, resumes it, wherever its
    /// folder is.
    void start(DesignPtr design);
    /// Shows the games played so far in a run made by any build, without changing its folder.
    void recall(const experiments::Archive& run);
    void cancel() { cancelled_ = true; }
    /// Writes the results, the experiment and its changes to the rules.
    void exportTo(const std::filesystem::path& folder);

    bool running() const { return running_; }
    /// The last run; none before the first.
    const std::optional<experiments::Archive>& run() const { return run_; }
    /// The design that the run's games start from. Null if the run is from another build and this
    /// one cannot set it up.
    const DesignPtr& design() const { return design_; }
    const std::optional<experiments::Summary>& summary() const { return summary_; }

signals:
    void progressed(const hexmarch::experiments::Progress& progress);
    /// Emitted periodically during a run, and at its end.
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
    // Declared last, so that their threads end before the other members are destroyed.
    BackgroundJob player_;
    BackgroundJob glancer_;
    BackgroundJob exporter_;
};

}  // namespace hexmarch
