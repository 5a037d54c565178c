#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/pieces.h"

namespace hexmarch {

// clang-format off
HEXMARCH_ENUM(EventKind,
    moved, attacked, unit_raised, unit_lost, civilian_captured, pillaged, improved,
    camp_appeared, camp_cleared, camp_disbanded,
    city_founded, city_grew, city_starved, city_sacked, city_captured, city_razed, built,
    wonder_built, wonder_lost,
    tech_learned, policy_adopted, golden_age, religion, bankrupt, succession,
    met, proposal, agreement, treaty_ended, war, defeat, victory,
    story_event, message, objective_set, objective_achieved, objective_failed,
    queue_changed)
// clang-format on

/// Something that happened, for logs and animation. No rule reads events.
struct Event {
    EventKind kind{};
    PlayerId player;  ///< Who did it, or to whom it happened.
    PlayerId other;
    UnitId unit;
    Tile from;
    Tile at;
    int amount = 0;
    int turn = 0;
    std::string text;
    /// Set only on a notice that answers the reader's own offer: one reason per line, or empty if
    /// there are none.
    std::optional<std::string> reasons;
    bool operator==(const Event&) const = default;
};
HEXMARCH_FIELDS(Event, kind, player, other, unit, from, at, amount, turn, text, reasons)
HEXMARCH_FIELD(Event::kind, .required = true);

using Events = std::vector<Event>;

}  // namespace hexmarch
