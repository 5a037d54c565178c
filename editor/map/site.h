#pragma once

#include "editor/map/modeller.h"

namespace hexmarch::scene {

/// Stands each part of an improvement or a natural wonder on the ground beneath it.
struct Site {
    Modeller& model;
    const Patch& patch;

    Modeller& at(float x, float z, float turns = 0, float scale = 1) const {
        model.stand(patch.centre + Vec2(x, z), heading(turns), scale);
        return model;
    }
    void hut(float x, float z, float turns, Rgb wall, Rgb roof, float scale = 1) const {
        at(x, z, turns, scale).shadow(0.16F);
        model.house({}, {0.15F, 0.1F}, 0.13F, wall, roof);
    }
    /// Calls `build` for each side of a regular polygon, with the half length of that side.
    void around(int sides, float radius, const auto& build) const {
        for (int i = 0; i < sides; ++i) {
            const float turns = (float(i) + 0.5F) / float(sides);
            const Vec2 out = heading(turns) * radius;
            at(out.x(), out.y(), turns + 0.25F);
            build(radius * std::tan(full_turn / 2 / float(sides)));
        }
    }
    Rgb owner_color() const { return patch.look.owner ? patch.look.owner_color : paints::cloth; }
};

}  // namespace hexmarch::scene
