#pragma once

// Brings image files into a story.

#include <QPixmap>

#include "editor/workspace/workspace.h"

namespace hexmarch {

/// An SVG, or a PNG within the limits of an `Icon`, stays as it is. Any other image that Qt reads
/// loses colours and then size until it fits.
Result<Icon> pictureInFile(const QString& path);

/// Asks for a file and puts it into the story: as the art of `replaced`, or else as a new picture.
/// If that succeeds it calls `use`, whose edits are part of the same undo step.
void importPicture(QWidget* parent, Workspace& workspace, PictureId replaced,
                   const std::function<void(PictureId)>& use);

/// The picture in the middle of a transparent box.
QPixmap thumbnailOf(const Icon& art, QSize box, qreal pixel_ratio);

}  // namespace hexmarch
