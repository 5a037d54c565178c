#include "editor/map/monuments/parts.h"

namespace hexmarch::scene {

void add_column(Modeller& model, Vec3 foot, float height, Rgb color) {
    model.drum(foot, 0.062F, 0.054F, height, color, 4);
}

void add_columns(Modeller& model, Vec3 first, Vec3 last, int count, float height, Rgb color) {
    for (int i = 0; i < count; ++i)
        add_column(model, blend(first, last, float(i) / float(count - 1)), height, color);
}

void add_gable(Modeller& model, Vec3 at, Vec2 half, float height, Rgb roof, Rgb pediment) {
    model.block(at, half, {0, half.y()}, height, roof);
    const Vec3 front = at + Vec3(0, 0, half.y() + 0.01F);
    const Vec3 aside(half.x(), 0, 0);
    model.sheet({front - aside, front + aside, front + Vec3(0, height, 0)}, pediment);
}

void add_arch(Modeller& model, Vec3 sill, float half_width, float height, Rgb color) {
    const auto point = [&](float x, float y) { return sill + Vec3(x * half_width, y, 0.012F); };
    const float spring = height - half_width;
    const float haunch = height - 0.3F * half_width;
    model.sheet({point(-1, 0), point(1, 0), point(1, spring), point(0.65F, haunch),
                 point(0, height), point(-0.65F, haunch), point(-1, spring)},
                color);
}

void add_roundel(Modeller& model, Vec3 centre, float radius, Rgb color) {
    const auto point = [&](float eighths) {
        return centre + Vec3(heading(eighths / 8) * radius, 0.012F);
    };
    model.sheet({point(0), point(1), point(2), point(3), point(4), point(5), point(6), point(7)},
                color);
}

void add_merlons(Modeller& model, Vec3 first, Vec3 last, int count, Rgb color) {
    for (int i = 0; i < count; ++i)
        model.box(blend(first, last, float(i) / float(count - 1)), {0.042F, 0.042F}, 0.11F, color);
}

void add_cypress(Modeller& model, Vec3 foot, float height) {
    model.crown(foot, {{0.08F, 0}, {0.12F, 0.3F * height}}, height, paints::foliage * 0.85F, 5);
}

void add_fire(Modeller& model, Vec3 at, float height) {
    model.crown(at, {{0.22F * height, 0}, Vec2(0.34F, 0.3F) * height}, height, paints::flame * 1.4F,
                5);
    model.crown(at + Vec3(0, 0, 0.22F * height), {Vec2(0.2F, 0.1F) * height}, 0.65F * height,
                rgb(0xffe25a) * 1.4F, 4);
}

}  // namespace hexmarch::scene
