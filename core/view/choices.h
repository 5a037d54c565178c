#pragma once

#include <string>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

struct OptionLine {
    std::string text;
    std::string needs;  ///< Why it cannot be taken now; empty if it can.
    std::string
        outcome;  ///< What follows from an option of the rules. A story's has only its text.
    bool operator==(const OptionLine&) const = default;
};
HEXMARCH_FIELDS(OptionLine, text, needs, outcome)

/// An open choice as its player knows it: without the weights, and without what follows.
struct ChoiceLine {
    std::string title;
    std::string text;
    PictureId picture;
    Tile at;
    std::vector<OptionLine> options;
    bool operator==(const ChoiceLine&) const = default;
};
HEXMARCH_FIELDS(ChoiceLine, title, text, picture, at, options)

/// The oldest first. `order::Choose` answers that one.
std::vector<ChoiceLine> choices_of(const GameState& state, PlayerId player);

/// What a seat may know of the story: the front with its own side alone, the pictures that it has
/// been shown, and as much of its choices as judging an answer takes.
Story story_known_to(const GameState& state, PlayerId player);

}  // namespace hexmarch
