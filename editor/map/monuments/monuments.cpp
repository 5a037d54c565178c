#include "editor/map/monuments/models.h"

namespace hexmarch::scene {
namespace {

/// How far the ground under a base rises above that at its centre.
float rise_around(const Patch& patch, Vec2 place) {
    const float level = patch.surface(place).height;
    float highest = level;
    for (int i = 0; i < 12; ++i) {
        const Vec2 rim = place + heading(float(i) / 12) * Monument::radius;
        highest = std::max(highest, patch.surface(rim).height);
    }
    return highest - level;
}

}  // namespace

void draw_monuments(Canvas& canvas, const Patch& patch) {
    constexpr float kerb = 0.035F;
    // The base goes on below the ground, so that it meets a slope or the sea.
    constexpr float footing = 0.7F;
    for (const Monument& monument : patch.look.monuments) {
        if (!monument.drawn_here) continue;
        const Vec2 place = patch.centre + monument.offset;
        Modeller model(canvas, patch);
        model.stand_out();
        if (canvas.detail != Detail::distant) model.in_full();
        model.stand(place, heading(monument_turn), Monument::radius);
        model.shadow(0.85F, 0.35F);
        model.raise(rise_around(patch, place) + kerb);
        model_building(model, monument.model, footing);
    }
}

}  // namespace hexmarch::scene
