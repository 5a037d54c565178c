#pragma once

#include <memory>

#include <QDir>
#include <QLockFile>

#include "core/match/match.h"

namespace hexmarch::play {

/// Where autosaves and quick saves go, and where saved games are looked for first.
QDir saveFolder();

/// The files in `saveFolder` that one sitting may write. Each game has its own quick save. Each
/// line of it, which begins where a game is started or an earlier moment is loaded, has its own
/// autosaves.
class GameSaves {
public:
    /// `source` is the file that the match was loaded from, if any. The last autosave of a line
    /// carries that line on, unless a sitting in this or another window still holds it.
    GameSaves(const QString& title, const QFileInfo& source);

    /// Saves the match under its turn, and removes earlier autosaves that there is no room for. The
    /// last of a line is never removed.
    Result<> autosave(const Match& match) const;
    /// Begins a new line if an autosave of the match would replace that file.
    void spare(const QFileInfo& file, const Match& match);
    QString quickSavePath() const;

private:
    /// False if another sitting holds it.
    bool hold(const QString& line);
    QString autosavePath(const Match& match) const;

    QString game_;
    QString line_;
    std::unique_ptr<QLockFile> lock_;
};

/// Of any game. Empty if there is none.
QString newestQuickSave();
/// The newest in `saveFolder`, with only the last autosave of each line.
QFileInfoList recentSaves();
/// "Autosave, turn 12"
QString titleOfSave(const QFileInfo& file);
/// The title of the game that an autosave or a quick save is of, as far as its name tells.
QString gameOfSave(const QFileInfo& file);

}  // namespace hexmarch::play
