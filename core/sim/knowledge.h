#pragma once

#include "core/sim/game.h"

namespace hexmarch {

/// The map as one team knows it. Orders are checked and planned against this, so that a refusal or
/// a path reveals nothing hidden; they are then carried out against `Knowledge::total`.
class Knowledge {
public:
    Knowledge(const Game& game, PlayerId player)
        : game_(&game),
          team_(game.team_of(player)),
          fog_(game.caches().fog[team_.index()].data()) {}
    static Knowledge total(const Game& game) { return Knowledge(game); }

    Fog fog(Tile tile) const { return fog_ ? fog_[tile.index()] : Fog::seen; }
    bool sees(Tile tile) const { return fog(tile) == Fog::seen; }
    bool has_explored(Tile tile) const { return fog(tile) != Fog::unexplored; }

    /// An explored tile as it was last seen.
    [[gnu::always_inline]] Ground ground(Tile tile) const {
        if (fog(tile) == Fog::outdated) return recall(tile).ground;
        return game_->map().ground(tile);
    }
    /// The part of `ground` that matters to movement, which is much quicker to get. Any tile will
    /// do.
    [[gnu::always_inline]] Footing footing(Tile tile) const {
        const Fog level = fog(tile);
        if (level == Fog::unexplored) return {};
        return level == Fog::outdated ? recall_footing(tile)
                                      : game_->caches().footings[tile.index()];
    }
    /// All that can be seen of an explored tile, units aside.
    Memory look_at(Tile tile) const;
    Flow river(Edge edge) const;

    const Unit* military(Tile tile) const { return seen(game_->at(tile).military, tile); }
    const Unit* civilian(Tile tile) const { return seen(game_->at(tile).civilian, tile); }
    const City* city(Tile tile) const { return seen(game_->at(tile).city, tile); }
    /// The owner of the units or the city on the tile, if it is in sight.
    PlayerId occupier(Tile tile) const { return sees(tile) ? game_->occupier(tile) : PlayerId(); }
    /// The tiles within `radius` that have an `occupier` other than `but`, nearest first.
    TileList occupied_within(Tile centre, int radius, PlayerId but = {}) const;
    /// The owner of a visible or remembered city on the tile.
    PlayerId city_owner(Tile tile) const {
        if (const Memory* old = memory(tile)) return old->city_owner;
        return has_explored(tile) ? game_->caches().footings[tile.index()].city_owner : PlayerId();
    }
    /// Barbarians always know their camps, since each sees its own tile.
    bool has_camp(Tile tile) const {
        if (const Memory* old = memory(tile)) return old->camp;
        return game_->at(tile).camp && has_explored(tile);
    }

    /// What a viewer on `from` would see, taking unexplored land as flat.
    TileList in_sight_of(Tile from, int radius) const;

private:
    explicit Knowledge(const Game& game) : game_(&game) {}

    const Memory* memory(Tile tile) const {
        return fog(tile) == Fog::outdated ? &recall(tile) : nullptr;
    }
    [[gnu::pure]] const Memory& recall(Tile outdated) const;
    [[gnu::pure]] Footing recall_footing(Tile outdated) const;
    template <class I>
    auto seen(I id, Tile tile) const -> decltype(&std::declval<const Game&>()[id]) {
        return id && sees(tile) ? &(*game_)[id] : nullptr;
    }

    const Game* game_;
    TeamId team_;
    const Fog* fog_ = nullptr;  ///< Null for `Knowledge::total`, which sees everything.
};

}  // namespace hexmarch
