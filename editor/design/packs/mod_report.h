#pragma once

#include <QString>

#include "core/mods/import_rules.h"

class QWidget;

namespace hexmarch {

/// What the user wants to do with a pack that has just been imported.
enum class PackUse : std::uint8_t { none, new_world, import_map, this_scenario };

/// Shows what the import kept and lost, and offers to use the pack in `folder`.
PackUse showModReport(QWidget* parent, const mods::ImportedRules& imported, const QString& folder);

}  // namespace hexmarch
