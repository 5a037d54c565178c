#pragma once

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

// Stat lists a city's yields, then a tile's, in the order of Yield.
constexpr Stat city_stat(Yield yield) {
    return static_cast<Stat>(index_of(Stat::food) + index_of(yield));
}

constexpr Stat tile_stat(Yield yield) {
    return static_cast<Stat>(index_of(Stat::tile_food) + index_of(yield));
}

/// The yields of `ground` before any effects. Only resources that `viewer`'s techs reveal count, or
/// all of them if `viewer` is null.
Yields natural_yields(const Ruleset& rules, const Ground& ground, const Player* viewer = nullptr);

/// A tile's yield for the city that works it, or for no particular city if `city` is null.
int tile_yield(const Game& game, const City* city, Tile tile, Yield yield,
               Breakdown* why = nullptr);
Yields tile_yields(const Game& game, const City& city, Tile tile);

/// Gives `tile_yields` for many tiles of one city, whose effects it looks up only once.
class CityTiles {
public:
    CityTiles(const Game& game, const City& city);

    Yields yields(Tile tile) const;

private:
    /// An effect that adds to a yield, with those of its conditions that rule out most tiles.
    struct Bonus {
        const Effect* effect = nullptr;
        ImprovementId improvement;
        bool needs_resource = false;
    };

    const Game& game_;
    const City& city_;
    boost::container::small_vector<Bonus, 16> bonuses_;
    bool has_other_effects_ = false;
};

/// What a city's people do. It follows from the focus, the locks and the land, and is never stored.
struct Citizens {
    TileList tiles;  ///< The city's own tile, which is worked for free, comes first.
    SmallMap<SpecialistId, int> specialists;
    int idle = 0;
    Yields land;  ///< What `tiles` yield together.
};

int city_yield(const Game& game, const City& city, const Citizens& citizens, Yield yield,
               Breakdown* why = nullptr);
Yields city_yields(const Game& game, const City& city, const Citizens& citizens);

}  // namespace hexmarch
