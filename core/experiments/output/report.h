#pragma once

#include "core/experiments/findings/summary.h"

namespace hexmarch::experiments {

/// All the findings on one page, the headlines first.
std::string report_html(const Summary& summary);

}  // namespace hexmarch::experiments
