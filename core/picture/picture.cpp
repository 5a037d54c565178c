#include "core/picture/picture.h"

#include <cmath>

namespace hexmarch::picture {
namespace {

/// Paints the pixels of a box by `depth(point)`: how far inside the shape a point lies.
template <class Depth>
void paint(Picture& picture, Point low, Point high, Color color, Depth depth) {
    const int right = std::min(picture.width - 1, static_cast<int>(high.x + 1));
    const int bottom = std::min(picture.height - 1, static_cast<int>(high.y + 1));
    for (int y = std::max(0, static_cast<int>(low.y - 1)); y <= bottom; ++y) {
        for (int x = std::max(0, static_cast<int>(low.x - 1)); x <= right; ++x) {
            const double cover = depth(Point{x + 0.5, y + 0.5}) + 0.5;
            if (cover > 0) picture.at(x, y) = blend(picture.at(x, y), color, cover);
        }
    }
}

}  // namespace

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

void Picture::line(Point from, Point to, double thickness, Color color) {
    const double radius = thickness / 2;
    const Point run{to.x - from.x, to.y - from.y};
    const double squared = std::max(1e-9, run.x * run.x + run.y * run.y);
    paint(*this, {std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius},
          {std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius}, color, [&](Point p) {
              const Point off{p.x - from.x, p.y - from.y};
              const double along = std::clamp((off.x * run.x + off.y * run.y) / squared, 0.0, 1.0);
              return radius - std::hypot(off.x - along * run.x, off.y - along * run.y);
          });
}

void Picture::triangle(const std::array<Point, 3>& corners, Color color) {
    const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x});
    const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
    paint(*this, {left, top}, {right, bottom}, color, [&](Point p) {
        const auto inside = [&](Point a, Point b) {
            return ((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)) /
                   std::hypot(b.x - a.x, b.y - a.y);
        };
        return std::min({inside(corners[0], corners[1]), inside(corners[1], corners[2]),
                         inside(corners[2], corners[0])});
    });
}

void Picture::paste(const Picture& other, int left, int top) {
    for (int y = std::max(0, -top); y < std::min(other.height, height - top); ++y) {
        for (int x = std::max(0, -left); x < std::min(other.width, width - left); ++x) {
            at(left + x, top + y) = other.at(x, y);
        }
    }
}

}  // namespace hexmarch::picture
