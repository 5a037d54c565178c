#pragma once

// Brings image files into a story.

#include <QPixmap>

#include "editor/workspace/workspace.h"

namespace hexmarch {

/// An SVG, or a PNG within the limits of an `Icon`, stays as it is. Any other image that Qt reads
/// loses colours and then size until it fits.
Result<Icon> pictureInFile(const QString& path);

/// Asks for a file and puts it into the story: as the art of `replaced`, or else as a new picture.
/// None if the user cancels or the file is refused, which they are told.
PictureId importPicture(QWidget* parent, Workspace& workspace, PictureId replaced = {});

/// The picture in the middle of a transparent box.
QPixmap thumbnailOf(const Icon& art, QSize box, qreal pixel_ratio);

}  // namespace hexmarch
