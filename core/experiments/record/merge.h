#pragma once

#include <filesystem>
#include <span>

#include "core/base/result.h"

namespace hexmarch::experiments {

/// Joins shards, and ranges of seeds that follow one another, into what one run would have left in
/// `folder`. Before writing anything, it refuses parts that are missing, duplicated, unfinished or
/// from another experiment.
Result<> merge_shards(std::span<const std::filesystem::path> folders,
                      const std::filesystem::path& folder);

}  // namespace hexmarch::experiments
