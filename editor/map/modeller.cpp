#include "editor/map/modeller.h"

#include "editor/map/decals.h"

namespace hexmarch::scene {
namespace {

using Ring = boost::container::static_vector<Vec3, 12>;

std::span<const Vec3> all_of(const Ring& ring) {
    return {ring.data(), ring.size()};
}

}  // namespace

void Modeller::stand(Vec2 place, Vec2 facing, float scale) {
    origin_ = lifted(place, patch_.surface(place).height);
    facing_ = facing;
    scale_ = scale;
}

Vec3 Modeller::rotated(Vec3 local) const {
    return lifted(facing_ * local.x() + rightward(facing_) * local.z(), local.y());
}

void Modeller::vertex(Vec3 local, Vec3 normal, Rgb color) {
    const Rgb lit = blend(color, stain_.toVector3D(), stain_.w()) * light_on(rotated(normal));
    canvas_.props.vertices.push_back(
        {origin_ + rotated(local) * scale_, Rgba(patch_.look.shaded(lit), fades_), patch_.centre});
}

void Modeller::face(std::span<const Vec3> corners, Vec3 inside, Rgb color) {
    Vec3 normal;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        normal += Vec3::crossProduct(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    const float area = normal.length();
    // Skip faces that would be only a pixel or two when zoomed out; they are not worth drawing.
    if (area * scale_ * scale_ < (fine_ ? 1e-7F : 0.014F)) return;
    const bool reversed = Vec3::dotProduct(normal, corners[0] - inside) < 0;
    normal /= reversed ? -area : area;
    // The camera is never far enough north or low enough to see such a face.
    if (Vec3::dotProduct(rotated(normal), {0, 0.87F, 0.5F}) < -0.45F) return;

    const std::uint32_t first = canvas_.props.next();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        vertex(corners[reversed ? corners.size() - 1 - i : i], normal, color);
    }
    canvas_.props.fan(first);
}

void Modeller::loft(std::span<const Vec3> bottom, std::span<const Vec3> top, Rgb color) {
    const std::size_t count = bottom.size();
    Vec3 inside;
    for (std::size_t i = 0; i < count; ++i) inside += (bottom[i] + top[i]) / float(2 * count);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t next = (i + 1) % count;
        face(std::array{bottom[i], bottom[next], top[next], top[i]}, inside, color);
    }
    face(top, inside, color);
}

void Modeller::block(Vec3 at, Vec2 bottom, Vec2 top, float height, Rgb color) {
    const auto ring = [&](Vec2 half, float y) {
        return std::array{at + lifted(half, y), at + lifted(half * Vec2(-1, 1), y),
                          at + lifted(-half, y), at + lifted(half * Vec2(1, -1), y)};
    };
    loft(ring(bottom, 0), ring(top, height), color);
}

void Modeller::drum(Vec3 at, float bottom, float top, float height, Rgb color, int sides) {
    Ring low;
    Ring high;
    for (int i = 0; i < sides; ++i) {
        const Vec2 out = heading(float(i) / float(sides));
        low.push_back(at + lifted(out * bottom, 0));
        high.push_back(at + lifted(out * top, height));
    }
    loft(all_of(low), all_of(high), color);
}

void Modeller::beam(Vec3 from, Vec3 to, float radius, Rgb color) {
    // When zoomed out it would be thinner than a pixel.
    if (!fine_ && radius < 0.03F) return;
    const Vec3 run = (to - from).normalized();
    const Vec3 a = Vec3::normal(run, std::abs(run.y()) > 0.9F ? Vec3(1, 0, 0) : Vec3(0, 1, 0));
    const Vec3 b = Vec3::crossProduct(run, a);
    const auto ring = [&](Vec3 at) {
        return std::array{at + a * radius, at + b * radius, at - a * radius, at - b * radius};
    };
    loft(ring(from), ring(to), color);
}

void Modeller::slab(Vec3 from, Vec3 to, float half_width, float height, Rgb color) {
    const Vec3 aside = lifted(rightward(flattened(to - from).normalized()) * half_width, 0);
    const auto ring = [&](Vec3 up) {
        return std::array{from + aside + up, to + aside + up, to - aside + up, from - aside + up};
    };
    loft(ring({}), ring({0, height, 0}), color);
}

void Modeller::sheet(std::initializer_list<Vec3> corners, Rgb color) {
    const std::span all(corners.begin(), corners.size());
    const Vec3 normal = Vec3::normal(all[0], all[1], all[2]);
    // Light comes through cloth, so neither side is as dark as a wall.
    face(all, all[0] - normal, color * 1.15F);
    face(all, all[0] + normal, color * 1.15F);
}

