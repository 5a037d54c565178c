#include "editor/scene/marks.h"

#include "editor/scene/decals.h"

namespace hexmarch::scene {
namespace {

constexpr Rgb white = rgb(0xffffff);
constexpr Rgb gold = rgb(0xffd54a);
constexpr Rgb red = rgb(0xff4a3d);
constexpr Rgb dark = rgb(0x10141a);

/// Draws every line twice, so that it shows on any ground: all dark casings, then all colours.
class Marker {
public:
    Marker(const Landscape& land, const Camera& camera)
        : land_(land),
          tiles_(tiles_in(land.grid(), camera.footprint())),
          pixel_(1 / camera.scale) {}

    void outline(std::vector<Tile> tiles, Rgb color, float fill, bool crossed) {
        std::ranges::sort(tiles);
        for (const Tile tile : tiles) {
            on(tile, [&](const Patch& patch) {
                const auto corner = [&](Side side) {
                    return patch.centre + land_.corner_offset(side);
                };
                std::vector<Vec2> hex{patch.centre, corner(Side{0})};
                for (const Side side : all_sides) {
                    hex.push_back(corner(turned(side, 1)));
                    if (std::ranges::binary_search(tiles, land_.grid().neighbour(tile, side)))
                        continue;
                    const Vec2 over = (hex.back() - corner(side)) * pixel_;
                    line(patch, straight(corner(side) - over, hex.back() + over, 4), color, 1.8F);
                }
                Decals(casings_, patch).area(hex, {.color = color, .alpha = fill, .overlay = true});
                if (!crossed) return;
                for (const Vec2 arm : {Vec2(0.25F, 0.25F), Vec2(0.25F, -0.25F)}) {
                    line(patch, straight(patch.centre - arm, patch.centre + arm, 1), color, 1.8F);
                }
            });
        }
    }

    void ring(Tile tile, Rgb color) {
        on(tile, [&](const Patch& patch) {
            Stroke circle;
            for (int i = 0; i <= 32; ++i) {
                const Vec2 out = heading(float(i) / 32);
                circle.push_back({patch.centre + out * 0.72F, rightward(out)});
            }
            line(patch, circle, color, 2.6F);
        });
    }

    void arrow(const Arrow& arrow) {
        const auto& path = arrow.path;
        const auto known = [&](Tile tile) { return land_.grid().has(tile); };
        if (path.empty() || !std::ranges::all_of(path, known)) return;
        if (path.size() == 1) ring(path[0], white);
        for (std::size_t i = 0; path.size() > 1 && i < path.size(); ++i) {
            const bool last = i + 1 == path.size();
            const Vec2 back = i > 0 ? way(path[i], path[i - 1]) / 2 : Vec2();
            const Vec2 ahead = last ? Vec2() : way(path[i], path[i + 1]) / 2;
            on(path[i], [&](const Patch& patch) {
                const Vec2 at = patch.centre;
                if (last) return pointer(patch, at + back, at - back * 0.15F, white);
                line(patch,
                     i == 0 ? straight(at + ahead * 0.5F, at + ahead, 2)
                            : bend(at + back, at, at + ahead, 8),
                     white, shaft);
            });
        }
        if (!known(arrow.strike)) return;
        ring(arrow.strike, red);
        if (arrow.strike == path.back()) return;
        const Vec2 from = way(arrow.strike, path.back());
        on(arrow.strike, [&](const Patch& patch) {
            const Vec2 gap = from.normalized() * 0.36F;
            pointer(patch, patch.centre + from - gap, patch.centre + gap, red);
        });
    }

    Mesh finish() {
        const std::uint32_t first = casings_.next();
        casings_.vertices.insert(casings_.vertices.end(), colors_.vertices.begin(),
                                 colors_.vertices.end());
        for (const std::uint32_t index : colors_.indices) casings_.indices.push_back(first + index);
        return std::move(casings_);
    }

private:
    static constexpr float shaft = 4;

    Vec2 way(Tile from, Tile to) const { return way_between(land_.grid(), from, to); }

    void on(Tile tile, const auto& draw) const {
        for (const Coord coord : copies_in(land_.grid(), tile, tiles_)) draw(Patch(land_, coord));
    }

    /// A half width that is `pixels` from close by, and thinner where tiles are small.
    float span(float pixels) const {
        return std::max(std::min(pixels * pixel_, pixels / 22), pixel_);
    }

    void line(const Patch& patch, const Stroke& stroke, Rgb color, float pixels) {
        cased(patch, widened(stroke, span(pixels)), color);
    }

    void cased(const Patch& patch, Stroke stroke, Rgb color) {
        Decals(colors_, patch).line(stroke, {.color = color, .overlay = true});
        for (Stop& stop : stroke) stop.half_width += 1.8F * pixel_;
        Decals(casings_, patch).line(stroke, {.color = dark, .alpha = 0.7F, .overlay = true});
    }

    void pointer(const Patch& patch, Vec2 from, Vec2 tip, Rgb color) {
        const Vec2 neck = tip - (tip - from).normalized() * std::min(0.6F, span(shaft) * 6);
        line(patch, straight(from, neck, 2), color, shaft);
        cased(patch, widened(straight(neck, tip, 1), span(shaft) * 3.4F, pixel_ / 4), color);
    }

    const Landscape& land_;
    QRect tiles_;
    float pixel_;
    Mesh casings_;
    Mesh colors_;
};

}  // namespace

Mesh mesh_of(const Marks& marks, const Landscape& land, const Camera& camera) {
    Marker marker(land, camera);
    marker.outline({marks.selected}, gold, 0.12F, false);
    marker.outline(marks.cursor, marks.refused ? red : white, 0.16F, marks.refused);
    for (const Arrow& arrow : marks.arrows) marker.arrow(arrow);
    return marker.finish();
}

}  // namespace hexmarch::scene
