#include "editor/map/patch.h"

namespace hexmarch::scene {
namespace {

/// A tile colours the ground this far from its centre. With the warp it stays below 2, the
/// distance to the nearest centre that a patch does not know.
constexpr float widest_reach = 1.75F;
constexpr float reach = 1.5F;
constexpr float hill_radius = 0.68F;
constexpr float plain_height = 0.06F;
constexpr float crag_slope = 1.5F;

float weight(Vec2 offset) {
    const float near = std::max(0.F, 1 - offset.lengthSquared() / (reach * reach));
    return near * near * near;
}

/// The soil, changed by what grows or stands on it.
Rgb soil_of(const Look& look) {
    if (look.water)
        return blend(look.color, rgb(0xdcebf4), look.growth == Growth::ice ? 0.7F : 0.F);
    Rgb color = blend(look.color, rgb(0x8a8560), look.relief == Relief::hill ? 0.16F : 0.F);
    if (look.relief == Relief::mountain) return blend(color, rgb(0x756d60), 0.45F);
    switch (look.growth.value_or(Growth::scrub)) {
        case Growth::forest: color = blend(color, rgb(0x2f5a2a), 0.55F); break;
        case Growth::jungle: color = blend(color, rgb(0x1c5c30), 0.75F); break;
        case Growth::marsh: color = blend(color, rgb(0x4a6e52), 0.8F); break;
        case Growth::oasis: color = blend(color, rgb(0x8fae4c), 0.45F); break;
        case Growth::flood_plains: color = blend(color, rgb(0x7ba63f), 0.7F); break;
        default: break;
    }
    return color;
}

Vec2 summit_offset(Tile tile) {
    return heading(scatter(tile.value, 11)) * 0.16F;
}

float summit_height(Tile tile) {
    return 0.95F + 0.5F * scatter(tile.value, 12);
}

}  // namespace

Patch::Patch(const Landscape& land, Coord coord)
    : land(land),
      coord(coord),
      tile(land.grid().at(coord)),
      look(land[tile]),
      centre(land.centre(coord)) {
    if (!look.exists) return;
    add_cell(tile, centre);
    if (land.strategic()) return;
    for (const Side side : all_sides) {
        add_cell(land.grid().neighbour(tile, side), centre + land.step(side));
    }
}

void Patch::add_cell(Tile other, Vec2 place) {
    const Look& there = land[other];
    if (!there.exists) return;
    cells_.push_back({&there, place, soil_of(there)});
    inland_ = inland_ && !there.water;
    if (land.strategic()) return;
    if (there.relief == Relief::mountain && look.relief == Relief::mountain) {
        add_ridges(other, place);
    }
    if (there.relief == Relief::flat) return;
    // A mountain, like whatever is built on a hill, stands on one broad, even rise.
    const bool even = there.settled() || !there.monuments.empty() ||
                      (there.works.has_value() && there.works != WorksModel::mine) ||
                      there.relief == Relief::mountain;
    for (int i = 0; i < 3; ++i) {
        const Vec2 offset = heading(scatter(other.value, 1) + float(i) / 3);
        const float height = even ? 0.14F : 0.18F + 0.22F * scatter(other.value, 2 + i);
        hills_.push_back({place + offset * (even ? 0.36F : 0.45F), height});
    }
}

void Patch::add_ridges(Tile other, Vec2 place) {
    const Vec2 summit = place + summit_offset(other);
    const float height = summit_height(other);
    for (const Side side : all_sides) {
        const Tile next = land.grid().neighbour(other, side);
        const auto high = [&](int sixths) {
            return land.across(other, turned(side, sixths)).relief == Relief::mountain;
        };
        if (high(0)) {
            // Inside a mountain range most summits are separated by valleys; otherwise it would be
            // one plateau.
            const int crowd = (high(1) ? 1 : 0) + (high(-1) ? 1 : 0);
            if (scatter(other.value + next.value, 15) < 0.3F * float(crowd)) continue;
            const Vec2 saddle = (summit + place + land.step(side) + summit_offset(next)) / 2;
            const float dip = 0.62F + 0.2F * scatter(other.value + next.value, 13);
            ridges_.push_back({summit, saddle, height, dip * (height + summit_height(next)) / 2});
        } else if (scatter(other.value, 14 + int(side)) < 0.6F) {
            ridges_.push_back({summit, place + land.corner_offset(side) * 0.8F, height, 0.2F});
        }
    }
    if (ridges_.empty() || ridges_.back().from != summit) {
        ridges_.push_back({summit, place, height, height / 2});
    }
}

std::array<Vec2, 6> Patch::corners() const {
    std::array<Vec2, 6> places;
    for (const Side side : all_sides) places[index_of(side)] = centre + land.corner_offset(side);
    return places;
}

Vec2 Patch::warped(Vec2 place) const {
    return place + Vec2(land.noise(place, 0.9F), land.noise(place + Vec2(0, 77), 0.9F)) * 0.17F;
}

Surface Patch::surface(Vec2 place) const {
    if (land.strategic()) return {0, look.water ? -1.F : 1.F, {0, 1, 0}};
    float shore = 1;
    if (!inland_) {
        const Vec2 sampled = warped(place);
        float total = 1e-6F;
        float dry = 0;
        for (const Cell& cell : cells_) {
            // Land counts for more, so that it keeps most of its hex and rivers reach their mouths.
            const float share = weight(sampled - cell.centre) * (cell.look->water ? 1 : 1.35F);
            total += share;
            dry += cell.look->water ? 0 : share;
        }
        shore = 2 * dry / total - 1;
    }
    float height = plain_height;
    Vec2 slope;
    for (const Hill& hill : hills_) {
        const Vec2 offset = (place - hill.centre) / hill_radius;
        const float near = 1 - offset.lengthSquared();
        if (near <= 0) continue;
        height += hill.height * near * near;
        slope += offset * (4 * hill.height * near / hill_radius);
    }
    const float risen = smoothstep(0.05F, 0.8F, shore);
    return {height * risen, shore, lifted(slope * risen * 1.25F, 1).normalized()};
}

Paint Patch::paint(Vec2 place) const {
    if (land.strategic()) return {cells_[0].color, cells_[0].color, 1 - float(look.sight) / 2};
    const Vec2 sampled = warped(place);
    Paint sum;
    float dry = 0;
    float wet = 0;
    float total = 1e-6F;
    float shadow = 0;
    for (const Cell& cell : cells_) {
        const Look& there = *cell.look;
        const float share = weight(sampled - cell.centre);
        total += share;
        sum.veil += share * (1 - float(there.sight) / 2);
        if (there.sight == Sight::unexplored) continue;
        if (there.water) {
            // Water depths blend over a wider area than soils do.
            const float near = std::max(
                0.F, 1 - (sampled - cell.centre).lengthSquared() / (widest_reach * widest_reach));
            sum.water += cell.color * near * near;
            wet += near * near;
        } else {
            sum.land += cell.color * share;
            dry += share;
        }
        if (there.relief == Relief::mountain) {
            const float away = (place - cell.centre - Vec2(0.55F, -0.22F)).length();
            shadow = std::max(shadow, smoothstep(1.3F, 0.55F, away));
        }
    }
    const float mottle = 1 + 0.07F * land.noise(place, 2.6F);
    const Rgb light = blend(Rgb(1, 1, 1), Rgb(0.62F, 0.66F, 0.76F), shadow) * mottle;
    // The fallbacks only show within a triangle that reaches across the shore.
    return {(sum.land + rgb(0xb5b070) * 0.002F) / (dry + 0.002F) * light,
            (sum.water + rgb(0x2584b0) * 0.002F) / (wet + 0.002F) * mottle, sum.veil / total};
}

float Patch::crag(Vec2 place) const {
    if (ridges_.empty()) return -1;
    float height = -1;
    for (const Ridge& ridge : ridges_) {
        const Vec2 run = ridge.to - ridge.from;
        const float along =
            std::clamp(Vec2::dotProduct(place - ridge.from, run) / run.lengthSquared(), 0.F, 1.F);
        const float aside = (place - ridge.from - run * along).length();
        height =
            std::max(height, blend(ridge.from_height, ridge.to_height, along) - crag_slope * aside);
    }
    // Folded noise has creases, which make spurs and gullies.
    height += (0.1F + 0.12F * height) * (0.9F - 2.2F * std::abs(land.noise(place, 0.5F)));

    // Keep mountains on their own tiles: the slope reaches the ground before any other tile begins.
    for (const Side side : all_sides) {
        if (land.across(tile, side).relief == Relief::mountain) continue;
        const Vec2 from = centre + land.corner_offset(side);
        const Vec2 run = centre + land.corner_offset(turned(side, 1)) - from;
        const float along = std::clamp(Vec2::dotProduct(place - from, run), 0.F, 1.F);
        height = std::min(height, 2.1F * (place - from - run * along).length() - 0.06F);
    }
    // Gentle at the foot and steep at the summit.
    return height > 0 ? height * (0.52F + 0.3F * height) : height;
}

float height_at(const Landscape& land, Vec2 place) {
    const Patch patch(land, land.grid().coord_at(to_point(place)));
    return patch.look.exists ? patch.top(place) : 0;
}

}  // namespace hexmarch::scene
