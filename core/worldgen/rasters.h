#pragma once

// Arithmetic on rasters, and the random fractions that it needs.

#include "core/base/random.h"
#include "core/base/raster.h"

namespace hexmarch::worldgen {

/// A place or a step on a raster, in cells.
struct Vec {
    float x = 0;
    float y = 0;

    float length() const { return std::sqrt(x * x + y * y); }
    float dot(Vec other) const { return x * other.x + y * other.y; }
    friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec operator*(Vec a, float scale) { return {a.x * scale, a.y * scale}; }
};

/// The shortest step between two places, which may cross the raster's seam.
Vec step_between(const Raster& raster, Vec from, Vec to);

/// A number from `low` up to `high`.
inline float uniform(Dice& dice, float low = 0, float high = 1) {
    return low + (high - low) * static_cast<float>(dice.bits() >> 40) / (1 << 24);
}
/// A step of length 1.
Vec any_direction(Dice& dice);

/// 0 at `from`, 1 at `to`, and a smooth step between. Either may be the larger.
inline float ease(float from, float to, float value) {
    const float t = std::clamp((value - from) / (to - from), 0.F, 1.F);
    return t * t * (3 - 2 * t);
}

/// Gradient noise in the shape of `like`, mostly within ±1 and with no seam. Each further octave
/// has half the wavelength and `gain` times the strength.
Raster noise(const Raster& like, Dice& dice, float wavelength, int octaves, float gain = 0.5F);

/// Each cell averaged with those up to `radius` away, the nearer counting for more.
Raster blurred(Raster raster, int radius);

/// Bends straight lines: every raster is pushed about by the same noise, by up to `reach` cells.
void warp(std::initializer_list<Raster*> smooth, Raster& labels, Dice& dice, float reach);

/// The value that `share` of the values do not exceed; 0 if there are none.
float quantile(std::vector<float> values, float share);

/// Moves the heights so that `land` of them lie above zero.
void set_sea_level(Raster& height, float land);

}  // namespace hexmarch::worldgen
