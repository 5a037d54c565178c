#include "editor/sandbox/run_keeper.h"

#include <QElapsedTimer>
#include <QStandardPaths>
#include <QUuid>

#include "editor/kit/text.h"
#include "editor/workspace/run.h"

namespace hexmarch {
namespace {

/// The pause is this many times as long as a write, so saving takes a tenth of one core however
/// long the game is.
constexpr int pauses_to_a_write = 9;
constexpr qint64 shortest_pause_ms = 2000;

/// Whether the two are the same, apart from the moment being viewed.
bool sameWork(const RunContents& one, const RunContents& other) {
    return one.watchlist == other.watchlist &&
           std::ranges::equal(one.sandbox.branches(), other.sandbox.branches(), &Branch::is);
}

void removeOldPlainRuns(const QString& home) {
    int plain = 0;
    for (const RunSummary& run : listRuns(home)) {
        if (!run.precious && ++plain > RunKeeper::most_plain_runs) (void)removeRun(run.folder);
    }
}

}  // namespace

QString RunKeeper::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/sandbox";
}

RunKeeper::RunKeeper(Workspace& workspace, QString home)
    : workspace_(workspace), home_(std::move(home)) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &RunKeeper::writeLater);
    connect(&workspace.sandbox(), &SandboxController::runReplaced, this, &RunKeeper::begin);
    connect(&workspace, &Workspace::stateChanged, this, &RunKeeper::follow);
    connect(&workspace.sandbox(), &SandboxController::watchlistChanged, this, &RunKeeper::follow);
    connect(&workspace.sandbox(), &SandboxController::busyChanged, this, &RunKeeper::writeLater);
}

RunKeeper::~RunKeeper() {
    finish();
}

std::vector<RunSummary> RunKeeper::earlierRuns() const {
    std::vector<RunSummary> runs = listRuns(home_);
    if (folder_) {
        std::erase_if(runs, [&](const RunSummary& run) { return run.folder == folder_->path(); });
    }
    return runs;
}

Result<> RunKeeper::reopen(const QString& folder) {
    auto kept = std::make_unique<RunFolder>(folder);
    const bool ours = kept->take();
    Result<RunFolder::Reopened> reopened = kept->read();
    if (!reopened) return failure(reopened);
    const auto& [contents, troubles] = *reopened;
    workspace_.debug(contents.sandbox, contents.watchlist);
    // If the run is damaged or another window has it, continue in a copy and leave its folder
    // untouched.
    if (ours && troubles.empty()) folder_ = std::move(kept);
    if (!troubles.empty()) {
        workspace_.notices().tell(
            Notice::refusal,
            tr("Not all of this run came back. %1").arg(sentence(troubles.front())));
    }
    return {};
}

void RunKeeper::begin() {
    finish();
    folder_.reset();
    latest_.reset();
    if (const Run* run = workspace_.sandbox().lastRun())
        latest_ = {run->sandbox(), workspace_.sandbox().watchlist()};
}

void RunKeeper::follow() {
    const Run* run = workspace_.run();
    if (!run || !latest_) return;
    RunContents now{run->sandbox(), workspace_.sandbox().watchlist()};
    const bool moved = now.sandbox.current() != latest_->sandbox.current() ||
                       now.sandbox.moment() != latest_->sandbox.moment();
    if (sameWork(now, *latest_) && !(folder_ && moved)) return;
    latest_ = std::move(now);
    unwritten_ = true;
    if (!folder_) {
        removeOldPlainRuns(home_);
        folder_ = std::make_unique<RunFolder>(home_ + '/' +
                                              QUuid::createUuid().toString(QUuid::WithoutBraces));
    }
    writeLater();
}

void RunKeeper::writeLater() {
    if (!unwritten_ || writing_ || (pause_.isActive() && workspace_.sandbox().running())) return;
    unwritten_ = false;
    writing_ = true;
    writer_.start(
        [this, contents = *latest_](const std::stop_token&, const BackgroundJob::Post& post) {
            QElapsedTimer clock;
            clock.start();
            const Result<> written = folder_->write(contents);
            post([this, written, pause = pauses_to_a_write * clock.elapsed()] {
                writing_ = false;
                report(written);
                pause_.start(std::chrono::milliseconds(std::max(pause, shortest_pause_ms)));
                writeLater();
            });
        });
}

void RunKeeper::finish() {
    writer_.stopAndWait();
    pause_.stop();
    // A write in progress may or may not have succeeded, and repeating it is cheap.
    if (folder_ && (!upToDate() || failing_)) report(folder_->write(*latest_));
    unwritten_ = writing_ = false;
}

void RunKeeper::report(const Result<>& written) {
    if (std::exchange(failing_, !written) || written) return;
    workspace_.notices().tell(Notice::refusal,
                              tr("This run cannot be kept, so save what you need of it. %1")
                                  .arg(sentence(written.error())));
}

}  // namespace hexmarch
