#pragma once

#include "core/sim/game.h"

namespace hexmarch {

/// The map as one team knows it. Orders are checked and planned against this, so that a refusal
/// or a path gives nothing away; they are then carried out against `Knowledge::total`.
class Knowledge {
public:
    Knowledge(const Game& game, PlayerId player) : game_(&game), team_(game.team_of(player)) {}
    static Knowledge total(const Game& game) { return Knowledge(game); }

    bool sees(Tile tile) const { return !team_ || game_->sees(team_, tile); }
    /// The outline of the world is no secret, so void counts as explored.
    bool has_explored(Tile tile) const {
        return sees(tile) || team().explored[tile] || !game_->map().terrain[tile];
    }

    /// An explored tile as it was last seen.
    Ground ground(Tile tile) const {
        const Memory* old = memory(tile);
        return old ? old->ground : game_->map().ground(tile);
    }
    /// All that can be seen of an explored tile, units aside.
    Memory look_at(Tile tile) const;
    Flow river(Edge edge) const;

    const Unit* military(Tile tile) const { return seen(game_->at(tile).military, tile); }
    const Unit* civilian(Tile tile) const { return seen(game_->at(tile).civilian, tile); }
    const City* city(Tile tile) const { return seen(game_->at(tile).city, tile); }
    /// Of a city in sight or in memory.
    PlayerId city_owner(Tile tile) const;
    /// Barbarians always know their camps, since each sees its own tile.
    bool has_camp(Tile tile) const;

    /// What a viewer on `from` would see, taking unexplored land as flat.
    TileList in_sight_of(Tile from, int radius) const;

private:
    explicit Knowledge(const Game& game) : game_(&game) {}

    const Team& team() const { return game_->state().teams[team_]; }
    const Memory* memory(Tile tile) const {
        if (sees(tile)) return nullptr;
        const auto place = std::ranges::lower_bound(team().memories, tile, {}, &Memory::at);
        return place != team().memories.end() && place->at == tile ? &*place : nullptr;
    }
    template <class I>
    auto seen(I id, Tile tile) const -> decltype(&std::declval<const Game&>()[id]) {
        return id && sees(tile) ? &(*game_)[id] : nullptr;
    }

    const Game* game_;
    TeamId team_;  ///< None for the truth.
};

}  // namespace hexmarch
