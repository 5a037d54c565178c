#pragma once

#include "core/base/value.h"
#include "core/model/event.h"
#include "core/text/words.h"

namespace hexmarch {

/// Events for a program: the fields of each, "turn" even if it is 0, and under "text" its sentence.
Value events_json(const GameState& state, const Events& events, Audience audience = {});

}  // namespace hexmarch
