#pragma once

#include <cstdint>
#include <vector>

#include "core/hex/grid.h"

namespace hexmarch::picture {

/// 0xRRGGBB
using Color = std::uint32_t;

inline constexpr Color backdrop = 0x14181f;

/// The most pixels in a picture that is read or drawn, and on one of its sides.
inline constexpr std::int64_t max_pixels = std::int64_t{1} << 26;
inline constexpr int max_side = 16'384;

/// Refuses a size past those limits.
Result<> check_size(std::int64_t width, std::int64_t height);

/// `share` of the way from one colour to the other.
Color blend(Color from, Color to, double share);

/// Pixels, row by row from the top left.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels;

    static Picture filled(int width, int height, Color color = backdrop);

    Color at(int x, int y) const { return pixels[y * width + x]; }
    Color& at(int x, int y) { return pixels[y * width + x]; }

    void paste(const Picture& other, int left, int top);

    bool operator==(const Picture&) const = default;
};

}  // namespace hexmarch::picture
