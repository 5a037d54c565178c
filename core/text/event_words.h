#pragma once

#include "core/model/event.h"
#include "core/text/words.h"

namespace hexmarch {

/// A sentence without a full stop: "Your Archer hit a barbarian Brute for 30". `state` only gives
/// the names, so any will do that has the players, rules and map size of the event's time.
std::string event_words(const GameState& state, const Event& event, Audience audience = {});

/// The same for an event that a diplomatic order would cause: "Tyre would go to war with Rome".
std::string consequence_words(const GameState& state, const Event& event, Audience audience = {});

/// "Peace; Rome gives 50 gold, Writing"
std::string terms_words(const GameState& state, PlayerId proposer, PlayerId addressee,
                        const Terms& terms);

/// Whether the terms only take: no peace, no treaty, no embassy, and nothing in return.
bool is_demand(const Terms& terms);

/// "Rome offers Tyre: Open borders", or "Rome demands of Tyre: Tyre gives 50 gold".
std::string offer_words(const GameState& state, const Proposal& offer);

}  // namespace hexmarch
