#include "core/match/shared_layers.h"

namespace hexmarch {
namespace {

template <class T>
void share(Layer<T>& layer, const Layer<T>& other) {
    if (layer == other) layer = other;
}

}  // namespace

void share_layers(GameState& board, const GameState* earlier) {
    const Layer<bool> explored = (earlier ? *earlier : board).teams[barbarian_team].explored;
    for (Team& team : board.teams) share(team.explored, explored);
    if (!earlier) return;
    for_each_field<Map>([&]<class Field>(const FieldInfo&, Field Map::*member) {
        if constexpr (is_a<Field, Layer>) share(board.map.*member, earlier->map.*member);
    });
}

}  // namespace hexmarch
