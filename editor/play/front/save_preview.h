#pragma once

#include <QFileInfo>
#include <QImage>

#include "core/rules/ruleset.h"
#include "editor/play/quick/face.h"

namespace hexmarch::play {

/// What a list shows of a saved game, without telling its player anything new.
struct SavePreview {
    Face emblem;  ///< With the civilization's name.
    QString map;
    QString turn;     ///< With its date, if the game has a calendar.
    QImage picture;   ///< Of the land that the player knows. Null for a game at a shared screen.
    QString trouble;  ///< Why the file cannot be read.
};

/// Reads the whole file, so it belongs on a worker thread.
SavePreview previewOf(const QFileInfo& file, const RulesetPtr& rules);

}  // namespace hexmarch::play
