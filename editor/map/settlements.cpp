#include "editor/map/modeller.h"

namespace hexmarch::scene {
namespace {

using namespace paints;

void hall(Modeller& model, const Town& town) {
    const float tower = 0.26F + 0.016F * float(std::min(town.size, 16));
    model.shadow(0.24F);
    model.house({0.06F, 0, 0}, {0.17F, 0.12F}, 0.18F, plaster, town.color);
    model.box({-0.12F, -0.03F, 0}, {0.075F, 0.075F}, tower + 0.03F, plaster);
    model.block({-0.12F, tower, 0}, {0.1F, 0.1F}, {}, 0.17F, town.color);
    if (town.capital) model.banner({-0.12F, tower + 0.14F, 0}, 0.2F, rgb(0xffd23e));
}

void walls(Modeller& model, const Patch& patch) {
    for (const Side side : all_sides) {
        const Vec2 out = patch.land.step(side).normalized();
        model.stand(patch.centre + out * 0.67F, rightward(out));
        model.box({0, -0.12F, 0}, {0.39F, 0.032F}, 0.25F, stone);
        model.drum({0.387F, -0.12F, 0}, 0.075F, 0.068F, 0.33F, stone * 1.08F);
        model.drum({0.387F, 0.21F, 0}, 0.085F, 0, 0.1F, patch.look.town.color);
    }
}

void city(Modeller& model, const Patch& patch, bool fine) {
    const Town& town = patch.look.town;
    const Vec2 square = patch.centre + Vec2(0, -0.05F);
    model.stand(square, heading(0.03F));
    hall(model, town);

    // Houses fill a spiral from the middle, so a city keeps its streets as it grows.
    const int plots = std::min(8 + 2 * town.size, town.walls ? 26 : 40);
    for (int i = 4; i < plots; i += fine ? 1 : 3) {
        const Vec2 place = patch.centre + heading(patch.chance(0) + golden_turn * float(i)) *
                                              0.118F * std::sqrt(float(i));
        if ((place - square).length() < 0.25F || patch.surface(place).shore < 0.2F) continue;
        const float storeys = 1 + patch.chance(200 + i) * std::min(1.2F, float(town.size) / 10);
        model.stand(place, heading(i % 3 == 1 ? 0.06F : 0.31F), fine ? 1 : 1.7F);
        model.shadow(0.09F, 0.3F);
        model.house({}, {0.085F, 0.062F}, 0.085F * storeys, plaster,
                    blend(tiles, rgb(0xe08a4c), patch.chance(300 + i)));
    }
    if (town.walls) walls(model, patch);
}

void camp(Modeller& model, const Patch& patch) {
    constexpr int stakes = 30;
    for (int i = 2; i < stakes - 1; ++i) {
        const Vec2 out = heading(0.25F + float(i) / stakes);
        model.stand(patch.centre + out * 0.6F, out, 0.9F + 0.3F * patch.chance(i));
        model.drum({0, -0.06F, 0}, 0.055F, 0.05F, 0.22F, timber, 4);
        model.drum({0, 0.16F, 0}, 0.05F, 0, 0.1F, pale_timber, 4);
    }
    for (const Vec3 tent :
         {Vec3(0, -0.25F, 1.25F), Vec3(-0.3F, 0.03F, 0.9F), Vec3(0.3F, 0.05F, 0.9F)}) {
        model.stand(patch.centre + tent.toVector2D(), {1, 0}, tent.z());
        model.shadow(0.16F);
        model.drum({0, -0.03F, 0}, 0.17F, 0.16F, 0.12F, rgb(0x4a3a33));
        model.drum({0, 0.09F, 0}, 0.195F, 0, 0.19F, rgb(0xa3271f));
    }
    model.stand(patch.centre + Vec2(0, 0.2F));
    model.crown({}, {{0.06F, 0}}, 0.17F, flame * 1.4F, 5);
    model.banner({0.22F, 0, 0.36F}, 0.5F, barbarian_red);
}

}  // namespace

void draw_settlement(Canvas& canvas, const Patch& patch) {
    if (!patch.look.settled()) return;
    Modeller model(canvas, patch);
    model.stand_out();
    if (patch.look.town.size > 0) {
        city(model, patch, canvas.detail == Detail::close);
    } else {
        camp(model, patch);
    }
}

}  // namespace hexmarch::scene
