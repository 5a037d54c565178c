#pragma once

#include <string>

#include "core/text/words.h"

namespace hexmarch {

/// What is asked, to follow "to": "clear the barbarian camp near Ugarit".
std::string quest_words(const GameState& state, PlayerId city_state, const Quest& quest,
                        Audience audience = {});

}  // namespace hexmarch
