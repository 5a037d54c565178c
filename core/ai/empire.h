#pragma once

// The questions that a civilization asks itself each turn. Each gives the options, or none when
// there is nothing to decide.

#include "core/ai/outlook.h"

namespace hexmarch::empire {

using Options = std::vector<Option>;

Options research(const Reasoner& mind);
Options bombard(const Reasoner& mind, const City& city);

}  // namespace hexmarch::empire
