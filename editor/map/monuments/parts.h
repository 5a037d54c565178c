#pragma once

// What several monuments are made of.

#include "editor/map/modeller.h"

namespace hexmarch::scene {

namespace paints {
inline constexpr Rgb limestone = rgb(0xe6dabb);
inline constexpr Rgb lawn = rgb(0x69a23e);
inline constexpr Rgb foliage = rgb(0x2f7d3a);
inline constexpr Rgb pond = rgb(0x35a9cf);
inline constexpr Rgb doorway = rgb(0x33282a);  ///< The dark of an opening.
}  // namespace paints

void add_column(Modeller& model, Vec3 foot, float height, Rgb color);
/// Evenly spaced, with one at each end.
void add_columns(Modeller& model, Vec3 first, Vec3 last, int count, float height, Rgb color);
/// A roof whose ridge runs to the front, where it ends in a pediment.
void add_gable(Modeller& model, Vec3 at, Vec2 half, float height, Rgb roof, Rgb pediment);
/// An arched door or window on a wall that faces the front.
void add_arch(Modeller& model, Vec3 sill, float half_width, float height,
              Rgb color = paints::doorway);
/// A round window or shield on a wall that faces the front.
void add_roundel(Modeller& model, Vec3 centre, float radius, Rgb color);
/// The merlons on a wall, with one at each end.
void add_merlons(Modeller& model, Vec3 first, Vec3 last, int count, Rgb color);
void add_cypress(Modeller& model, Vec3 foot, float height);
void add_fire(Modeller& model, Vec3 at, float height);

}  // namespace hexmarch::scene
