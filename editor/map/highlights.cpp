#include "editor/map/highlights.h"

#include "editor/map/camera.h"
#include "editor/map/decals.h"
#include "editor/map/shapes/shapes.h"

namespace hexmarch::scene {
namespace {

struct Tint {
    Rgb color;
    float wash = 0;
    bool dashed = false;
    bool hatched = false;
};

Tint tint_of(Highlight style) {
    switch (style) {
        case Highlight::area: return {rgb(0xcf9bff), 0.24F};
        case Highlight::reach: return {rgb(0x5cc8ff), 0.24F};
        case Highlight::offer: return {rgb(0x9df58c), 0.2F, true};
        case Highlight::selection: return {rgb(0xffe27a), 0.22F, true};
        case Highlight::removal: return {rgb(0xff7a2e), 0.45F, false, true};
        case Highlight::target: break;
    }
    return {rgb(0xff4a3d), 0.28F};
}

/// A dark casing first, so that the line shows on any ground.
void draw_cased(Decals decals, const Stroke& stroke, const Tint& tint) {
    Stroke casing = stroke;
    for (Stop& stop : casing) stop.half_width *= 1.5F;
    decals.line(casing, {.color = rgb(0x10141a), .alpha = 0.7F, .overlay = true});
    decals.line(stroke, {.color = tint.color, .gaps = tint.dashed ? 1.F : 0, .overlay = true});
}

void draw_outline(Mesh& mesh, const Landscape& land, const shapes::Outline& outline,
                  const Tint& tint, float half_width) {
    const auto direction = [&](std::size_t i) {
        const Side side = outline[i % outline.size()].side;
        return land.corner_offset(turned(side, 1)) - land.corner_offset(side);
    };
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Patch patch(land, land.grid().to_coord(outline[i].hex));
        const Vec2 from = patch.centre + land.corner_offset(outline[i].side);
        Stroke edge = widened(straight(from, from + direction(i), 2), half_width);
        // Mitred, so that it meets the edges before and after it.
        edge.front().along = (direction(i + outline.size() - 1) + direction(i)) / 1.5F;
        edge.back().along = (direction(i) + direction(i + 1)) / 1.5F;
        draw_cased(Decals(mesh, patch), edge, tint);
    }
}

}  // namespace

void draw_highlight(Canvas& canvas, const Landscape& land, Highlight style,
                    std::span<const Tile> tiles, QRect view) {
    const Tint tint = tint_of(style);
    const float half_width = canvas.by_detail(0.048F, 0.09F, 0.18F);
    const Ink wash{
        .color = tint.color, .alpha = tint.wash, .gaps = tint.hatched ? 1.F : 0, .overlay = true};
    std::vector<Axial> hexes;
    for (const Tile tile : tiles) {
        for (const Coord coord : copies_in(land.grid(), tile, view)) {
            const Patch patch(land, coord);
            Decals decals(canvas.borders, patch);
            decals.area(patch.corners(), wash, Vec2(1, 1) * canvas.by_detail(2.F, 1.F, 0.5F));
            if (style == Highlight::target) {
                draw_cased(decals, widened(circle(patch.centre, 0.74F), half_width * 1.3F), tint);
            } else {
                hexes.push_back(land.grid().to_axial(coord));
            }
        }
    }
    for (const shapes::Outline& outline : shapes::outlines_of(std::move(hexes)))
        draw_outline(canvas.borders, land, outline, tint, half_width);
}

}  // namespace hexmarch::scene
