#include "editor/map/courses.h"

namespace hexmarch::scene {
namespace {

/// `place` is the corner at which the edge ends.
Vec2 meandered(const Landscape& land, Edge edge, Vec2 place) {
    const auto [right, left] = edges_after(land.grid(), edge);
    if (std::ranges::all_of(std::array{edge, right, left},
                            [&](Edge one) { return land.river(one) == Flow::none; })) {
        return place;
    }
    return place + Vec2(land.noise(place, 0.7F), land.noise(place + Vec2(0, 31), 0.7F)) * 0.14F;
}

bool paved(const Look& look) {
    return look.road != Road::none || look.road_unfinished || look.town.size > 0;
}

}  // namespace

Vec2 corner_of(const Patch& patch, Side side) {
    return meandered(patch.land, {patch.tile, turned(side, -1)},
                     patch.centre + patch.land.corner_offset(side));
}

Stroke round_corner(const Patch& patch, Side side, std::size_t way, int steps) {
    const Landscape& land = patch.land;
    const Side next = turned(side, 1);
    const Edge onward = edges_after(land.grid(), {patch.tile, side})[way];
    const Vec2 centre = way == 0 ? patch.centre : patch.centre + land.step(next);
    const Vec2 end = meandered(land, onward, centre + land.corner_offset(turned(onward.side, 1)));
    const Vec2 corner = corner_of(patch, next);
    return bend(middle_of(patch, side), corner, (corner + end) / 2, steps);
}

float river_half_width(const Landscape& land, Edge edge) {
    if (land.river(edge) == Flow::none) return 0;
    return 0.042F + 0.016F * std::sqrt(float(land[edge.tile].volumes[index_of(edge.side)]));
}

boost::container::static_vector<Side, 6> road_links(const Patch& patch) {
    boost::container::static_vector<Side, 6> links;
    if (!paved(patch.look)) return links;
    const auto leads = [&](Side side) { return paved(patch.land.across(patch.tile, side)); };
    for (const Side side : all_sides) {
        // Three adjacent road tiles would form a triangle, so leave out the link along one axis.
        const bool needless =
            index_of(side) % 3 == 2 && (leads(turned(side, 1)) || leads(turned(side, -1)));
        if (leads(side) && !needless) links.push_back(side);
    }
    return links;
}

std::vector<Stroke> road_courses(const Patch& patch, int steps) {
    const auto links = road_links(patch);
    if (links.empty() && paved(patch.look) && patch.look.town.size == 0) {
        const Vec2 reach = patch.land.step(Side{0}) * 0.33F;
        return {
            bend(patch.centre - reach, patch.centre + Vec2(0, 0.2F), patch.centre + reach, steps)};
    }
    std::vector<Stroke> courses;
    std::array<bool, 6> joined{};
    for (const Side side : links) {
        if (joined[index_of(side)]) continue;
        const Side across = std::ranges::min(links, {}, [&](Side other) {
            return Vec2::dotProduct(patch.land.step(side), patch.land.step(other));
        });
        joined[index_of(across)] = true;
        const Vec2 from = middle_of(patch, side);
        courses.push_back(across == side
                              ? straight(from, patch.centre, steps)
                              : bend(from, patch.centre, middle_of(patch, across), steps));
    }
    return courses;
}

Clearing::Clearing(const Patch& patch) : patch_(patch) {
    const auto take = [&](const Stroke& stroke) {
        taken_.insert(taken_.end(), stroke.begin(), stroke.end());
    };
    for (const Stroke& road : road_courses(patch, 8)) take(widened(road, 0.09F));
    for (const Monument& monument : patch.look.monuments) {
        // The room reaches further to the south, where a tree would hide it.
        taken_.push_back({.place = patch.centre + monument.offset + Vec2(0, 0.08F),
                          .half_width = Monument::radius + 0.16F});
    }
    for (const Side side : all_sides) {
        const float width = river_half_width(patch.land, {patch.tile, side});
        if (width == 0) continue;
        const Vec2 from = corner_of(patch, side);
        take(widened(straight(from, corner_of(patch, turned(side, 1)), 5), width + 0.07F));
    }
}

bool Clearing::fits(Vec2 place, float radius) const {
    return patch_.surface(place).shore > 0.4F &&
           std::ranges::none_of(taken_, [&](const Stop& stop) {
               return (stop.place - place).length() < radius + stop.half_width;
           });
}

}  // namespace hexmarch::scene
