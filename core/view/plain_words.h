#pragma once

#include <string>

#include "core/rules/ruleset.h"

namespace hexmarch {

/// The rules' words for a person, who is shown places and pieces instead of their numbers. A unit's
/// number would also tell how many units the world has raised.
std::string plain_words(const Ruleset& rules, std::string text);

}  // namespace hexmarch
