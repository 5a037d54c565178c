#pragma once

// The parts of the diplomacy screen that are about a city-state.

#include "editor/play/client/pane.h"

namespace hexmarch::play {

/// Its entry in the list, which opens its page.
Card* cityStateCard(PlayController& controller, PlayerId city_state, bool chosen);

/// Its page. `consider` previews a declaration of war.
void addCityState(PlayController& controller, QBoxLayout& column, PlayerId city_state,
                  const std::function<void(Order)>& consider);

}  // namespace hexmarch::play
