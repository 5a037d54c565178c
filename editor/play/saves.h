#pragma once

#include <QDir>

#include "core/session/match.h"

namespace hexmarch::play {

/// Where autosaves and the quick save go, and where saved games are looked for first.
QDir saveFolder();
QString quickSavePath();

/// Saves the match under its turn. Only its last few autosaves are kept, and only so many in all.
Result<> autosave(const Match& match);

/// The newest in `saveFolder`, with only the last autosave of each match.
QFileInfoList recentSaves();
/// "Autosave, turn 12"
QString titleOfSave(const QFileInfo& file);

}  // namespace hexmarch::play
