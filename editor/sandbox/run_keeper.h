#pragma once

#include <QTimer>

#include "editor/kit/background_job.h"
#include "editor/sandbox/kept_run.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

/// Saves Sandbox's run to disk as it changes, so that it survives an edit of the scenario, another
/// run, quitting and a crash. A run in which nothing was done is not saved.
class RunKeeper : public QObject {
public:
    /// How many runs without a tester's changes are kept. Other runs stay until the user deletes
    /// them.
    static constexpr int most_plain_runs = 20;

    /// The default folder, in the user's application data.
    static QString usualFolder();

    RunKeeper(Workspace& workspace, QString home);
    ~RunKeeper() override;

    /// All saved runs except Sandbox's current one, newest first.
    std::vector<RunSummary> earlierRuns() const;
    /// Goes to Sandbox with that run. The scenario stays as it is.
    Result<> reopen(const QString& folder);
    /// Whether all changes have been written to disk.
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
    QTimer pause_;  ///< Times the pause between writes while a game is running.
    BackgroundJob writer_;
};

}  // namespace hexmarch
