#pragma once

// Which unit is mispriced? Armies of equal cost fight type against type on each ground.

#include <functional>

#include "core/experiments/combat/battlefield.h"
#include "core/experiments/design/outline.h"
#include "core/experiments/statistics/estimates.h"

namespace hexmarch::experiments {

inline constexpr int usual_combat_seeds = 40;
inline constexpr int most_combat_seeds = 1000;

struct CombatOptions {
    std::vector<std::string> units;  ///< Keys; with none, every soldier that has a cost.
    int seeds = usual_combat_seeds;
    int jobs = 0;  ///< 0 for one on each core.
    /// Asked often, from any thread.
    std::function<bool()> cancelled;
    /// Told of each pairing that has been fought out, from one thread at a time.
    std::function<void(std::int64_t done, std::int64_t total)> watch;
    /// Where the fights are kept until the bench is whole, so that it resumes and can be sharded.
    std::filesystem::path folder;
};

struct CombatCell {
    BattleGround ground{};
    Army army;
    Army opponent;
    /// From -1 to +1: the share of the opponent's cost destroyed, less the share of its own lost.
    Estimate outcome;
};

/// A type's mean outcome over its grounds and opponents. With no opponent it has no seeds.
struct CombatStanding {
    UnitTypeId type;
    EraId era;  ///< That of its tech.
    Estimate overall;
    Estimate in_era;
};

struct CombatBench {
    RulesetPtr rules;
    int seeds = 0;
    std::vector<Battlefield> fields;      ///< Those that were fought on.
    std::vector<CombatCell> cells;        ///< By ground, type and opponent, in the ruleset's order.
    std::vector<CombatStanding> ranking;  ///< The best overall first.
};

/// Each seed is fought twice, so that each army moves first once. The result is the same for any
/// number of jobs. Refuses a unit that is unknown, no soldier or free, and a run that is cancelled.
Result<CombatBench> run_combat_bench(const RulesetPtr& rules, const CombatOptions& options);

/// Fights every Nth pairing into the options' folder, and says how many those are.
Result<std::int64_t> fight_combat_shard(const RulesetPtr& rules, const CombatOptions& options,
                                        Shard shard);

}  // namespace hexmarch::experiments
