#pragma once

#include "core/experiments/findings/summary.h"

namespace hexmarch::experiments {

struct Figure {
    std::string key;
    std::string svg;  ///< An element, for a page.

    /// The same as a file of its own.
    std::string file_text() const;
};

/// A plot for each measure, then the tech gap by turn.
std::vector<Figure> figures_of(const Summary& summary);

/// One page that needs no other file, no network and no script.
std::string report_html(const Summary& summary);

/// "Seat", "First policy tree" ...
std::string_view title_of(Group group);

}  // namespace hexmarch::experiments
