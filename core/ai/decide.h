#pragma once

#include <optional>

#include "core/ai/decision.h"
#include "core/ai/topic.h"
#include "core/view/player_view.h"

namespace hexmarch {

/// How often one question may be asked in a turn, so that no ruleset can make a turn endless.
inline constexpr int most_repeats = 256;

/// The player's next decision in its open turn: the empire's questions first, then each city, then
/// each unit. Nothing once all are settled. Its orders are carried out before the next is asked
/// for.
std::optional<Decision> decide(const PlayerView& view, Explain explain);

/// The player's answer to the oldest proposal that waits for it, which it may give out of turn.
std::optional<Decision> decide_answer(const PlayerView& view, Explain explain);

/// The topic of the empire's decision that has this `progress`, if any has.
std::optional<EmpireTopic> topic_reaching(int progress);

/// Only the answer to the player's oldest open choice, if it has one that can be answered.
std::optional<Decision> decide_choice(const PlayerView& view, Explain explain);

/// Whether the order answers what may fall due at any moment, outside the list of questions.
bool is_due_at_once(const Order& order);

}  // namespace hexmarch
