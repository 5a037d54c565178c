#pragma once

#include "core/model/event.h"

namespace hexmarch {

/// Events that return control to the human player before the automatic turns are over.
HEXMARCH_ENUM(Alarm, war, offer, contact, city_lost, unit_lost, tech)

struct Autoplay {
    int turns = 0;
    Set<Alarm> alarms;
};

/// The alarm that an event in a player's news raises, if any.
std::optional<Alarm> alarm_of(const Event& event, PlayerId player);

}  // namespace hexmarch
