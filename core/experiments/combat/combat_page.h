#pragma once

#include "core/experiments/combat/combat_bench.h"

namespace hexmarch::experiments {

/// "+0.31 (+0.25 to +0.37)"; a dash for no value.
std::string combat_outcome_text(const Estimate& outcome);

/// The ranking and a coloured matrix for each ground, as HTML that needs no other file.
std::string combat_page(const CombatBench& bench);

}  // namespace hexmarch::experiments
