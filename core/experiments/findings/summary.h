#pragma once

// Statistics over an experiment's games. The seed is the sampling unit: its rotations are averaged
// first, and a variant omits a seed unless all of that seed's games were played.

#include "core/experiments/findings/audit_ranking.h"
#include "core/experiments/findings/content.h"
#include "core/experiments/findings/course_figures.h"
#include "core/experiments/findings/shares.h"
#include "core/experiments/findings/treatment_effect.h"
#include "core/experiments/record/archive.h"
#include "core/experiments/record/stopping.h"

namespace hexmarch::experiments {

/// All but `treatments` is of the untreated games.
struct VariantSummary {
    std::string name;
    std::int64_t games = 0;
    std::vector<Estimate> means;  ///< By measure.
    /// Differences from the baseline, on the seeds that both have. Empty for the baseline itself.
    std::vector<Estimate> differences;
    std::vector<Estimate> gaps;  ///< At the outline's sampled turns.
    std::vector<WinShare> shares;
    std::vector<Ending> endings;
    std::vector<CourseFigure> course;
    std::vector<TreatmentEffect> treatments;  ///< None in an audit.
    std::vector<EntrySummary> content;
    std::vector<ObjectiveSummary> objectives;
    std::map<AnomalyKind, AnomalySummary> anomalies;
};

struct Summary {
    static constexpr std::size_t most_failures = 20;

    Outline outline;
    Shard shard;
    std::vector<Measure> measures;
    std::int64_t seeds = 0;  ///< With at least one game.
    std::int64_t played = 0;
    std::int64_t failed = 0;
    bool finished = false;             ///< It has all of its games, or has met its stop rule.
    std::vector<GameResult> failures;  ///< The first few.
    std::vector<VariantSummary> variants;
    AuditRanking audit;
    std::vector<StopTest> tests;

    /// What a test of the stop rule watches, such as "bold", or "Wars under fast".
    std::string title_of(const StopTest& test) const;
};

Result<Summary> summarize(const Archive& archive);

}  // namespace hexmarch::experiments
