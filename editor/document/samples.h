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

inline constexpr auto tutorial_sample = ":/scenarios/first_steps.hexmarch";
/// The one that Design opens with.
inline constexpr auto showcase_sample = ":/scenarios/the_amber_marches.hexmarch";

/// In the order of their file names.
const std::vector<Sample>& listSamples();

}  // namespace hexmarch
