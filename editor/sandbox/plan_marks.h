#pragma once

// The AI's plans and memories as marks on the map.

#include "editor/map/map_content.h"

namespace hexmarch {

/// How much of an operation is drawn. Each adds to the one before.
enum class Prominence : std::uint8_t {
    outline,   ///< Its route and its goal.
    detailed,  ///< Its name, its rally point, and a line from each unit of its force.
    selected,  ///< A thick route, and the land within its radius.
};

void markOperation(MapContent& content, const GameState& state, PlayerId player,
                   const Operation& operation, Prominence prominence);

/// An arrow for each move and attack, and its number in the line where the piece ends up.
void markLine(MapContent& content, const Grid& grid, const TacticalLine& line);

/// Where foreign soldiers were last seen and how long ago, and the chokepoints.
void markMemory(MapContent& content, const GameState& state, const AgentMemory& memory);

}  // namespace hexmarch
