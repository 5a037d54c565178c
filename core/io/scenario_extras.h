#pragma once

// Detects extra content in a scenario file that saving a scenario over it would lose.

#include <string_view>

#include "core/base/result.h"

namespace hexmarch {

bool hasComments(std::string_view bytes);

/// Whether the file holds the record of a game saved in Play. Fails if it is not JSON.
Result<bool> holdsMatch(std::string_view bytes);

}  // namespace hexmarch
