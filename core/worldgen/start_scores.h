#pragma once

#include <span>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch::worldgen {

inline constexpr int start_rings = 3;
inline constexpr int start_tiles = 18;

/// Food, production and gold together.
inline int worth_of(const Yields& yields) {
    return yields.food + yields.production + yields.gold;
}

/// What the best `start_tiles` within `start_rings` of a place yield unimproved, counting every
/// resource, whether or not it is known yet.
Yields start_yields(const GameState& state, Tile at);

/// Where a player lives: its first capital, else its oldest city, else where its settlers or other
/// units stand. None for a player who has nothing on the map.
Tile home_of(const GameState& state, PlayerId player);

struct StartScore {
    PlayerId player;
    Tile at;
    Yields yields;
    int luxuries = 0;    ///< Distinct luxuries within the rings.
    int strategics = 0;  ///< Distinct strategic resources within the rings.
    bool fresh_water = false;
    bool coast = false;
    int room = 0;  ///< Tiles where it could found a city, on foot and nearer to it than to a rival.
    std::optional<int> nearest_rival;
    std::optional<int> nearest_camp;

    int score() const { return worth_of(yields); }
};

/// One for each civilization with a home or a start tile, in turn order.
std::vector<StartScore> score_starts(const GameState& state);

/// The worst score as a whole percentage of the best; 100 if there is nothing to compare.
int fairness(std::span<const StartScore> starts);

}  // namespace hexmarch::worldgen
