#pragma once

// How a city is governed and how it feels: parts of the city's panel and of the court.

#include "core/view/seat_realm.h"
#include "editor/play/client/pane.h"

namespace hexmarch::play {

/// What keeps the city from working as usual: conquest, resistance, life as a puppet, unrest.
void addCityTroubles(PlayController& controller, QBoxLayout& column, const City& city);
/// Its discontent, and the religions that press on it.
void addCityMood(PlayController& controller, QBoxLayout& column, const City& city);
/// Adds nothing for a building that can never be sold.
void addSellButton(PlayController& controller, QBoxLayout& row, const City& city, BuildingId id);

Face discontentFace(const DiscontentReport& report);

}  // namespace hexmarch::play
