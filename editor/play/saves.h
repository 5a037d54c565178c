#pragma once

#include <memory>

#include <QDir>
#include <QLockFile>

#include "core/match/match.h"

namespace hexmarch::play {

/// Where autosaves and quick saves go, and where saved games are looked for first.
QDir saveFolder();

/// The files in `saveFolder` that one period of play may write. Each game has its own quick save,
/// and each line of a game has its own autosaves. A new line begins when a game is started or an
/// earlier save is loaded.
class GameSaves {
public:
    /// `source` is the file that the match was loaded from, if any. Loading the last autosave of a
    /// line continues that line, unless it is still in use in this or another window.
    GameSaves(const QString& title, const QFileInfo& source);

    /// Saves the match under its turn, and removes earlier autosaves that there is no room for. The
    /// last of a line is never removed.
    Result<> autosave(const Match& match) const;
    /// Begins a new line if an autosave of the match would replace that file.
    void spare(const QFileInfo& file, const Match& match);
    QString quickSavePath(const Match& match) const;

private:
    /// Locks the line. Returns false if it is already in use.
    bool hold(const QString& line);
    QString autosavePath(const Match& match) const;

    QString game_;
    QString line_;
    std::unique_ptr<QLockFile> lock_;
};

/// The newest quick save of any game. Empty if there is none.
QString newestQuickSave();
/// The quick saves of the game that the one at `path` is for, the newest first.
QFileInfoList quickSavesLike(const QString& path);
QFileInfoList savesNewestFirst();
/// The same, with only the last autosave of each line.
QFileInfoList recentSaves();
/// Deletes a save, and with an autosave the earlier ones of its line.
void removeSave(const QFileInfo& file);
/// "Autosave, turn 12" or "Quick save, turn 12", with its date if the game has a calendar.
QString titleOfSave(const QFileInfo& file);
/// The title of the game that an autosave or quick save belongs to, as far as the file name shows
/// it.
QString gameOfSave(const QFileInfo& file);

}  // namespace hexmarch::play
