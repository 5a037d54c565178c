#pragma once

// The cards of a city's buildings, mood and government.

#include "core/view/seat_realm.h"
#include "editor/play/client/play_controller.h"

namespace hexmarch::play {

/// Named by its key. A right click looks it up.
Face itemFace(PlayController& controller, Item item);
/// Absent if the building can never be sold.
Face saleButton(PlayController& controller, const City& city, BuildingId id);
QString growthText(const City& city, const CityReport& report);
/// A figure with its terms written out.
Face breakdownFace(const Breakdown& figure);

Face discontentFace(const DiscontentReport& report);
/// Resistance, unrest and foreign rule, as far as the city has them.
Faces cityTroubles(PlayController& controller, const City& city);
/// Its discontent, and the pressure of religions on it.
Faces cityMood(PlayController& controller, const City& city);

}  // namespace hexmarch::play
