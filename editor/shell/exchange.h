#pragma once

// Dialogs that show the user what an import or export could not carry over.

#include <optional>

#include <QString>

#include "core/io/import/import.h"

class QWidget;

namespace hexmarch {

struct ImportChoices {
    RulesetPtr rules;
    Value names = Value::object();  ///< What unknown names become, as `import_map` takes it.
    bool land_only = false;
};

/// Shows the report. If the user asks to import the map again, returns `choices` with the user's
/// changes.
std::optional<ImportChoices> showImportReport(QWidget* parent, const QString& file_name,
                                              const ImportReport& report,
                                              const std::vector<LooseName>& names,
                                              ImportChoices choices);

void showExportReport(QWidget* parent, const QString& file_name, const ImportReport& report);

}  // namespace hexmarch
