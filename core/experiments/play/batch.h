#pragma once

// Playing an experiment into a folder, and joining the folders of its shards.

#include <chrono>

#include "core/experiments/play/archive.h"

namespace hexmarch::experiments {

struct Progress {
    std::int64_t done = 0;  ///< Includes failed games and those of earlier runs.
    std::int64_t failed = 0;
    std::int64_t total = 0;
    std::optional<std::chrono::seconds> left;

    /// "120 of 400 games, 1 failed, about 3 min left"
    std::string text() const;
};

struct BatchOptions {
    int jobs = 0;  ///< 0 is one for each core.
    Shard shard;
    Cancelled cancelled = [] { return false; };
    /// Told at the start and after each game, by one thread at a time.
    std::function<void(const Progress&)> watch = [](const Progress&) {};
};

/// Plays the games that the folder lacks. If it is cancelled, fewer are done than the total.
Result<Progress> run_batch(const Design& design, const std::filesystem::path& folder,
                           const BatchOptions& options = {});

/// Writes to `folder` what one unsharded run would have produced. Before writing anything, it
/// refuses shards that are missing, duplicated, unfinished or from another experiment.
Result<> merge_shards(std::span<const std::filesystem::path> shards,
                      const std::filesystem::path& folder);

}  // namespace hexmarch::experiments
