#pragma once

// Operations are standing plans for some units. Each turn the councils may start new ones, and then
// each that is running is reviewed.

#include "core/ai/empire.h"

namespace hexmarch::operations {

using empire::Options;

// operations/orders.cpp
/// Turns each directive of the scenario, and each errand of an objective, into an operation.
Options take_orders(const Reasoner& reasoner);

// operations/councils.cpp
Options survey(const Reasoner& reasoner);
Options plan_defence(const Reasoner& reasoner);
Options plan_escort(const Reasoner& reasoner);
Options plan_camp_hunt(const Reasoner& reasoner);
Options plan_raid(const Reasoner& reasoner);
Options plan_blockade(const Reasoner& reasoner);

// operations/campaign.cpp
Options plan_campaign(const Reasoner& reasoner);
/// Whether to declare the war that a force has come for.
Options declare_war(const Reasoner& reasoner);

// operations/review.cpp
/// Ends the operation, or drafts units and moves it on. Empty if nothing changes.
Options review(const Reasoner& reasoner, const Operation& operation);

/// Whether an operation with this goal was given up too lately to try again.
bool was_given_up(const Reasoner& reasoner, Tile goal, OperationKind kind);

/// The goals that these options can have.
inline constexpr auto operation_goals = std::to_array<std::string_view>(
    {"take_orders", "survey", "defend", "escort", "clear_camp", "raid", "blockade", "take_city",
     "landing", "stay_home", "raise", "muster", "march", "engage", "reinforce", "cannot_obey",
     "conclude", "give_up"});

}  // namespace hexmarch::operations
