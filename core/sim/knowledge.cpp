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
    }
    return now;
}

Flow Knowledge::river(Edge edge) const {
    const Flow flow = game_->map().river(edge);
    if (flow == Flow::none || has_explored(edge.tile)) return flow;
    return has_explored(game_->grid().neighbour(edge.tile, edge.side)) ? flow : Flow::none;
}

const Memory& Knowledge::recall(Tile outdated) const {
    return *std::ranges::lower_bound(game_->state().teams[team_].memories, outdated, {},
                                     &Memory::at);
}

TileList Knowledge::in_sight_of(Tile from, int radius) const {
    const Ruleset& rules = game_->rules();
    const Map& map = game_->map();
    const int eye = has_explored(from) ? rules.reliefs[map.relief[from]].height : 0;
    return tiles_in_sight(map.grid, from, radius, eye, [&](Tile tile) {
        if (!has_explored(tile)) return 0;
        const Memory* old = memory(tile);
        const FeatureId feature = old ? old->ground.feature : map.feature[tile];
        return rules.reliefs[map.relief[tile]].height + (feature ? rules[feature].cover.height : 0);
    });
}

}  // namespace hexmarch
