#pragma once

// The report's two kinds of plot, as SVG elements.

#include <vector>

#include "core/experiments/findings/notation.h"

namespace hexmarch::experiments {

struct Figure {
    std::string key;
    std::string svg;  ///< An element, for a page.

    /// The same as a file of its own.
    std::string file_text() const;
};

/// A column of estimates, one for each row of the plot, on an axis of its own.
struct IntervalPanel {
    std::string title;
    Notation notation;
    /// Drawn as a line. An estimate with a verdict is drawn filled.
    std::optional<double> reference;
    std::vector<Estimate> estimates;
};

std::string interval_svg(const std::string& title, const std::vector<std::string>& rows,
                         const std::vector<IntervalPanel>& panels);

struct Course {
    std::string name;
    std::multimap<double, Estimate> points;  ///< By their place on the horizontal axis.
    bool dots = false;
    bool joined = true;  ///< By a line, in the band of its intervals.
};

struct CourseFrame {
    std::string title;
    std::string across;  ///< What the horizontal axis shows.
    bool percent = false;
    std::optional<double> reference;  ///< Drawn as a level line.
};

std::string course_svg(const CourseFrame& frame, const std::vector<Course>& courses);

}  // namespace hexmarch::experiments
