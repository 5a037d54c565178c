// The first stage for a region, which lies within one plate: a slope, basins, hills and ridges.

#include "core/worldgen/landforms.h"
#include "core/worldgen/stages.h"

namespace hexmarch::worldgen {
namespace {

/// A range that winds on from `place`, throwing off spurs, and is highest in the middle.
void raise_range(Raster& uplift, Vec place, Vec way, float unit, Dice& dice) {
    const int steps = dice.between(5, 11);
    const float height = uniform(dice, 2, 3.2F);
    for (int step = 0; step < steps; ++step) {
        const float crest = height * ease(-2, 2, std::min(step, steps - 1 - step));
        const Vec next = place + way * (2 * unit);
        stamp(uplift, {place, next, 2.3F * unit, crest});
        stamp(uplift, {place, place + any_direction(dice) * (3 * unit), 2.2F * unit, crest / 3});
        place = next;
        way = way + any_direction(dice) * 0.45F;
        way = way * (1 / way.length());
    }
}

}  // namespace

void raise_region(World& world) {
    Dice dice = dice_for(world, "region");
    Raster base = fine_raster(world.state.grid());
    const float unit = landform_unit(world.state.grid());
    const auto one_per = [&](float area) {
        return std::max(1, static_cast<int>(base.size() / (area * unit * unit)));
    };
    world.plates = world.uplift = base;

    Raster basins = base;
    Raster hills = base;
    for (int i = one_per(420); i > 0; --i) {
        for (Raster* swell : {&basins, &hills}) {
            const Vec place = any_place(base, dice);
            const Vec far = place + any_direction(dice) * (9 * unit);
            stamp(*swell, {place, far, uniform(dice, 7, 13) * unit, uniform(dice, 0.3F, 0.75F)});
        }
    }
    // The ranges share one direction, as if one collision had folded them all.
    const Vec grain = any_direction(dice);
    for (int i = one_per(400); i > 0; --i) {
        const Vec place = any_place(base, dice);
        raise_range(world.uplift, place, grain * (i % 2 == 0 ? 1.F : -1.F), unit, dice);
    }

    Vec uphill = any_direction(dice);
    if (base.wraps) uphill = {0, std::copysign(1.F, uphill.y)};
    for (int y = 0; y < base.height; ++y) {
        for (int x = 0; x < base.width; ++x) {
            const Vec place{2.F * x / base.width - 1, 2.F * y / base.height - 1};
            base.at(x, y) = std::tanh(place.dot(uphill) + 0.5F) + hills.at(x, y) - basins.at(x, y);
        }
    }
    finish_bedrock(world, std::move(base), 0.26F, dice);
}

}  // namespace hexmarch::worldgen
