#pragma once

#include "core/experiments/findings/summary.h"

namespace hexmarch::experiments {

/// The part of the report that says what was played, under which rules, and what failed.
std::string setup_section(const Summary& summary);

}  // namespace hexmarch::experiments
