#pragma once

#include "core/experiments/output/svg.h"
#include "core/experiments/tuning/tuning.h"

namespace hexmarch::experiments {

inline constexpr auto tuning_file_names =
    std::to_array<std::string_view>({"patch.json", "curve.csv", "report.html"});

/// What was found and how it held up, in a few sentences.
std::vector<std::string> headlines(const Tuned& tuned);

/// The fitted response along one key, the others at their best. If there is no other, the
/// measurements follow as a second course.
std::vector<Course> curve_courses(const Tuned& tuned, std::size_t axis);

/// Writes the `tuning_file_names` into the folder, which exists.
Result<> write_tuning(const Tuned& tuned, const std::filesystem::path& folder);

}  // namespace hexmarch::experiments
