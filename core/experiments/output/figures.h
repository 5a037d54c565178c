#pragma once

#include "core/experiments/findings/summary.h"
#include "core/experiments/output/svg.h"

namespace hexmarch::experiments {

/// The audit's and the treatments' plots, if the run has them.
std::vector<Figure> effect_figures(const Summary& summary);
/// A plot for each measure, then the tech gap by turn.
std::vector<Figure> measure_figures(const Summary& summary);

/// If a rule was swept over numbers: a line over its values for each of the other variants.
std::vector<Course> sweep_courses(const Summary& summary, std::size_t measure);

}  // namespace hexmarch::experiments
