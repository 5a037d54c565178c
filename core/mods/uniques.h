#pragma once

#include "core/mods/conversion.h"

namespace hexmarch::mods {

/// Translates the uniques of every entry by the tables in resources/mods, and records each one's
/// fate. A unique takes effect whole or not at all.
void translate_uniques(Conversion& work);

}  // namespace hexmarch::mods
