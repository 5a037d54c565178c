#pragma once

#include "core/mods/filters.h"

namespace hexmarch::mods {

/// Completes an effect of a row for the entry that is to have it: with its scope, and with the
/// clause as its conditions. Refuses one that would be wrong or would do nothing there.
Result<Value> build_effect(const Conversion& work, const Draft& holder, Value effect,
                           Clause clause);

/// Refuses requirements that are out of range, or that could not be judged for such an entry.
Result<> check_availability(const Conversion& work, const Draft& holder, const Clause& clause);

}  // namespace hexmarch::mods
