#pragma once

// What a scenario's file may hold besides the scenario, and would lose if one were saved over it.

#include <string_view>

#include "core/base/result.h"

namespace hexmarch {

bool hasComments(std::string_view bytes);

/// A game saved in Play also holds its record. Fails if the file is no JSON.
Result<bool> holdsMatch(std::string_view bytes);

}  // namespace hexmarch
