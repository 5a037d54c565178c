#pragma once

// The report's two kinds of plot, as SVG elements.

#include "core/experiments/findings/summary.h"

namespace hexmarch::experiments {

/// Text as it must be written to stay text in HTML and SVG.
std::string escaped(std::string_view text);

/// A column of estimates, one for each row of the plot, on an axis of its own.
struct IntervalPanel {
    std::string title;
    Notation notation;
    /// Drawn as a line. An estimate whose interval excludes it is drawn filled.
    std::optional<double> reference;
    std::vector<Estimate> estimates;
};

std::string interval_svg(const std::string& title, const std::vector<std::string>& rows,
                         const std::vector<IntervalPanel>& panels);

struct Course {
    std::string name;
    std::vector<Estimate> estimates;  ///< One for each turn, or none.
};

/// Lines over turns, each in the band of its intervals.
std::string course_svg(const std::string& title, const std::vector<int>& turns,
                       const std::vector<Course>& courses);

}  // namespace hexmarch::experiments
