#include "core/picture/raster_picture.h"

#include <span>

#include "core/base/random.h"

namespace hexmarch::picture {
namespace {

constexpr std::array<Color, 3> depths{0x4a9cc4, 0x1f5c96, 0x0d2c58};
constexpr std::array<Color, 5> heights{0x5c9648, 0xb4b060, 0xa07c4c, 0x8c7c70, 0xffffff};
constexpr std::array<Color, 5> heat{0x2c3c94, 0x74b0d4, 0xf4f0c0, 0xf09048, 0xa41c24};
constexpr std::array<Color, 5> growth{0xe8d4a0, 0xa8c060, 0x3c9858, 0x20788c, 0x1c3470};

Color ramp(std::span<const Color> stops, float share) {
    const float place = std::clamp(share, 0.F, 1.F) * static_cast<float>(stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return blend(stops[below], stops[below + 1], place - static_cast<float>(below));
}

}  // namespace

Picture draw_raster(const Raster& raster, Palette palette, int zoom) {
    if (raster.values.empty()) return {};
    const auto [low, high] = std::ranges::minmax(raster.values);
    const auto color_at = [&, low = low, high = high](int x, int y) {
        const float value = raster.at(x, y);
        if (palette == Palette::labels) {
            return blend(static_cast<Color>(mix(0, std::lround(value))) & 0xffffff, 0xffffff, 0.25);
        }
        if (palette != Palette::relief) {
            return ramp(palette == Palette::heat ? heat : growth,
                        high > low ? (value - low) / (high - low) : 0);
        }
        if (value <= 0) return ramp(depths, low < 0 ? value / low : 0);
        const float light = 2 * (raster.at(x + 1, y + 1) - raster.at(x - 1, y - 1)) / high;
        return blend(ramp(heights, value / high), light > 0 ? 0xffffff : 0,
                     std::min(0.4F, std::abs(light)));
    };
    Picture picture = Picture::filled(raster.width * zoom, raster.height * zoom);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) picture.at(x, y) = color_at(x / zoom, y / zoom);
    }
    return picture;
}

}  // namespace hexmarch::picture
