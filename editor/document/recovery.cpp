#include "editor/document/recovery.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "core/base/files.h"
#include "editor/document/text.h"

namespace hexmarch {
namespace {

/// On a larger map an entry would be felt as a pause, so it is written while the user goes on.
constexpr std::size_t most_tiles_at_once = 12'000;

/// A lock is free once its holder has died, and never by age.
bool takeLock(QLockFile& lock) {
    lock.setStaleLockTime(0);
    return lock.tryLock(0);
}

Result<Revision> lastRevision(const QString& journal) {
    return read_file(toPath(journal)).and_then([&](const std::string& bytes) {
        return read_journal(bytes, journal.toStdString());
    });
}

}  // namespace

QString Recovery::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

Recovery::Recovery(Document& document, const QString& folder)
    : document_(document),
      folder_(folder),
      own_(folder + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces) + ".journal"),
      lock_(own_ + ".lock"),
      journal_(toPath(own_)) {
    connect(&document.history(), &QUndoStack::indexChanged, this, &Recovery::follow);
    connect(&document.history(), &QUndoStack::cleanChanged, this, [this](bool clean) {
        if (clean || !(kept_ || writing_.valid())) follow();
    });
}

Recovery::~Recovery() {
    if (writing_.valid()) writing_.wait();
    journal_.clear();
}

void Recovery::follow() {
    finishWriting();
    if (!document_.modified()) {
        journal_.clear();
        kept_ = false;
        return;
    }
    const bool large = document_.state().grid().size() > most_tiles_at_once;
    writing_ =
        std::async(large ? std::launch::async : std::launch::deferred, &Recovery::record, this,
                   Revision{document_.path().toStdString(), document_.title().toStdString(),
                            document_.history().undoText().toStdString()},
                   document_.state());
    if (!large) finishWriting();
}

Result<> Recovery::record(Revision revision, const GameState& state) {
    if (!QDir().mkpath(folder_) || !(lock_.isLocked() || takeLock(lock_))) {
        return tl::unexpected(Error{"cannot write to this folder", folder_.toStdString()});
    }
    revision.text = scenario_text(state);
    return journal_.record(std::move(revision));
}

void Recovery::finishWriting() {
    if (!writing_.valid()) return;
    const Result<> recorded = writing_.get();
    kept_ = recorded.has_value();
    if (!std::exchange(failing_, !kept_) && failing_) emit failed(recorded.error());
}

std::vector<Leftover> Recovery::leftovers() const {
    std::vector<Leftover> found;
    for (const QFileInfo& file :
         QDir(folder_).entryInfoList({"*.journal"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        if (!takeLock(lock)) continue;
        found.push_back({file.filePath(), file.lastModified(), lastRevision(file.filePath())});
    }
    return found;
}

Result<> Recovery::recover(const QString& journal) {
    QLockFile lock(journal + ".lock");
    if (!takeLock(lock) || !QFile::exists(journal)) {
        return refuse("another window has already dealt with this work");
    }
    const Result<Revision> work = lastRevision(journal);
    if (!work) return failure(work);
    Result<Opened> opened = read_game(work->text, journal.toStdString(), document_.baseRules());
    if (!opened) return failure(opened);
    document_.restore(qs(work->file), std::move(opened->state));
    finishWriting();
    // The old journal goes only when the work is safe elsewhere.
    if (kept_ || !document_.modified()) QFile::remove(journal);
    return {};
}

void Recovery::discard(const QString& journal) {
    QLockFile lock(journal + ".lock");
    if (takeLock(lock)) QFile::remove(journal);
}

}  // namespace hexmarch
