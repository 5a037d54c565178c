#include "editor/play/saves.h"

#include <QStandardPaths>

#include "editor/document/text.h"

namespace hexmarch::play {
namespace {

constexpr int autosaves_of_a_match = 5;
constexpr int autosaves_in_all = 100;
constexpr int recent_saves = 4;
constexpr auto autosave_prefix = "autosave-";

void keepNewest(const QString& pattern, int count) {
    const QFileInfoList files = saveFolder().entryInfoList({pattern}, QDir::Files, QDir::Time);
    for (const QFileInfo& old : files.mid(count)) QFile::remove(old.filePath());
}

}  // namespace

QDir saveFolder() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/saves");
    folder.mkpath(".");  // If this fails, so does the save, which says why.
    return folder;
}

QString quickSavePath() {
    return saveFolder().filePath("quick save.hexmarch");
}

Result<> autosave(const Match& match) {
    // A match is known by how it began.
    const QString stem = autosave_prefix + qs(state_hash(match.record().start)).left(8);
    const QString name = QString("%1-turn-%2.hexmarch").arg(stem).arg(match.game().turn());
    if (Result<> saved = match.save(toPath(saveFolder().filePath(name))); !saved) return saved;
    keepNewest(stem + "-turn-*.hexmarch", autosaves_of_a_match);
    keepNewest(autosave_prefix + QString("*-turn-*.hexmarch"), autosaves_in_all);
    return {};
}

QFileInfoList recentSaves() {
    QFileInfoList recent;
    QStringList matches;
    for (const QFileInfo& file :
         saveFolder().entryInfoList({"*.hexmarch"}, QDir::Files, QDir::Time)) {
        const QString match = file.fileName().section("-turn-", 0, 0);
        if (!matches.contains(match) && recent.size() < recent_saves) recent << file;
        matches << match;
    }
    return recent;
}

QString titleOfSave(const QFileInfo& file) {
    const QString name = file.completeBaseName();
    if (!name.startsWith(autosave_prefix)) return sentence(name.toStdString());
    return QObject::tr("Autosave, turn %1").arg(name.section('-', -1));
}

}  // namespace hexmarch::play
