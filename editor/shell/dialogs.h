#pragma once

#include <optional>

#include <QString>

#include "core/io/scenario.h"

class QWidget;

namespace hexmarch {

/// Asks for a size, a shape and a terrain. Gives nothing if the user backs out.
std::optional<GameState> askForNewMap(QWidget* parent, const RulesetPtr& rules);

void showImportReport(QWidget* parent, const QString& file_name, const ImportReport& report);

void showAbout(QWidget* parent);

}  // namespace hexmarch
