#include "editor/document/selection.h"

#include "core/edit/shapes.h"
#include "core/sandbox/diffusion_study.h"

namespace hexmarch {

void Selection::selectTiles(std::vector<Tile> tiles) {
    std::erase(tiles, Tile());
    tiles = tidied(std::move(tiles));
    if (tiles == tiles_) return;
    tiles_ = std::move(tiles);
    emit tilesChanged();
}

void Selection::selectPlayer(PlayerId player) {
    if (!player || player == barbarians || player.index() >= player_count_) return;
    if (std::exchange(player_, player) != player) emit playerChanged();
}

TechId Selection::tech(const GameState& state) const {
    if (!player_) return {};
    return state.rules->techs.has(tech_) ? tech_ : studied_tech(state, player_);
}

void Selection::selectTech(TechId tech) {
    if (std::exchange(tech_, tech) != tech) emit techChanged();
}

void Selection::fitTo(const GameState& state) {
    if (std::exchange(grid_, state.grid()) != state.grid()) tiles_.clear();
    PlayerId same = player_;
    follower_.follow(state, {&same});
    if (state.players.has(same)) player_ = same;
    player_count_ = state.players.size();
    const std::size_t last = player_count_ - 1;
    player_ = last == 0 ? PlayerId() : PlayerId(player_ ? std::min(player_.index(), last) : 1);
}

}  // namespace hexmarch
