#include "editor/play/saves.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStandardPaths>

#include "core/text/calendar_words.h"
#include "editor/kit/text.h"

namespace hexmarch::play {
namespace {

// Limits on the autosaves kept. Neither counts the last autosave of a line.
constexpr int earlier_of_a_line = 4;
constexpr int earlier_in_all = 100;
constexpr qsizetype longest_title = 40;
constexpr auto autosave_prefix = "autosave-";
constexpr auto quick_prefix = "quick save";

/// The parts of a save's file name. All are empty unless `GameSaves` chose the name.
struct SaveName {
    QString game;  ///< A title and a tag.
    QString line;  ///< Empty for a quick save.
    int turn = 0;
};

SaveName saveNameOf(const QFileInfo& file) {
    static const QRegularExpression automatic(
        R"(^autosave-([^-]*-[0-9a-f]{8})-([0-9a-f]{8})-turn-(\d+)(?: \([^-]*\))?\.hexmarch$)");
    static const QRegularExpression quick(
        R"(^quick save-([^-]*-[0-9a-f]{8})(?:-turn-\d+(?: \([^-]*\))?)?\.hexmarch$)");
    const QRegularExpressionMatch match = automatic.match(file.fileName());
    if (match.hasMatch()) return {match.captured(1), match.captured(2), match.captured(3).toInt()};
    return {quick.match(file.fileName()).captured(1)};
}

QString randomTag() {
    return QString("%1").arg(QRandomGenerator::system()->generate(), 8, 16, QChar('0'));
}

/// The first words of a title, in letters that any file name can hold.
QString wordsForAName(QString title) {
    static const QRegularExpression others(R"([^\p{L}\p{M}\p{N}]+)");
    const std::u32string letters = title.replace(others, " ").toStdU32String();
    return QString::fromStdU32String(letters.substr(0, longest_title)).trimmed();
}

/// "-turn-12 (July 218 BC).hexmarch"
QString datedEnding(const Match& match) {
    const Header& header = match.game().state().header;
    const std::string date = date_of(header.calendar, header.turn);
    return QString("-turn-%1").arg(header.turn) + qs(date.empty() ? date : " (" + date + ')') +
           ".hexmarch";
}

/// The turns that each line has an autosave of, the latest first.
std::map<QString, QList<int>> turnsByLine(const QFileInfoList& files) {
    std::map<QString, QList<int>> turns;
    for (const QFileInfo& file : files) {
        if (const SaveName name = saveNameOf(file); !name.line.isEmpty())
            turns[name.line] << name.turn;
    }
    for (auto& [line, list] : turns) std::ranges::sort(list, std::greater());
    return turns;
}

void makeRoom() {
    const QFileInfoList files = savesNewestFirst();
    const std::map<QString, QList<int>> turns = turnsByLine(files);
    int kept = 0;
    for (const QFileInfo& file : files) {
        const SaveName name = saveNameOf(file);
        const qsizetype later = name.line.isEmpty() ? 0 : turns.at(name.line).indexOf(name.turn);
        if (later > 0 && (later > earlier_of_a_line || ++kept > earlier_in_all))
            QFile::remove(file.filePath());
    }
}

}  // namespace

QDir saveFolder() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/saves");
    folder.mkpath(".");  // If this fails, the save fails too and reports why.
    return folder;
}

QFileInfoList savesNewestFirst() {
    return saveFolder().entryInfoList({"*.hexmarch"}, QDir::Files, QDir::Time);
}

GameSaves::GameSaves(const QString& title, const QFileInfo& source) {
    const SaveName name =
        source.isFile() && source.dir() == saveFolder() ? saveNameOf(source) : SaveName();
    game_ = name.game.isEmpty() ? wordsForAName(title) + '-' + randomTag() : name.game;
    const bool goes_on = !name.line.isEmpty() && hold(name.line) &&
                         turnsByLine(savesNewestFirst())[name.line].indexOf(name.turn) == 0;
    // A failure is ignored: if no lock can be written, the autosave fails too and reports why.
    if (!goes_on) hold(randomTag());
}

bool GameSaves::hold(const QString& line) {
    line_ = line;
    lock_ = std::make_unique<QLockFile>(saveFolder().filePath('.' + line + ".lock"));
    lock_->setStaleLockTime(0);  // The lock is stale only once its process has ended.
    return lock_->tryLock();
}

QString GameSaves::autosavePath(const Match& match) const {
    return saveFolder().filePath(autosave_prefix + game_ + '-' + line_ + datedEnding(match));
}

Result<> GameSaves::autosave(const Match& match) const {
    return match.save(toPath(autosavePath(match))).map(makeRoom);
}

void GameSaves::spare(const QFileInfo& file, const Match& match) {
    if (file.exists() && file == QFileInfo(autosavePath(match))) hold(randomTag());
}

QString GameSaves::quickSavePath(const Match& match) const {
    return saveFolder().filePath(quick_prefix + ('-' + game_) + datedEnding(match));
}

QFileInfoList quickSavesLike(const QString& path) {
    const QString game = saveNameOf(QFileInfo(path)).game;
    QFileInfoList files = savesNewestFirst();
    files.removeIf([&](const QFileInfo& file) {
        const SaveName name = saveNameOf(file);
        return game.isEmpty() || name.game != game || !name.line.isEmpty();
    });
    return files;
}

QString newestQuickSave() {
    for (const QFileInfo& file : savesNewestFirst()) {
        if (file.fileName().startsWith(quick_prefix)) return file.filePath();
    }
    return {};
}

QFileInfoList recentSaves() {
    QFileInfoList recent;
    QStringList lines;
    for (const QFileInfo& file : savesNewestFirst()) {
        const QString name = file.fileName();
        const QString line = name.startsWith(autosave_prefix) ? name.section('-', 0, -2) : name;
        if (!lines.contains(line)) recent << file;
        lines << line;
    }
    return recent;
}

void removeSave(const QFileInfo& file) {
    const SaveName name = saveNameOf(file);
    for (const QFileInfo& each : savesNewestFirst()) {
        const SaveName other = saveNameOf(each);
        if (each == file ||
            (!name.line.isEmpty() && other.line == name.line && other.turn < name.turn))
            QFile::remove(each.filePath());
    }
}

QString titleOfSave(const QFileInfo& file) {
    const QString name = file.completeBaseName();
    if (name.startsWith(autosave_prefix)) {
        return QObject::tr("Autosave, turn %1").arg(name.section('-', -1));
    }
    if (saveNameOf(file).game.isEmpty()) return sentence(name.toStdString());
    // After the prefix, the title and the tag. Older files have no turn.
    constexpr int turn_section = 4;
    const QString turn = name.section('-', turn_section);
    return turn.isEmpty() ? QObject::tr("Quick save")
                          : QObject::tr("Quick save, turn %1").arg(turn);
}

QString gameOfSave(const QFileInfo& file) {
    return saveNameOf(file).game.section('-', 0, 0);
}

}  // namespace hexmarch::play
