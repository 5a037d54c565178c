#pragma once

#include "core/sim/game.h"

namespace hexmarch {

// clang-format off
HEXMARCH_ENUM(CampObstacle,
    none, not_open_land, owned, in_sight, occupied, near_city, near_camp, near_soldiers)
// clang-format on

/// For each tile, the first reason why no camp may appear there.
std::vector<CampObstacle> camp_obstacles(const Game& game);

/// The tiles with no obstacle to a camp.
std::vector<Tile> camp_sites(const Game& game);

struct CampObjection {
    CampObstacle obstacle{};
    std::string text;
    Tile cause;  ///< The tile of the city, camp or soldier that is too near; else the tile itself.
};
/// Every reason against a camp on one tile.
std::vector<CampObjection> camp_objections(const Game& game, Tile tile);

/// The percent chance that a camp appears on one of the sites when the barbarians end their turn.
int new_camp_chance(const Game& game);

/// The number of camps that there should be for the amount of unseen land.
int camp_target(const Game& game);

/// The soldiers and ships that most teams could build, in their barbarian forms.
std::vector<UnitTypeId> barbarian_arsenal(const Game& game);

/// Creates a camp and its guard.
void pitch_camp(Game& game, Tile tile);
/// The camp raises this many raiders at once, as far as there is room.
void stir_camp(Game& game, CampId id, int raiders);
/// Destroys a camp and pays its bounty.
void clear_camp(Game& game, CampId id, PlayerId by);

// Phases of the barbarians' turn.
void disband_overtaken_camps(Game& game, PlayerId player);
void raise_raiders(Game& game, PlayerId player);
void spawn_camp(Game& game, PlayerId player);

}  // namespace hexmarch
