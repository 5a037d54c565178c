#pragma once

// An audit deals entries of one kind to the seats by lot. Each seed draws a few entries, and over
// its games each of them goes to each seat once, so neither the seat nor the world favours any.

#include "core/experiments/design/catalogue.h"
#include "core/model/game_state.h"

namespace hexmarch::experiments {

/// What the games of an audit give as their treatment.
inline constexpr std::string_view audit_treatment = "audit";
inline constexpr auto audited_kinds = std::to_array<std::string_view>(
    {"wonders", "units", "buildings", "policies", "beliefs", "civilizations"});

/// The entries that an audit of that kind ranks: not civilians, not projects that win the game, and
/// not wonders or beliefs that somebody has. Refuses a kind with too few.
Result<Catalogue> audited_entries(const GameState& start, std::string_view kind, std::size_t seats);

struct DealtEntry {
    const Listing* entry = nullptr;
    std::size_t place = 0;  ///< Among the seats that play.
    int copies = 1;         ///< Units come in numbers of about equal cost.
};

/// Who gets what in one of a seed's games. There are as many `deal`s as seats.
std::vector<DealtEntry> deal_entries(const Catalogue& entries, std::size_t seats, std::int64_t seed,
                                     std::size_t deal);

/// Grants each entry to its seat, and bans it for all others. A unique unit or building stands for
/// the one that it replaces in that ban. With beliefs, every seat gets a religion. Not for
/// civilizations.
void hand_out(GameState& state, std::span<const DealtEntry> dealt);

}  // namespace hexmarch::experiments
