#pragma once

#include <QString>

#include "core/base/result.h"

class QWidget;

namespace hexmarch {

/// Asks for a folder to write those files into, and before any of them is replaced. Empty if the
/// user declines. Fails if one of them is there already and is not what an export would have left.
Result<QString> askForExportFolder(QWidget* parent, const QString& start,
                                   const std::vector<std::string>& files);

}  // namespace hexmarch
