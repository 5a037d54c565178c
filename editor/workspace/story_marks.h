#pragma once

// What the entries of a story refer to, as marks on the map.

#include <vector>

#include "core/model/game_state.h"
#include "editor/map/overlays.h"

namespace hexmarch {

struct StoryMarks {
    std::vector<Tile> asked;  ///< Named areas, and those of conditions.
    std::vector<Tile> acted;  ///< The areas of actions, and the reach of directives.
    std::vector<Arrow> rings;
    std::vector<Link> links;
};

void addMarks(StoryMarks& marks, const GameState& state, const Objective& objective);
void addMarks(StoryMarks& marks, const GameState& state, const StoryEvent& event);
void addMarks(StoryMarks& marks, const GameState& state, const Directive& directive);
void addMarks(StoryMarks& marks, const GameState& state, const NamedArea& area);

}  // namespace hexmarch
