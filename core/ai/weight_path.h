#pragma once

#include "core/ai/reasoner.h"

namespace hexmarch {

/// The rule that sets this member of the reasoner's `ai` or `personality`, as `list_rules` names
/// it. Nothing for any other number, or for a leaning of a player who has no personality.
std::optional<std::string> weight_path(const Reasoner& reasoner, const int& weight);

}  // namespace hexmarch
