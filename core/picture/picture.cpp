#include "core/picture/picture.h"

#include <algorithm>

namespace hexmarch::picture {

Result<> check_size(std::int64_t width, std::int64_t height) {
    if (width > max_side || height > max_side) {
        return refuse("the picture is {}x{}; the limit is {} pixels a side", width, height,
                      max_side);
    }
    if (width * height > max_pixels) {
        return refuse("the picture has {} pixels; the limit is {}", width * height, max_pixels);
    }
    return {};
}

Color blend(Color from, Color to, double share) {
    const auto weight = static_cast<Color>(std::clamp(share, 0.0, 1.0) * 256);
    const auto mixed = [&](Color mask) {
        return (((from & mask) * (256 - weight) + (to & mask) * weight) >> 8) & mask;
    };
    return mixed(0xff00ff) | mixed(0x00ff00);
}

Picture Picture::filled(int width, int height, Color color) {
    return {width, height, std::vector(static_cast<std::size_t>(width) * height, color)};
}

void Picture::paste(const Picture& other, int left, int top) {
    for (int y = std::max(0, -top); y < std::min(other.height, height - top); ++y) {
        for (int x = std::max(0, -left); x < std::min(other.width, width - left); ++x) {
            at(left + x, top + y) = other.at(x, y);
        }
    }
}

}  // namespace hexmarch::picture
