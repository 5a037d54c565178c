#pragma once

#include "core/experiments/findings/summary.h"

namespace hexmarch::experiments {

/// A few plain sentences on what moved, and which way.
std::vector<std::string> headlines(const Summary& summary);

}  // namespace hexmarch::experiments
