#include "core/edit/colors.h"

#include "core/model/naming.h"

namespace hexmarch {
namespace {

struct Rgb {
    int red = 0;
    int green = 0;
    int blue = 0;
};

constexpr Rgb channels_of(std::uint32_t packed) {
    const auto color = static_cast<int>(packed);
    return {color >> 16 & 0xff, color >> 8 & 0xff, color & 0xff};
}

Rgb rgb_of(const GameState& state, PlayerId player) {
    return channels_of(color_of(state, player));
}

constexpr Rgb raiders_red = channels_of(raiders_color);

/// The square of a distance that weighs the channels roughly as the eye does. In whole numbers, so
/// that a generated world is the same on every machine.
int contrast_between(Rgb a, Rgb b) {
    const int redness = (a.red + b.red) / 2;
    const auto squared = [](int step) { return step * step; };
    return (512 + redness) * squared(a.red - b.red) / 256 + 4 * squared(a.green - b.green) +
           (767 - redness) * squared(a.blue - b.blue) / 256;
}

/// Black and white are 765 apart, and the two nearest of the stock colours 75.
constexpr int least_contrast = 60 * 60;

/// Darker colours are lost among the barbarians' and the shadows.
constexpr int least_brightness = 0x90;
constexpr std::array channel_levels{0x20, 0x48, 0x70, 0x98, 0xc0, 0xe8};

}  // namespace

PlayerId lookalike_of(const GameState& state, PlayerId player) {
    const Rgb own = rgb_of(state, player);
    if (player != barbarians && contrast_between(own, raiders_red) < least_contrast)
        return barbarians;
    for (const PlayerId other : id_range<PlayerId>(0, player.index())) {
        if (contrast_between(own, rgb_of(state, other)) < least_contrast) return other;
    }
    return {};
}

std::string distinct_color(const GameState& state, PlayerId player) {
    std::vector taken{raiders_red};
    for (const PlayerId other : state.players.ids()) {
        if (other != player) taken.push_back(rgb_of(state, other));
    }
    Rgb best;
    int widest = -1;
    const auto consider = [&](Rgb color) {
        if (std::max({color.red, color.green, color.blue}) < least_brightness) return;
        int room = std::numeric_limits<int>::max();
        for (const Rgb other : taken) room = std::min(room, contrast_between(color, other));
        if (room > widest) std::tie(best, widest) = std::pair(color, room);
    };
    for (const int red : channel_levels) {
        for (const int green : channel_levels) {
            for (const int blue : channel_levels) consider({red, green, blue});
        }
    }
    return fmt::format("#{:02x}{:02x}{:02x}", best.red, best.green, best.blue);
}

}  // namespace hexmarch
