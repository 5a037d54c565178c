#include "core/sim/knowledge.h"

#include "core/hex/sight.h"

namespace hexmarch {

Memory Knowledge::look_at(Tile tile) const {
    if (const Memory* old = memory(tile)) return *old;
    const Occupants& here = game_->at(tile);
    Memory now{tile, game_->map().ground(tile), static_cast<bool>(here.camp)};
    if (here.city) {
        now.city = here.city;
        now.city_owner = (*game_)[here.city].owner;
        now.city_name = name_of(game_->state(), (*game_)[here.city]);
        if (game_->rules().diplomacy.cities_in_peace)
            now.capital_of = (*game_)[here.city].capital_of;
    }
    return now;
}

Flow Knowledge::river(Edge edge) const {
    const Flow flow = game_->map().river(edge);
    if (flow == Flow::none || has_explored(edge.tile)) return flow;
    return has_explored(game_->grid().neighbour(edge.tile, edge.side)) ? flow : Flow::none;
}

TileList Knowledge::occupied_within(Tile centre, int radius, PlayerId but) const {
    const Occupants* occupants = game_->caches().occupants.data();
    TileList tiles = game_->grid().within(centre, radius, [occupants, but](Tile tile) {
        const PlayerId owner = occupants[tile.index()].owner;
        return (owner == but ? PlayerId() : owner) != PlayerId();
    });
    tiles.erase(std::remove_if(tiles.begin(), tiles.end(), [&](Tile tile) { return !sees(tile); }),
                tiles.end());
    return tiles;
}

const Memory& Knowledge::recall(Tile outdated) const {
    return *std::ranges::lower_bound(game_->state().teams[team_].memories, outdated, {},
                                     &Memory::at);
}

Footing Knowledge::recall_footing(Tile outdated) const {
    const Memory& old = recall(outdated);
    return footing_of(game_->rules(), old.ground, old.city_owner);
}

TileList Knowledge::in_sight_of(Tile from, int radius) const {
    const Ruleset& rules = game_->rules();
    const Map& map = game_->map();
    const int eye = has_explored(from) ? rules.reliefs[map.relief[from]].height : 0;
    const int* heights = game_->caches().heights.data();
    return tiles_in_sight(map.grid, from, radius, eye, [&, heights](Tile tile) {
        const Fog level = fog(tile);
        if (level == Fog::unexplored) return 0;
        if (level != Fog::outdated) return heights[tile.index()];
        return height_of(rules,
                         {.relief = map.relief[tile], .feature = recall(tile).ground.feature});
    });
}

}  // namespace hexmarch
