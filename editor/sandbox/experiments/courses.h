#pragma once

// The lab's estimates as the lines of a plot.

#include "core/experiments/output/svg.h"
#include "editor/kit/plot.h"

namespace hexmarch {

QColor variantColor(qsizetype variant);

/// With `percent`, a share is drawn from 0 to 100.
void addEstimate(PlotLine& line, double place, const experiments::Estimate& estimate, bool percent);
QList<PlotLine> linesOf(const std::vector<experiments::Course>& courses, bool percent);

}  // namespace hexmarch
