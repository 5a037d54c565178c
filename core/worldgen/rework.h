#pragma once

// Generator tools for an existing map. Each request results in an ordinary edit.

#include <stop_token>
#include <vector>

#include "core/edit/edit.h"

namespace hexmarch::worldgen {

HEXMARCH_ENUM(Part, coasts, relief, rivers, terrain, features, resources)

/// Runs the stages that make these parts again, and keeps what they make within the tiles. They
/// take height and climate from the map as it stands, so it need not have been generated. A tile
/// that holds a piece, an improvement or a natural wonder keeps its ground.
struct Regenerate {
    std::vector<Tile> tiles;
    Set<Part> parts;
    std::int64_t seed = 0;
    static constexpr std::string_view kind = "regenerate";
};
Result<edit::SetLand> edit_for(const GameState& state, const Regenerate& request,
                               const std::stop_token& stop = {});

/// Brings the player's start close to the best one: with resources, and with better soil where
/// those are not enough. With no player, the worst start.
struct RepairStart {
    PlayerId player;
    static constexpr std::string_view kind = "repair_start";
};
Result<edit::SetLand> edit_for(const GameState& state, const RepairStart& request);

/// Like `read_edit`, but also accepts the two requests above.
Result<Edit> read_any_edit(const GameState& state, const Value& json);

}  // namespace hexmarch::worldgen
