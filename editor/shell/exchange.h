#pragma once

// What an import or an export could not carry over, as the user sees it.

#include <optional>

#include <QString>

#include "core/io/import/import.h"

class QWidget;

namespace hexmarch {

/// Gives `choices` with the user's changes, if the user wants the map imported again with them.
std::optional<Value> showImportReport(QWidget* parent, const QString& file_name,
                                      const ImportReport& report,
                                      const std::vector<LooseName>& names, const Ruleset& rules,
                                      Value choices);

void showExportReport(QWidget* parent, const QString& file_name, const ImportReport& report);

}  // namespace hexmarch
