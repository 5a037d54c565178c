#pragma once

// Keeps the form of an effect to what can mean something for its statistic and its holder.

#include "core/rules/effect_lint.h"
#include "editor/kit/fields.h"

namespace hexmarch::rules_editor {

/// Which effects a list can hold: some take only gifts, and some none.
enum class EffectSpan : std::uint8_t { any, gifts, lasting };

EffectSpan spanIn(std::string_view table);

Value newEffect(EffectHolder holder, EffectSpan span);

/// After its statistic has changed, gives the effect an operation and a scope that go with it.
void suitEffect(Value& effect, EffectHolder holder);

/// Narrows the field's choices. Returns whether the field is of any use.
bool refineEffectField(Field& field, const Value& effect, EffectHolder holder, EffectSpan span);

}  // namespace hexmarch::rules_editor
