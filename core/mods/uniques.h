#pragma once

#include "core/mods/conversion.h"

namespace hexmarch::mods {

/// Translates the uniques of every entry by the tables in resources/mods, and records each one's
/// fate. A unique takes effect whole or not at all.
void translate_uniques(Conversion& work);

/// The effects that one unique would give this entry. Refuses a unique that does anything else.
Result<Value::List> effects_of_unique(Conversion& work, const Draft& holder,
                                      const std::string& text);

}  // namespace hexmarch::mods
