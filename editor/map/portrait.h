#pragma once

// One of the map's models by itself, drawn without OpenGL.

#include <QImage>

#include "core/rules/ruleset.h"

namespace hexmarch {

/// In the colour of the civilization that it is unique to, if any.
QImage portraitOf(const RulesetPtr& rules, UnitTypeId type, QSize size);
QImage portraitOf(const RulesetPtr& rules, ImprovementId improvement, QSize size);
QImage portraitOf(const RulesetPtr& rules, FeatureId feature, QSize size);
/// Null if it has no model.
QImage portraitOf(const RulesetPtr& rules, BuildingId building, QSize size);

}  // namespace hexmarch
