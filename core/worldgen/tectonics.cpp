// The first stage for whole worlds: drifting plates, and what rises or sinks where they meet.

#include "core/worldgen/landforms.h"
#include "core/worldgen/plates.h"
#include "core/worldgen/stages.h"

namespace hexmarch::worldgen {
namespace {

struct Tectonics {
    float unit = 0;
    Raster base;
    Raster uplift;
    Raster sinking;
};

/// Continents rise gently from their edges, and the sea floor falls away.
float crust_height(const Crust& crust, int point, float unit) {
    const float inland = crust.inland[point] / unit;
    const Plate& plate = crust.plates[crust.plate_of[point]];
    if (!plate.continental) return 1.1F * std::tanh(inland / 6.5F);
    return (0.55F + 0.15F * plate.buoyancy) * std::tanh(inland / 4.5F);
}

/// Spreads the heights of a triangle's corners over the cells inside, with the nearest's plate.
void fill_triangle(Tectonics& made, Raster& plates, const Crust& crust, std::array<int, 3> points,
                   const std::array<Vec, 3>& corners) {
    const auto cross = [](Vec a, Vec b) { return a.x * b.y - a.y * b.x; };
    const auto [a, b, c] = corners;
    const float area = cross(b - a, c - a);
    if (area == 0) return;
    std::array<float, 3> heights{};
    std::ranges::transform(points, heights.begin(),
                           [&](int point) { return crust_height(crust, point, made.unit); });
    const auto [left, right] = std::minmax({a.x, b.x, c.x});
    const auto [top, bottom] = std::minmax({a.y, b.y, c.y});
    for (int y = std::max(0, static_cast<int>(top)); y <= bottom && y < plates.height; ++y) {
        for (int x = static_cast<int>(left); x <= right; ++x) {
            if (!plates.wraps && (x < 0 || x >= plates.width)) continue;
            const Vec p{static_cast<float>(x), static_cast<float>(y)};
            const std::array weights{cross(b - p, c - p) / area, cross(c - p, a - p) / area,
                                     cross(a - p, b - p) / area};
            if (std::ranges::min(weights) < -1e-3F) continue;
            made.base.at(x, y) =
                std::inner_product(weights.begin(), weights.end(), heights.begin(), 0.F);
            const int nearest = points[std::ranges::max_element(weights) - weights.begin()];
            plates.at(x, y) = static_cast<float>(crust.plate_of[nearest]);
        }
    }
}

/// Shapes one short stretch of the edge between two plates.
void shape_edge(Tectonics& made, const Plate& one, const Plate& other, Vec from, Vec to) {
    const auto rank = [](const Plate& p) { return std::pair(p.continental, p.buoyancy); };
    const Plate& upper = rank(one) > rank(other) ? one : other;
    const Plate& lower = rank(one) > rank(other) ? other : one;
    // One direction for the whole edge keeps a range in one piece however the edge winds.
    const Vec between = step_between(made.base, lower.centre, upper.centre);
    const Vec inward = between * (1 / between.length());
    const float closing = (lower.drift - upper.drift).dot(inward);
    const auto ridge = [&](float behind, float width, float height) {
        const Vec shift = inward * (behind * made.unit);
        return Ridge{from + shift, to + shift, width * made.unit, height};
    };

    const float force = ease(-0.25F, 0.9F, closing);
    const float parting = ease(-0.3F, -1.1F, closing);
    if (lower.continental) {
        // Two continents fold a range, with a plateau behind it, or tear a rift with raised lips.
        stamp(made.uplift, ridge(0, 2.8F, 3.4F * force));
        stamp(made.uplift, ridge(2, 6, 0.9F * force));
        stamp(made.sinking, ridge(0, 3.2F, 0.85F * parting));
        stamp(made.uplift, ridge(2.6F, 2, 1.1F * parting));
    } else if (upper.continental) {
        // Sea floor dives under a continent: a trench, and a range behind the shore.
        stamp(made.uplift, ridge(2.4F, 2.5F, 3 * ease(0.15F, 1.1F, closing)));
        stamp(made.sinking, ridge(-2, 3, 0.5F * force));
    } else {
        // Sea floor under sea floor lifts an arc of islands; where it parts there is a low ridge.
        stamp(made.uplift, ridge(0.8F, 2.4F, 1.3F * ease(0.35F, 1.2F, closing)));
        stamp(made.uplift, ridge(0, 4, 0.3F * parting));
    }
}

/// A plate that drifts over a hot spot carries off a chain of ever older, lower volcanoes.
void raise_hot_spots(Tectonics& made, const Raster& plates, const Crust& crust, Dice& dice) {
    for (std::size_t spot = 0; spot < crust.plates.size() / 7; ++spot) {
        Vec place = any_place(plates, dice);
        const float under = plates.at(static_cast<int>(place.x), static_cast<int>(place.y));
        const Vec drift = crust.plates[static_cast<std::size_t>(under)].drift;
        for (int age = 0; age < 4; ++age) {
            stamp(made.uplift, {place, place, 2.6F * made.unit, 2.3F - 0.3F * age});
            place = place + drift * (2.8F * made.unit / drift.length()) +
                    any_direction(dice) * (0.7F * made.unit);
        }
    }
}

}  // namespace

void raise_plates(World& world) {
    Dice dice = dice_for(world, "plates");
    const Raster area = fine_raster(world.state.grid());
    const float unit = landform_unit(world.state.grid());
    const bool islands = world.settings.shape == Shape::archipelago;
    const float plate_area = (islands ? 42 : 95) * unit * unit;
    const Mesh mesh = make_mesh(area, std::min(1.7F * unit, area.width / 10.F), dice);
    const Crust crust = make_crust(mesh, area, world.settings,
                                   std::max(6, static_cast<int>(area.size() / plate_area)), dice);

    Tectonics made{.unit = unit, .base = area, .uplift = area, .sinking = area};
    world.plates = area;
    for (const auto& triangle : mesh.triangles) {
        const std::array<Vec, 3> corners = corners_of(mesh, area, triangle);
        fill_triangle(made, world.plates, crust, triangle, corners);
        const Vec middle = (corners[0] + corners[1] + corners[2]) * (1.F / 3);
        for (std::size_t i = 0; i < 3; ++i) {
            const int one = crust.plate_of[triangle[i]];
            const int other = crust.plate_of[triangle[(i + 1) % 3]];
            if (one == other) continue;
            shape_edge(made, crust.plates[one], crust.plates[other],
                       (corners[i] + corners[(i + 1) % 3]) * 0.5F, middle);
        }
    }
    raise_hot_spots(made, world.plates, crust, dice);

    for (int cell = 0; cell < area.size(); ++cell) made.base[cell] -= made.sinking[cell];
    world.uplift = std::move(made.uplift);
    finish_bedrock(world, std::move(made.base), islands ? 0.36F : 0.3F, dice);
}

}  // namespace hexmarch::worldgen
