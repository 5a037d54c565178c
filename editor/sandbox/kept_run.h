#pragma once

// A run of Sandbox on disk: a folder with a replay for each branch, and an index that names them.

#include <QDateTime>
#include <QLockFile>
#include <QStringList>

#include "core/sandbox/sandbox.h"
#include "editor/workspace/sandbox_controller.h"

namespace hexmarch {

/// The parts of a run that are saved to disk.
struct RunContents {
    Sandbox sandbox;
    Watchlist watchlist;
};

/// A run's details from its index, for showing in a list.
struct RunSummary {
    QString folder;
    QDateTime time;
    QString title;
    QStringList branches;
    int last_turn = 0;
    QStringList tuned;  ///< "diffusion.max = 30", for each rule that any branch changed.
    /// The run holds a tester's changes, which playing again would not reproduce.
    bool precious = true;
};

/// The runs in the folders below `home`, the latest first.
std::vector<RunSummary> listRuns(const QString& home);

/// Refused while a window has the run open.
Result<> removeRun(const QString& folder);

/// One run's folder, which only one window at a time may write. Its calls may come from any thread,
/// one after another.
class RunFolder {
public:
    struct Reopened {
        RunContents contents;
        std::vector<Error> troubles;  ///< One error for each branch that is missing or cut short.
    };

    explicit RunFolder(const QString& path) : path_(path), lock_(path + ".lock") {}

    const QString& path() const { return path_; }
    /// Locks the folder for this window. Returns false if another window has it.
    bool take();

    Result<Reopened> read();
    /// Writes the branches that have changed, and then the index. A crash meanwhile leaves the
    /// run as it was.
    Result<> write(const RunContents& contents);

private:
    struct Stored {
        Branch branch;
        QString file;
    };

    Result<QString> store(const Branch& branch);

    QString path_;
    QLockFile lock_;
    std::vector<Stored> stored_;
};

}  // namespace hexmarch
