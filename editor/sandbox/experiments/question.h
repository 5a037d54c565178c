#pragma once

#include "core/experiments/combat/combat_bench.h"
#include "core/experiments/tuning/tuning.h"

namespace hexmarch {

enum class LabTask : std::uint8_t { compare, audit, tune, combat };

/// All that the form holds. It keeps the parts of every task, so that changing tasks loses nothing.
struct LabQuestion {
    LabTask task = LabTask::compare;
    experiments::Experiment experiment;
    std::size_t variant = 0;  ///< The one whose rules are used by a task that takes only one.
    std::string audited{experiments::audited_kinds.front()};
    experiments::TuningRequest tuning{.measure = "tech_gap", .goal = {3}};
    experiments::CombatOptions combat;
    std::string asked_unit;  ///< The key of the unit that the combat is about, if it is about one.

    /// The experiment without what the task has no use for.
    experiments::Experiment asked() const;
    /// Takes the experiment, and changes to a task that uses all of it if this one does not.
    void take(experiments::Experiment opened);
};

}  // namespace hexmarch