void Modeller::crown(Vec3 at, std::initializer_list<Vec2> rings, float tip, Rgb color, int sides) {
    Mesh& mesh = canvas_.props;
    const auto count = std::uint32_t(sides);
    const float foot = rings.begin()->y();
    const std::uint32_t summit = mesh.next();
    vertex(at + Vec3(0, tip, 0), {0, 1, 0}, color * 1.25F);
    for (const Vec2* ring = rings.begin(); ring != rings.end(); ++ring) {
        const float risen = (ring->y() - foot) / (tip - foot);
        const std::uint32_t first = mesh.next();
        for (std::uint32_t i = 0; i < count; ++i) {
            const Vec2 out = heading(float(i) / float(count));
            vertex(at + lifted(out * ring->x(), ring->y()), lifted(out, 0.25F + risen).normalized(),
                   color * (0.78F + 0.4F * risen));
            const std::uint32_t here = first + i;
            const std::uint32_t next = first + (i + 1) % count;
            if (ring + 1 == rings.end()) {
                mesh.triangle(here, summit, next);
            } else {
                mesh.triangle(here, here + count, next);
                mesh.triangle(next, here + count, next + count);
            }
        }
    }
}

void Modeller::lathe(Vec3 at, std::initializer_list<Contour> contours, const Turning& turning) {
    const std::span rings(contours.begin(), contours.size());
    const int salt = turning.sides + int(100 * rings[0].radius + 37 * at.x());
    const auto stray = [&](int side, int ring) { return 2 * scatter(side + 31 * salt, ring) - 1; };
    const auto point = [&](int ring, int corner) {
        const int side = corner % turning.sides;
        const Contour& contour = rings[ring];
        const float radius = contour.radius * (1 + turning.ridges * stray(side, -1) +
                                               turning.rough * stray(side, ring));
        const float height = contour.height + contour.jag * stray(side, ring + 50);
        const Vec2 out = heading(float(side) / float(turning.sides)) * Vec2(1, turning.depth);
        return at + lifted(out * radius + Vec2(turning.lean * height, 0), height);
    };
    for (int ring = 1; ring < std::ssize(rings); ++ring) {
        const Contour& low = rings[ring - 1];
        const Contour& high = rings[ring];
        for (int side = 0; side < turning.sides; ++side) {
            const Vec3 a = point(ring - 1, side);
            const Vec3 b = point(ring - 1, side + 1);
            const Vec3 c = point(ring, side + 1);
            const Vec3 d = point(ring, side);
            const Vec2 out = heading((float(side) + 0.5F) / float(turning.sides));
            const Vec3 outward = lifted(out * (high.height - low.height), low.radius - high.radius);
            const Rgb color = high.color * (1 + turning.rough * 0.6F * stray(side, ring + 90));
            face(std::array{a, b, c}, a - outward, color);
            face(std::array{a, c, d}, a - outward, color);
        }
    }
}

void Modeller::ball(Vec3 centre, float radius, Rgb color) {
    crown(centre, {Vec2(0.8F, -0.6F) * radius, Vec2(1, 0) * radius, Vec2(0.7F, 0.7F) * radius},
          radius, color);
}

void Modeller::cupola(Vec3 at, float radius, Rgb color) {
    crown(at, {{radius, 0}, Vec2(0.88F, 0.45F) * radius, Vec2(0.55F, 0.82F) * radius}, radius,
          color, 10);
}

void Modeller::house(Vec3 at, Vec2 half, float height, Rgb wall, Rgb roof) {
    // The walls go on below the ground, so that they meet it on a slope.
    constexpr float cellar = 0.03F;
    box(at - Vec3(0, cellar, 0), half, height + cellar, wall);
    block(at + Vec3(0, height, 0), half * 1.18F, {half.x() * 0.9F, 0}, half.y() * 1.1F, roof);
}

void Modeller::beast(Vec3 at, float size, Rgb color) {
    const auto part = [&](Vec3 from, Vec2 half, float height, Rgb shade) {
        box(at + from * size, half * size, height * size, shade);
    };
    part({0, 0.06F, 0}, {0.085F, 0.036F}, 0.07F, color);
    for (const float leg : {-0.065F, 0.06F})
        part({leg, 0, 0}, {0.014F, 0.03F}, 0.06F, color * 0.7F);
    beam(at + Vec3(0.065F, 0.1F, 0) * size, at + Vec3(0.105F, 0.175F, 0) * size, 0.028F * size,
         color);
    part({0.125F, 0.145F, 0}, {0.036F, 0.018F}, 0.036F, color * 0.85F);
}

void Modeller::banner(Vec3 at, float height, Rgb color) {
    const Vec3 top = at + Vec3(0, height, 0);
    beam(at, top, 0.01F, paints::timber);
    sheet({top, top + Vec3(0.22F, -0.05F, 0.03F), top + Vec3(0, -0.13F, 0.05F)}, color);
}

void Modeller::shadow(float radius, float strength) {
    if (canvas_.detail != Detail::close) return;
    const float size = radius * scale_;
    Decals(canvas_.decals, patch_)
        .spot(flattened(origin_) + Vec2(0.6F, -0.15F) * size, Vec2(1.6F, 1.15F) * size,
              {.color = rgb(0x0b1622), .alpha = strength, .softness = 0.7F});
}

}  // namespace hexmarch::scene
