#pragma once

#include <atomic>

#include <QDeadlineTimer>
#include <QObject>

#include "core/lab/batch.h"
#include "core/lab/summary.h"
#include "editor/panels/background_job.h"

namespace hexmarch {

using DesignPtr = std::shared_ptr<const lab::Design>;

/// Plays an experiment in the background. Its games are kept in a folder of the user's data that
/// is named by its fingerprint, so the same experiment goes on from where it stopped.
class ExperimentRunner : public QObject {
    Q_OBJECT

public:
    /// The runs on disk, the latest first.
    static std::vector<lab::Archive> earlierRuns();
    /// Whether some of its games have been played.
    static bool hasBegun(const lab::Design& design);

    void start(DesignPtr design) { work(std::move(design), false); }
    /// Shows what has been played of it, and plays no more.
    void recall(DesignPtr design) { work(std::move(design), true); }
    void cancel() { cancelled_ = true; }
    /// Writes the results, the experiment and its changes to the rules.
    void exportTo(const std::filesystem::path& folder);

    bool running() const { return running_; }
    /// That of the last run; null before the first.
    const DesignPtr& design() const { return design_; }
    const std::optional<lab::Summary>& summary() const { return summary_; }

signals:
    void progressed(const hexmarch::lab::Progress& progress);
    /// Now and then during a run, and at its end.
    void summarized();
    /// The games come without their seats and curves.
    void stopped(const std::vector<hexmarch::lab::GameResult>& games);
    void exported(const QString& folder);
    void failed(const hexmarch::Error& error);

private:
    void work(DesignPtr design, bool only_look);
    void glance();

    DesignPtr design_;
    std::optional<lab::Summary> summary_;
    bool running_ = false;
    QDeadlineTimer next_glance_;
    std::atomic<bool> cancelled_ = false;
    // Last, so that their threads end before the rest goes.
    BackgroundJob player_;
    BackgroundJob glancer_;
    BackgroundJob exporter_;
};

}  // namespace hexmarch
