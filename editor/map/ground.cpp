#include "editor/map/steps.h"

namespace hexmarch::scene {
namespace {

/// A hexagon cut into equal triangles, `cuts` of them along each side.
struct Lattice {
    std::vector<Axial> points;  ///< In steps toward the first two corners.
    std::vector<std::uint32_t> indices;
    int cuts = 0;

    explicit Lattice(int cuts) : cuts(cuts) {
        for (int r = -cuts; r <= cuts; ++r) {
            for (int q = -cuts; q <= cuts; ++q) {
                if (Axial{q, r}.length() <= cuts) points.push_back({q, r});
            }
        }
        for (const Axial point : points) {
            add({point, point + Axial{0, 1}, point + Axial{1, 0}});
            add({point, point + Axial{-1, 1}, point + Axial{0, 1}});
        }
    }

    /// Summed in doubles: two tiles that round a shared point differently leave a pinhole.
    Vec2 place(const Patch& patch, Axial point) const {
        const Grid& grid = patch.land.grid();
        const Point centre = grid.centre(patch.coord);
        const Point a = grid.corner_offset(Side{0});
        const Point b = grid.corner_offset(Side{1});
        return to_vec({centre.x + (a.x * point.q + b.x * point.r) / cuts,
                       centre.y + (a.y * point.q + b.y * point.r) / cuts});
    }

private:
    void add(const std::array<Axial, 3>& corners) {
        if (std::ranges::any_of(corners, [&](Axial at) { return at.length() > cuts; })) return;
        for (const Axial corner : corners) {
            indices.push_back(std::ranges::find(points, corner) - points.begin());
        }
    }
};

const Lattice& lattice(int cuts) {
    static const std::array all{Lattice(1), Lattice(2), Lattice(3), Lattice(4), Lattice(5)};
    return all[cuts - 1];
}

int ground_cuts(const Canvas& canvas) {
    return canvas.detail == Detail::close ? 4 : 2;
}

/// Whether the tile is level and evenly coloured, so that six triangles are enough.
bool featureless(const Patch& patch) {
    return std::ranges::all_of(all_sides, [&](Side side) {
        const Look& next = patch.land.across(patch.tile, side);
        if (patch.look.sight == Sight::unexplored) return next.sight == Sight::unexplored;
        return patch.look.water && next.color == patch.look.color && next.sight == patch.look.sight;
    });
}

/// As on a printed map, land that rises toward the east is lit and land that falls is in shadow.
float shade(const Patch& patch) {
    float light = 1 + 0.03F * patch.land.noise(patch.centre, 3);
    for (const Side side : all_sides) {
        const auto height = float(index_of(patch.land.across(patch.tile, side).relief));
        light += 0.02F * height * patch.land.step(side).x();
    }
    return light;
}

Rgb rock_color(const Patch& patch, Vec2 place, float height, Vec3 normal) {
    const Rgb soil = patch.look.color;
    const Rgb rock =
        blend(blend(rgb(0x6f675f), rgb(0x8d8a89), smoothstep(0.2F, 0.8F, height)), soil, 0.1F);
    // Snow lies lower on cold ground, which is the bluest, and higher in the desert.
    const float warmth = std::clamp((soil.x() - soil.z()) * 1.3F, 0.F, 0.45F);
    const float snow_line = 0.66F + warmth * 0.5F + 0.13F * patch.land.noise(place, 0.45F);
    if (height + 0.25F * (normal.y() - 0.55F) > snow_line) return rgb(0xf2f5fa);
    return blend(soil * 0.85F, rock, smoothstep(0.12F, 0.36F, height));
}

}  // namespace

void draw_ground(Canvas& canvas, const Patch& patch) {
    const Lattice& shape = lattice(featureless(patch) ? 1 : ground_cuts(canvas));
    const Lattice& rough = lattice((shape.cuts + 1) / 2);
    const std::uint32_t first = canvas.ground.next();
    const std::uint32_t rough_first = canvas.rough_ground.next();
    for (const Axial point : shape.points) {
        const Vec2 place = shape.place(patch, point);
        const Surface surface = patch.surface(place);
        const Paint paint = patch.paint(place);
        // Hilltops are drier and paler than the hollows between them.
        const Rgb soil = paint.land * (1 + 0.45F * (surface.height - 0.06F));
        canvas.ground.vertices.push_back({lifted(place, surface.height),
                                          Rgba(soil * light_on(surface.normal), surface.shore),
                                          patch.centre, Vec2(paint.veil, 0), paint.water});
        if (shape.cuts == 1 || (point.q % 2 == 0 && point.r % 2 == 0))
            canvas.rough_ground.vertices.push_back(canvas.ground.vertices.back());
    }
    for (const std::uint32_t index : shape.indices) canvas.ground.indices.push_back(first + index);
    for (const std::uint32_t index : rough.indices)
        canvas.rough_ground.indices.push_back(rough_first + index);
}

void draw_flat_ground(Canvas& canvas, const Patch& patch) {
    const Paint paint = patch.paint(patch.centre);
    const float tone =
        patch.look.water ? 1 + 0.05F * patch.land.noise(patch.centre, 7) : shade(patch);
    const std::uint32_t first = canvas.ground.next();
    for (const Axial corner : side_steps | std::views::reverse) {
        canvas.ground.vertices.push_back({lifted(lattice(1).place(patch, corner), 0),
                                          Rgba(paint.land * tone, 1), patch.centre,
                                          Vec2(paint.veil, 0), paint.water});
    }
    canvas.ground.fan(first);
}

void draw_mountain(Canvas& canvas, const Patch& patch) {
    Mesh& mesh = canvas.props;
    if (patch.look.relief != Relief::mountain) return;
    const Lattice& shape = lattice(canvas.detail == Detail::close ? 5 : 3);
    std::vector<Vec3> points;
    for (const Axial point : shape.points) {
        Vec2 place = shape.place(patch, point);
        if (point.length() < shape.cuts) {
            place += heading(patch.chance(int(points.size()))) * (0.3F / float(shape.cuts));
        }
        const float crag = std::max(patch.crag(place), -0.08F);
        points.push_back(lifted(place, patch.surface(place).height + crag));
    }
    for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
        const std::array corners{points[shape.indices[i]], points[shape.indices[i + 1]],
                                 points[shape.indices[i + 2]]};
        const Vec3 normal = Vec3::normal(corners[0], corners[1], corners[2]);
        const Vec3 middle = (corners[0] + corners[1] + corners[2]) / 3;
        const Rgb color = rock_color(patch, flattened(middle), middle.y(), normal);
        const Rgb light = light_on(normal);
        const std::uint32_t first = mesh.next();
        for (const Vec3 corner : corners) {
            mesh.vertices.push_back(
                {corner, Rgba(patch.look.shaded(color * light), 1), patch.centre});
        }
        mesh.fan(first);
    }
}

void draw_rim(Canvas& canvas, const Patch& patch) {
    Mesh& mesh = canvas.props;
    if (patch.look.sight == Sight::unexplored) return;
    const int cuts = ground_cuts(canvas);
    for (const Side side : all_sides) {
        if (patch.land.across(patch.tile, side).exists) continue;
        const Rgb light = light_on(lifted(patch.land.step(side).normalized(), 0));
        const Rgb color = patch.look.water ? patch.look.color * 0.8F : rgb(0x6b5138);
        for (int i = 0; i <= cuts; ++i) {
            const Vec2 place = patch.centre + blend(patch.land.corner_offset(side),
                                                    patch.land.corner_offset(turned(side, 1)),
                                                    float(i) / float(cuts));
            const std::uint32_t top = mesh.next();
            mesh.vertices.push_back({lifted(place, patch.surface(place).height),
                                     Rgba(patch.look.shaded(color * light), 1), patch.centre});
            mesh.vertices.push_back({lifted(place, -0.6F), Rgba(rgb(0x14181f), 1), patch.centre});
            if (i == 0) continue;
            mesh.triangle(top - 2, top, top - 1);
            mesh.triangle(top, top + 1, top - 1);
        }
    }
}

}  // namespace hexmarch::scene
