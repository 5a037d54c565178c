#pragma once

#include <vector>

#include <QString>

namespace hexmarch {

/// A scenario that comes with the program.
struct Sample {
    QString path;  ///< For `Document::open`.
    QString title;
    QString summary;  ///< The first sentence of its description.
};

/// In the order of their file names.
const std::vector<Sample>& listSamples();

}  // namespace hexmarch
