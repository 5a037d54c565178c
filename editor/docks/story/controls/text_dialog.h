#pragma once

#include <optional>

#include <QString>

#include "core/model/story.h"

class QWidget;

namespace hexmarch {

/// Has the user write a text beside a preview of what players will read. Empty if they cancel.
std::optional<QString> askForStoryText(QWidget* parent, const QString& title, const Story& story,
                                       const QString& text);

}  // namespace hexmarch
