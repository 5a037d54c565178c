#include "editor/map/decals.h"

#include <numeric>

namespace hexmarch::scene {

Stroke bend(Vec2 from, Vec2 corner, Vec2 to, int steps) {
    Stroke stroke;
    for (int i = 0; i <= steps; ++i) {
        const float t = float(i) / float(steps);
        const Vec2 early = blend(from, corner, t);
        const Vec2 late = blend(corner, to, t);
        stroke.push_back({blend(early, late, t), (late - early).normalized()});
    }
    return stroke;
}

Stroke circle(Vec2 centre, float radius) {
    constexpr int steps = 24;
    Stroke stroke;
    for (int i = 0; i <= steps; ++i) {
        const Vec2 out = heading(float(i) / steps);
        stroke.push_back({centre + out * radius, rightward(out)});
    }
    return stroke;
}

Stroke widened(Stroke stroke, float first, float last) {
    for (std::size_t i = 0; i < stroke.size(); ++i) {
        stroke[i].half_width = blend(first, last, float(i) / float(stroke.size() - 1));
    }
    return stroke;
}

Stroke shifted(Stroke stroke, float first, float last) {
    for (std::size_t i = 0; i < stroke.size(); ++i) {
        const float share = smoothstep(0, float(stroke.size() - 1), float(i));
        stroke[i].place += rightward(stroke[i].along) * blend(first, last, share);
    }
    return stroke;
}

Vec2 centroid(std::span<const Vec2> outline) {
    return std::accumulate(outline.begin(), outline.end(), Vec2()) / float(outline.size());
}

void Decals::line(const Stroke& stroke, const Ink& ink) {
    band(stroke, ink, -1);
}

void Decals::fringe(const Stroke& stroke, const Ink& ink) {
    band(stroke, ink, 0);
}

void Decals::band(const Stroke& stroke, const Ink& ink, float left) {
    constexpr float stripes_per_radius = 3.5F;
    float run = 0;
    for (std::size_t i = 0; i < stroke.size(); ++i) {
        const Stop& stop = stroke[i];
        if (i > 0) run += (stop.place - stroke[i - 1].place).length();
        const std::uint32_t first = mesh_.next();
        for (const float across : {left, 1.F}) {
            vertex(stop.place + rightward(stop.along) * stop.half_width * across, stop.place, ink,
                   stop.alpha, {across, 0}, run * stripes_per_radius);
        }
        if (i == 0) continue;
        mesh_.triangle(first - 2, first - 1, first);
        mesh_.triangle(first - 1, first + 1, first);
    }
}

void Decals::spot(Vec2 centre, Vec2 radii, const Ink& ink) {
    // A square round the spot will do, unless it is so large that the ground bends beneath it.
    const int corners = radii.x() > 0.3F ? 6 : 4;
    const float stretch = 1 / std::cos(full_turn / 2 / float(corners));
    const std::uint32_t first = mesh_.next();
    if (corners > 4) vertex(centre, centre, ink, 1, {}, 0);
    for (int i = 0; i < (corners > 4 ? corners + 1 : corners); ++i) {
        const Vec2 shape = heading(float(i) / float(corners)) * stretch;
        vertex(centre + shape * radii, centre, ink, 1, shape, 0);
    }
    mesh_.fan(first);
}

void Decals::area(std::span<const Vec2> outline, const Ink& ink, Vec2 grain) {
    const std::uint32_t first = mesh_.next();
    const auto add = [&](Vec2 place) {
        vertex(place, place, ink, 1, {}, Vec2::dotProduct(place, grain));
    };
    if (patch_.look.relief == Relief::flat || outline.empty()) {
        std::ranges::for_each(outline, add);
    } else {
        // Add a centre vertex. With only the corners, a hill would poke through the decal.
        add(centroid(outline));
        add(outline.back());
        for (Vec2 last = outline.back(); const Vec2 place : outline) {
            add((std::exchange(last, place) + place) / 2);
            add(place);
        }
    }
    mesh_.fan(first);
}

float Decals::overlay_height(Vec2 place) const {
    // A border's turn ends on the next tile, and this patch does not know all of that tile's hills
    // and ridges.
    const Coord coord = patch_.land.grid().coord_at(to_point(place));
    return coord == patch_.coord ? patch_.top(place) : height_at(patch_.land, place);
}

void Decals::vertex(Vec2 place, Vec2 anchor, const Ink& ink, float alpha, Vec2 shape,
                    float stripe) {
    const Surface surface = ink.overlay ? Surface{overlay_height(anchor)} : patch_.surface(place);
    const Rgb color =
        ink.overlay ? ink.color : patch_.look.shaded(ink.color * light_on(surface.normal));
    mesh_.vertices.push_back({lifted(place, surface.height),
                              Rgba(color, ink.alpha * alpha),
                              shape,
                              {ink.softness, stripe},
                              {ink.furrows, ink.gaps, ink.rim}});
}

}  // namespace hexmarch::scene
