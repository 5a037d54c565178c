#include "editor/document/recovery.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "core/base/platform/files.h"
#include "core/base/platform/memory.h"
#include "editor/document/window_lock.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// Reads the journal and returns the result of `parse` on its bytes.
template <class Parse>
auto readJournal(const QString& journal, Parse parse) {
    return read_within_memory(journal.toStdString(),
                              [&] { return read_file(toPath(journal)).and_then(parse); });
}

Result<Revision> lastRevision(const QString& journal) {
    return readJournal(journal, [&](const std::string& bytes) {
        return last_revision(bytes, journal.toStdString());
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
        if (clean || !kept_) follow();
    });
    connect(&document, &Document::diskDisregarded, this, &Recovery::follow);

    // A window that died with nothing unsaved leaves only its lock file. Taking the lock removes
    // it.
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.journal.lock"}, QDir::Files)) {
        QLockFile lock(file.filePath());
        claim(lock);
    }
}

Recovery::~Recovery() {
    journal_.clear();
}

void Recovery::follow() {
    if (!document_.modified()) {
        journal_.clear();
        kept_ = false;
        return;
    }
    const Result<> recorded = record();
    kept_ = recorded.has_value();
    if (!std::exchange(failing_, !kept_) && failing_) emit failed(recorded.error());
}

Result<> Recovery::record() {
    if (!QDir().mkpath(folder_) || !(lock_.isLocked() || (claim(lock_) && lock_.isLocked()))) {
        return tl::unexpected(Error{"cannot write to this folder", folder_.toStdString()});
    }
    return journal_.record(
        {document_.path().toStdString(), document_.title().toStdString(),
         document_.history().undoText().toStdString(), document_.digest().toStdString()},
        document_.state());
}

std::vector<Leftover> Recovery::leftovers() const {
    std::vector<Leftover> found;
    for (const QFileInfo& file :
         QDir(folder_).entryInfoList({"*.journal"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        if (!claim(lock)) continue;
        found.push_back({file.filePath(), file.lastModified(), lastRevision(file.filePath())});
    }
    return found;
}

Result<> Recovery::recover(const QString& journal) {
    QLockFile lock(journal + ".lock");
    if (!claim(lock) || !QFile::exists(journal)) {
        return refuse("another window has already dealt with this work");
    }
    const Result<Revision> work = lastRevision(journal);
    if (!work) return failure(work);
    Result<GameState> state = readJournal(journal, [&](const std::string& bytes) {
        return last_state(bytes, journal.toStdString(), document_.baseRules());
    });
    if (!state) return failure(state);
    document_.restore(qs(work->file), QByteArray::fromStdString(work->digest), *std::move(state));
    // Remove the old journal only once the work is safe elsewhere.
    if (kept_ || !document_.modified()) QFile::remove(journal);
    return {};
}

void Recovery::discard(const QString& journal) {
    QLockFile lock(journal + ".lock");
    if (claim(lock)) QFile::remove(journal);
}

}  // namespace hexmarch
