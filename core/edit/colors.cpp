#include "core/edit/colors.h"

#include "core/model/naming.h"
#include "core/rules/color.h"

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

/// Mauve, slate blue, clay, sage and sand, for the kinds of city-state in the order of the rules.
constexpr std::array<std::uint32_t, 5> city_state_tints{0xa888b8, 0x78a0b0, 0xb08870, 0x88a880,
                                                        0xc0b888};
constexpr std::array muted_levels{0x50, 0x60, 0x70, 0x80, 0x90, 0xa0, 0xb0, 0xc0, 0xd0};

Rgb tint_of(const Ruleset& rules, PlayerKindId kind) {
    const auto earlier = std::ranges::count_if(
        rules.player_kinds.ids(), [&](PlayerKindId id) { return id < kind && rules[id].minor; });
    return channels_of(
        city_state_tints[static_cast<std::size_t>(earlier) % city_state_tints.size()]);
}

/// Whether it is `player` that should change, if the two look alike.
bool must_differ(const GameState& state, PlayerId player, PlayerId other) {
    if (!state.is_minor(other)) return other < player || state.is_minor(player);
    return state.is_minor(player) && other < player &&
           state.players[other].kind != state.players[player].kind;
}

}  // namespace

PlayerId lookalike_of(const GameState& state, PlayerId player) {
    const Rgb own = rgb_of(state, player);
    if (player != barbarians && contrast_between(own, raiders_red) < least_contrast)
        return barbarians;
    for (const PlayerId other : state.players.ids()) {
        if (!must_differ(state, player, other)) continue;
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

std::string city_state_color(const GameState& state, PlayerId city_state) {
    const PlayerKindId kind = state.players[city_state].kind;
    std::vector on_the_map{raiders_red};
    for (const PlayerId other : state.players.ids()) {
        if (state.players[other].kind != kind) on_the_map.push_back(rgb_of(state, other));
    }
    std::vector<Rgb> absent;
    for (const Civilization& civilization : state.rules->civilizations)
        absent.push_back(channels_of(parse_color(civilization.color).value_or(0)));
    const Rgb tint = tint_of(*state.rules, kind);
    std::optional<std::pair<int, Rgb>> best;
    const auto consider = [&](Rgb color) {
        const auto within = [&](int least) {
            return [=](Rgb other) { return contrast_between(color, other) < least; };
        };
        // A civilization that is not in this game need only be told apart side by side.
        if (std::max({color.red, color.green, color.blue}) < least_brightness ||
            std::ranges::any_of(on_the_map, within(least_contrast)) ||
            std::ranges::any_of(absent, within(least_contrast / 4)))
            return;
        const int distance = contrast_between(color, tint);
        if (!best || distance < best->first) best = {distance, color};
    };
    for (const int red : muted_levels) {
        for (const int green : muted_levels) {
            for (const int blue : muted_levels) consider({red, green, blue});
        }
    }
    if (!best) return distinct_color(state, city_state);
    const Rgb color = best->second;
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

}  // namespace hexmarch
