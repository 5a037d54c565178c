#pragma once

// What sets a civilization apart, for whoever chooses one.

#include <QIcon>

#include "core/rules/ruleset.h"

namespace hexmarch::play {

/// Its emblem, in its own colours.
QIcon emblemIcon(const Civilization& civilization);

/// Its trait, and then a line for each unit, building and improvement that only it has.
QString civilizationText(const Ruleset& rules, CivilizationId id);

}  // namespace hexmarch::play
