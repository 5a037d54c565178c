#pragma once

#include "core/io/import/source.h"

namespace hexmarch::civ5 {

/// Whether the bytes begin as a Civilization V map does.
bool recognises(std::string_view bytes);

/// Throws `ReadFailure`, naming the byte at which the file stops making sense.
foreign::Source parse(std::string_view bytes);

}  // namespace hexmarch::civ5
