#pragma once

#include <QTimer>

#include "editor/kit/background_job.h"
#include "editor/sandbox/kept_run.h"

namespace hexmarch {

/// Keeps Sandbox's run on disk while it changes, so that it outlasts an edit of the scenario,
/// another run, the end of the program and a crash. A run in which nothing was done is not kept.
class RunKeeper : public QObject {
public:
    /// Of the runs that were only played, so many are kept. The others stay until they are deleted.
    static constexpr int most_plain_runs = 20;

    /// Among the user's application data.
    static QString usualFolder();

    RunKeeper(Workspace& workspace, QString home);
    ~RunKeeper() override;

    /// All but the one that Sandbox has now, the latest first.
    std::vector<RunSummary> earlierRuns() const;
    /// Goes to Sandbox with that run. The scenario stays as it is.
    Result<> reopen(const QString& folder);
    /// Whether the disk has all that was done.
    bool upToDate() const { return !unwritten_ && !writing_; }

private:
    void begin();
    void follow();
    void writeLater();
    void finish();
    void report(const Result<>& written);

    Workspace& workspace_;
    QString home_;
    std::optional<RunContents> latest_;
    std::unique_ptr<RunFolder> folder_;  ///< None until something has been done in the run.
    bool unwritten_ = false;
    bool writing_ = false;
    bool failing_ = false;
    QTimer pause_;  ///< Between the writes of a game that runs.
    BackgroundJob writer_;
};

}  // namespace hexmarch
