#pragma once

#include <functional>
#include <stop_token>

#include "core/worldgen/builder.h"
#include "core/worldgen/map_statistics.h"
#include "core/worldgen/settings.h"

namespace hexmarch::worldgen {

inline constexpr int max_candidates = 64;

/// A finished world, with the figures by which to choose among several.
struct Candidate {
    GameState state;
    MapStatistics figures;
    std::vector<StartScore> starts;

    /// "38% land, 7% mountains" and the like, a few short lines.
    std::vector<std::string> summary() const;
};

/// Generates a terrain and, unless no players are wanted, makes it playable.
Result<Candidate> make_candidate(const RulesetPtr& rules, const Settings& settings,
                                 const BuildOptions& options, const std::stop_token& stop = {});

/// Makes the candidates of `count` seeds from the settings' own on, using `jobs` threads. Each is
/// handed to `done` with its index, on the thread that made it. Returns when all are done, or soon
/// after a stop, and then the unfinished ones are never handed over.
void make_candidates(const RulesetPtr& rules, const Settings& settings, const BuildOptions& options,
                     int count, int jobs, const std::function<void(int, Result<Candidate>)>& done,
                     const std::stop_token& stop = {});

}  // namespace hexmarch::worldgen
