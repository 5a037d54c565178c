#pragma once

#include <span>

#include "core/edit/colors.h"
#include "editor/map/steps.h"

namespace hexmarch::scene {

/// A ring of a turned solid.
struct Contour {
    float radius = 0;
    float height = 0;
    Rgb color;      ///< Of the band between the ring before and this one.
    float jag = 0;  ///< How far its points stray up and down.
};

/// How far a turned solid is from a perfect one. Strays are fractions of the radius.
struct Turning {
    int sides = 12;
    float ridges = 0;  ///< Strays that run from its foot to its top.
    float rough = 0;   ///< Strays of single points.
    float depth = 1;   ///< From front to back, as a fraction of its width.
    float lean = 0;    ///< Forward, for each unit of height.
};

/// Builds props from simple solids, lit and ready for the prop material. Sizes and positions are
/// local to the prop: x forward and y up, from the position last given to `stand`.
class Modeller {
public:
    Modeller(Canvas& canvas, const Patch& patch) : canvas_(canvas), patch_(patch) {}

    /// Begins a prop on the ground at `place`.
    void stand(Vec2 place, Vec2 facing = {1, 0}, float scale = 1);
    /// Lifts the prop that was last begun, by a height in hex radii.
    void raise(float height) { origin_ += Vec3(0, height, 0); }
    /// Blends the colour of later solids toward `color` by `share`, for charred or bare timber.
    void stain(Rgb color, float share) { stain_ = Rgba(color, share); }
    /// Later solids keep their colours under a heat map.
    void stand_out() { fades_ = 0; }
    /// Later solids keep their small parts from afar. It is for what is rare on a map.
    void in_full() { fine_ = true; }

    /// Four sides between two rectangles, given by half sizes: a box, a pyramid or a roof.
    void block(Vec3 at, Vec2 bottom, Vec2 top, float height, Rgb color);
    void box(Vec3 at, Vec2 half, float height, Rgb color) { block(at, half, half, height, color); }
    /// A faceted cylinder or cone.
    void drum(Vec3 at, float bottom, float top, float height, Rgb color, int sides = 6);
    void beam(Vec3 from, Vec3 to, float radius, Rgb color);
    /// An upright wall whose foot runs from one point to the other, level or not.
    void slab(Vec3 from, Vec3 to, float half_width, float height, Rgb color);
    /// A flat convex shape, seen from both sides.
    void sheet(std::initializer_list<Vec3> corners, Rgb color);
    /// A soft-shaded solid of revolution, from each (radius, height) to the next and last to a tip.
    void crown(Vec3 at, std::initializer_list<Vec2> rings, float tip, Rgb color, int sides = 6);
    /// A faceted solid of revolution, from its foot up and inward. It may dip again, as a crater
    /// does.
    void lathe(Vec3 at, std::initializer_list<Contour> contours, const Turning& turning);
    void ball(Vec3 centre, float radius, Rgb color);
    void cupola(Vec3 at, float radius, Rgb color);
    void house(Vec3 at, Vec2 half, float height, Rgb wall, Rgb roof);
    /// A four-legged animal about 0.2 long.
    void beast(Vec3 at, float size, Rgb color);
    /// A pennant on a pole.
    void banner(Vec3 at, float height, Rgb color);
    /// The soft shadow of a prop that is this wide.
    void shadow(float radius, float strength = 0.4F);

private:
    Vec3 rotated(Vec3 local) const;
    void vertex(Vec3 local, Vec3 normal, Rgb color);
    /// A convex face that looks away from `inside`.
    void face(std::span<const Vec3> corners, Vec3 inside, Rgb color);
    void loft(std::span<const Vec3> bottom, std::span<const Vec3> top, Rgb color);

    Canvas& canvas_;
    const Patch& patch_;
    Vec3 origin_;
    Vec2 facing_{1, 0};
    float scale_ = 1;
    Rgba stain_;
    float fades_ = 1;
    bool fine_ = canvas_.detail == Detail::close;
};

namespace paints {
inline constexpr Rgb timber = rgb(0x80562f);
inline constexpr Rgb pale_timber = rgb(0xdcc08a);
inline constexpr Rgb stone = rgb(0xc2bcae);
inline constexpr Rgb marble = rgb(0xf1ece0);
inline constexpr Rgb sandstone = rgb(0xe2ae78);
inline constexpr Rgb gilding = rgb(0xf4c63f);
inline constexpr Rgb plaster = rgb(0xf6ecd6);
inline constexpr Rgb tiles = rgb(0xc4583a);
inline constexpr Rgb thatch = rgb(0xc9a14e);
inline constexpr Rgb cloth = rgb(0xfaf4e4);
inline constexpr Rgb steel = rgb(0xdfe5ec);
inline constexpr Rgb soot = rgb(0x231e1c);
inline constexpr Rgb flame = rgb(0xff8a1e);
inline constexpr Rgb barbarian_red = rgb(raiders_color);
}  // namespace paints

}  // namespace hexmarch::scene
