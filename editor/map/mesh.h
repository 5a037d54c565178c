#pragma once

// The scene's space: x east, y up and z south, in hex radii. A `Vec2` is a place on the map.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <vector>

#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

#include "core/hex/grid.h"

namespace hexmarch::scene {

using Vec2 = QVector2D;
using Vec3 = QVector3D;
using Rgb = QVector3D;
using Rgba = QVector4D;

inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;
/// The golden angle as a fraction of a turn. It spreads any number of points evenly, like a
/// sunflower's seeds.
inline constexpr float golden_turn = 0.381966F;

/// How much is drawn, which follows from how large a tile is on screen.
enum class Detail : std::uint8_t { close, middle, distant };

struct Vertex {
    Vec3 position;
    Rgba color;
    // The meaning of these three depends on the material: see its vertex shader.
    Vec2 uv0;
    Vec2 uv1;
    Vec3 extra;
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    std::uint32_t next() const { return static_cast<std::uint32_t>(vertices.size()); }
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        indices.push_back(a);
        indices.push_back(b);
        indices.push_back(c);
    }
    /// Fills the convex outline made by the vertices from `first` on.
    void fan(std::uint32_t first) {
        for (std::uint32_t i = first + 2; i < next(); ++i) triangle(first, i - 1, i);
    }
};

constexpr Rgb rgb(std::uint32_t hex) {
    return Rgb(float(hex >> 16 & 255), float(hex >> 8 & 255), float(hex & 255)) / 255;
}
inline float grey_of(Rgb color) {
    return Rgb::dotProduct(color, {0.3F, 0.55F, 0.15F});
}
inline Vec2 to_vec(Point point) {
    return {float(point.x), float(point.y)};
}
inline Point to_point(Vec2 place) {
    return {place.x(), place.y()};
}
/// From one tile's centre to another's, across the seam if that is shorter.
inline Vec2 way_between(const Grid& grid, Tile from, Tile to) {
    return to_vec(grid.centre(grid.to_coord(grid.offset(from, to))));
}
inline Vec3 lifted(Vec2 place, float height) {
    return {place.x(), height, place.y()};
}
inline Vec2 flattened(Vec3 position) {
    return {position.x(), position.z()};
}
/// A quarter turn clockwise, seen from above.
inline Vec2 rightward(Vec2 direction) {
    return {-direction.y(), direction.x()};
}
/// The direction that lies `turns` of a full circle clockwise from east.
inline Vec2 heading(float turns) {
    return {std::cos(turns * full_turn), std::sin(turns * full_turn)};
}
template <class T>
T blend(T from, T to, float share) {
    return from + (to - from) * share;
}
inline float smoothstep(float from, float to, float value) {
    const float t = std::clamp((value - from) / (to - from), 0.F, 1.F);
    return t * t * (3 - 2 * t);
}

/// A number in [0, 1) that depends only on the two given.
inline float scatter(int a, int b) {
    auto bits = std::uint32_t(a) * 0x9E3779B1U ^ std::uint32_t(b) * 0x85EBCA77U;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return float((bits ^ bits >> 15) >> 8) / (1 << 24);
}

/// The light that a warm south-west sun and a cool sky cast on a surface; about 1 on level ground.
/// Neither the sun nor the camera ever turns, so light is baked into the vertex colours.
inline Rgb light_on(Vec3 normal) {
    constexpr Vec3 sun(-0.66F, 0.68F, 0.32F);
    const float direct = std::max(0.F, Vec3::dotProduct(normal, sun));
    return Rgb(0.80F, 0.73F, 0.58F) * direct +
           Rgb(0.46F, 0.50F, 0.59F) * (0.88F + 0.12F * normal.y());
}

}  // namespace hexmarch::scene
