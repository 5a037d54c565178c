#pragma once

// Playing an experiment into a folder.

#include <chrono>

#include "core/experiments/play/play_game.h"
#include "core/experiments/record/archive.h"

namespace hexmarch::experiments {

struct Progress {
    std::int64_t done = 0;  ///< Includes failed games and those of earlier runs.
    std::int64_t failed = 0;
    std::int64_t total = 0;   ///< Once a stop rule is met, the games up to that seed.
    std::int64_t likely = 0;  ///< How many games a stop rule is likely to take; 0 if not known.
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

/// Plays the games that the folder lacks, until its stop rule is met. If it is cancelled, fewer are
/// done than the total.
Result<Progress> run_batch(const Design& design, const std::filesystem::path& folder,
                           const BatchOptions& options = {});

}  // namespace hexmarch::experiments
