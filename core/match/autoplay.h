#pragma once

#include "core/match/briefing.h"

namespace hexmarch {

/// Events that return control to the human player before the automatic turns are over.
HEXMARCH_ENUM(Alarm, war, offer, contact, city_lost, unit_lost, tech, unrest)

struct Autoplay {
    int turns = 0;
    Set<Alarm> alarms;
    bool operator==(const Autoplay&) const = default;
};
HEXMARCH_FIELDS(Autoplay, turns, alarms)
HEXMARCH_FIELD(Autoplay::turns, .max = max_turn);

/// The alarm that an event in a player's news raises, if any.
std::optional<Alarm> alarm_of(const Event& event, PlayerId player);

/// The words for the news in an update that raises one of `alarms`; empty if there is none.
std::string alarm_in(const SeatUpdate& update, const Set<Alarm>& alarms);

}  // namespace hexmarch
