#include "editor/kit/palette.h"

#include "editor/kit/look.h"

namespace hexmarch {

QColor distinctColor(const GameState& state, PlayerId player) {
    // The first seven are Okabe and Ito's. The rest differ from those in lightness.
    constexpr std::array<QRgb, 12> distinct{0x0072b2, 0xe69f00, 0xf0e442, 0xcc79a7,
                                            0x56b4e9, 0xd55e00, 0x009e73, 0xffffff,
                                            0x332288, 0x661100, 0xb8f0e0, 0x882255};
    constexpr QRgb city_state = 0x8c8c8c;
    if (player == barbarians) return colorOf(state, player);
    if (state.is_minor(player)) return city_state;
    const auto earlier =
        std::ranges::count_if(state.major_players(), [player](PlayerId id) { return id < player; });
    return distinct.at(static_cast<std::size_t>(earlier) % distinct.size());
}

GameState inDistinctColors(GameState state) {
    for (const PlayerId id : state.civilized_players())
        state.players[id].color = distinctColor(state, id).name().toStdString();
    return state;
}

}  // namespace hexmarch
