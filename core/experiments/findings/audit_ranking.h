#pragma once

#include "core/experiments/record/seed_games.h"
#include "core/experiments/statistics/verdict.h"

namespace hexmarch::experiments {

struct AuditFinding {
    Listing entry;
    /// The win share of a seat that has it while no other can, less that of any seat. The verdict
    /// is against the typical entry, since nearly every one is worth something.
    Estimate effect;
};

struct AuditRanking {
    std::vector<AuditFinding> findings;  ///< The highest effect first.
    double typical = 0;                  ///< The median effect.
};

class AuditSums {
public:
    void add(const SeedGames& seed);
    AuditRanking ranking(const Outline& outline, Scrutiny scrutiny) const;

private:
    std::map<std::string, Mean> effects_;
    Mean any_seat_;
};

}  // namespace hexmarch::experiments
