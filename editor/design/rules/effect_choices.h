#pragma once

// Keeps the form of an effect to what can mean something for its statistic and its holder.

#include "core/rules/effect_lint.h"
#include "editor/kit/fields.h"

namespace hexmarch::rules_editor {

Value newEffect(EffectHolder holder);

/// After its statistic has changed, gives the effect an operation and a scope that go with it.
void suitEffect(Value& effect, EffectHolder holder);

/// Narrows the field's choices. Returns whether the field is of any use.
bool refineEffectField(Field& field, const Value& effect, EffectHolder holder);

}  // namespace hexmarch::rules_editor
