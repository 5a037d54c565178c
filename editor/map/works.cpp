// Improvements. Each is modelled about the tile's centre, with its front to the south.

#include "editor/map/decals.h"
#include "editor/map/landmarks.h"

namespace hexmarch::scene {
namespace {

using namespace paints;

void mine(const Site& site) {
    Modeller& model = site.at(-0.05F, -0.08F);
    model.shadow(0.28F);
    model.drum({0, -0.08F, 0}, 0.36F, 0.16F, 0.34F, rgb(0x877d72), 7);
    model.box({0, -0.06F, 0.24F}, {0.09F, 0.1F}, 0.23F, soot);
    for (const float x : {-0.11F, 0.11F})
        model.box({x, -0.06F, 0.33F}, {0.022F, 0.022F}, 0.25F, pale_timber);
    model.box({0, 0.17F, 0.3F}, {0.15F, 0.06F}, 0.04F, pale_timber);
    site.at(0.3F, 0.36F, 0.08F).block({}, {0.07F, 0.045F}, {0.09F, 0.06F}, 0.1F, timber);
    model.ball({0, 0.1F, 0}, 0.055F, rgb(0x4b4a52));
    site.at(-0.38F, 0.27F).drum({0, -0.03F, 0}, 0.14F, 0, 0.17F, rgb(0x56525a));
}

void pasture(const Site& site) {
    Modeller& model = site.model;
    site.around(8, 0.56F, [&](float half) {
        model.box({-half, -0.03F, 0}, {0.018F, 0.018F}, 0.16F, pale_timber);
        model.beam({-half, 0.085F, 0}, {half, 0.085F, 0}, 0.017F, pale_timber);
    });
    site.hut(0.16F, -0.28F, 0.04F, rgb(0xa8432f), thatch);
    site.at(-0.24F, -0.02F, 0.06F).beast({}, 1.15F, cloth);
    site.at(0.22F, 0.16F, 0.45F).beast({}, 1.15F, rgb(0x8a5430));
    site.at(-0.08F, 0.32F, 0.95F).beast({}, 1, cloth);
}

void plantation(const Site& site) {
    site.hut(0, -0.42F, 0, plaster, tiles, 1.15F);
    for (int row = 0; row < 3; ++row) {
        for (int i = 0; i < 5; ++i) {
            site.at(0.2F * float(i - 2), 0.23F * float(row) - 0.1F)
                .crown({}, {{0.085F, 0.02F}, {0.07F, 0.1F}}, 0.14F,
                       row == 1 ? rgb(0x77b23c) : rgb(0x3f8f3a), 5);
        }
    }
}

void quarry(const Site& site) {
    constexpr Rgb cut = rgb(0xe4e0d6);
    Modeller& model = site.at(-0.08F, -0.12F, 0.04F);
    model.shadow(0.26F);
    model.box({0, -0.08F, 0}, {0.33F, 0.22F}, 0.16F, stone);
    model.box({-0.06F, 0.08F, -0.06F}, {0.26F, 0.14F}, 0.09F, cut);
    model.box({-0.14F, 0.17F, -0.11F}, {0.16F, 0.08F}, 0.09F, stone);
    site.at(-0.22F, 0.32F, 0.1F).box({}, {0.07F, 0.05F}, 0.09F, cut);
    site.at(0.04F, 0.38F, 0.9F).box({}, {0.07F, 0.05F}, 0.09F, cut);
    site.at(0.38F, 0.14F).beam({}, {0, 0.42F, 0}, 0.022F, timber);
    model.beam({0.08F, 0.3F, 0}, {-0.26F, 0.48F, 0.08F}, 0.018F, timber);
    model.beam({-0.24F, 0.47F, 0.08F}, {-0.24F, 0.25F, 0.08F}, 0.008F, soot);
}

void hunting_camp(const Site& site) {
    for (const Vec2 place : {Vec2(-0.22F, -0.1F), Vec2(0.17F, -0.2F)}) {
        site.at(place.x(), place.y()).shadow(0.16F);
        site.model.drum({0, -0.03F, 0}, 0.19F, 0, 0.38F, rgb(0xe8d3a6), 7);
        site.model.sheet({{-0.05F, 0, 0.175F}, {0.05F, 0, 0.175F}, {0, 0.17F, 0.1F}}, soot);
    }
    Modeller& model = site.at(0.2F, 0.22F);
    for (const float x : {-0.13F, 0.13F}) model.beam({x, 0, 0}, {x, 0.22F, 0}, 0.015F, timber);
    model.sheet(
        {{-0.12F, 0.21F, 0}, {0.12F, 0.21F, 0}, {0.08F, 0.04F, 0.05F}, {-0.08F, 0.04F, 0.05F}},
        rgb(0xb3703a));
}

void fishing_boats(const Site& site) {
    for (const Vec3 boat :
         {Vec3(-0.3F, 0.05F, 0.06F), Vec3(0.28F, -0.22F, 0.94F), Vec3(0.2F, 0.36F, 0.03F)}) {
        Modeller& model = site.at(boat.x(), boat.y(), boat.z());
        model.block({}, {0.12F, 0.035F}, {0.19F, 0.06F}, 0.055F, timber);
        model.sheet({{-0.11F, 0.08F, 0.02F}, {0.1F, 0.08F, 0.02F}, {0.06F, 0.33F, -0.04F}}, cloth);
    }
}

void lumber_mill(const Site& site) {
    site.hut(-0.14F, -0.14F, 0.03F, pale_timber, timber, 1.45F);
    Modeller& model = site.at(0.2F, 0.2F, 0.92F);
    for (const Vec2 log : {Vec2(-0.07F, 0.03F), Vec2(0, 0.03F), Vec2(0.07F, 0.03F),
                           Vec2(-0.035F, 0.09F), Vec2(0.035F, 0.09F)}) {
        model.beam({-0.19F, log.y(), log.x()}, {0.19F, log.y(), log.x()}, 0.04F, rgb(0xc08c4c));
    }
    site.at(-0.3F, 0.28F).drum({}, 0.06F, 0.05F, 0.06F, pale_timber);
}

void trading_post(const Site& site) {
    constexpr std::array awnings{rgb(0xd9453a), rgb(0x3c7fd0), rgb(0xf0bd35)};
    for (std::size_t i = 0; i < awnings.size(); ++i) {
        const Vec2 place = heading(0.08F + float(i) / 3) * 0.3F;
        Modeller& model = site.at(place.x(), place.y(), 0.06F * float(i));
        model.shadow(0.15F);
        model.box({0, -0.03F, 0}, {0.12F, 0.1F}, 0.15F, pale_timber);
        model.block({0, 0.12F, 0}, {0.17F, 0.15F}, {0.085F, 0.075F}, 0.06F, awnings[i]);
        model.block({0, 0.18F, 0}, {0.085F, 0.075F}, {}, 0.07F, cloth);
    }
}

void fort(const Site& site) {
    Modeller& model = site.model;
    site.around(4, 0.36F, [&](float half) {
        model.box({0, -0.08F, 0}, {half, 0.04F}, 0.24F, stone);
        model.box({half, -0.08F, 0}, {0.075F, 0.075F}, 0.33F, stone * 1.1F);
    });
    site.at(0, 0).shadow(0.4F, 0.3F);
    model.box({}, {0.11F, 0.11F}, 0.34F, stone);
    model.banner({0, 0.34F, 0}, 0.24F, site.owner_color());
}

void workshop(const Site& site) {
    site.hut(-0.08F, 0, 0.04F, plaster, rgb(0x5f7189), 1.6F);
    site.at(0.3F, 0.06F).drum({}, 0.1F, 0.08F, 0.4F, stone);
}

void build(const Site& site, WorksModel works) {
    switch (works) {
        case WorksModel::farm: return;
        case WorksModel::mine: return mine(site);
        case WorksModel::pasture: return pasture(site);
        case WorksModel::plantation: return plantation(site);
        case WorksModel::quarry: return quarry(site);
        case WorksModel::hunting_camp: return hunting_camp(site);
        case WorksModel::fishing_boats: return fishing_boats(site);
        case WorksModel::lumber_mill: return lumber_mill(site);
        case WorksModel::trading_post: return trading_post(site);
        case WorksModel::fort: return fort(site);
        case WorksModel::workshop: return workshop(site);
        case WorksModel::ruins: return model_ruins(site);
        case WorksModel::academy: return model_academy(site);
        case WorksModel::manufactory: return model_manufactory(site);
        case WorksModel::customs_house: return model_customs_house(site);
        case WorksModel::holy_site: return model_holy_site(site);
        case WorksModel::citadel: return model_citadel(site);
        case WorksModel::terraces: return model_terraces(site);
    }
}

void stumps(const Site& site) {
    for (const Vec2 place :
         {Vec2(-0.3F, -0.16F), Vec2(0.06F, -0.3F), Vec2(0.32F, -0.04F), Vec2(-0.26F, 0.26F)}) {
        site.at(place.x(), place.y()).drum({0, -0.02F, 0}, 0.075F, 0.06F, 0.09F, pale_timber);
    }
    Modeller& model = site.at(0.1F, 0.26F, 0.94F);
    for (const float z : {-0.045F, 0.045F})
        model.beam({-0.2F, 0.03F, z}, {0.2F, 0.03F, z}, 0.04F, rgb(0xc08c4c));
}

void scaffold(const Site& site) {
    Modeller& model = site.model;
    site.around(4, 0.3F, [&](float half) {
        model.beam({half, -0.05F, 0}, {half, 0.44F, 0}, 0.018F, pale_timber);
        model.beam({-half, 0.38F, 0}, {half, 0.38F, 0}, 0.016F, pale_timber);
        model.beam({-half, 0.03F, 0}, {half, 0.38F, 0}, 0.011F, timber);
    });
}

void fires(const Site& site) {
    for (const Vec2 place : {Vec2(-0.24F, 0.3F), Vec2(0.26F, 0.12F)}) {
        Modeller& model = site.at(place.x(), place.y());
        model.crown({}, {{0.06F, 0}, {0.085F, 0.07F}}, 0.27F, flame * 1.3F, 5);
        model.crown({0, 0, 0.06F}, {{0.045F, 0.02F}}, 0.16F, rgb(0xffe25a) * 1.4F, 4);
        model.ball({0.05F, 0.36F, 0}, 0.055F, rgb(0x55504f));
        model.ball({0.13F, 0.5F, 0}, 0.08F, rgb(0x787475));
    }
}

}  // namespace

void draw_yard(Canvas& canvas, const Patch& patch) {
    const Look& look = patch.look;
    const bool bare = !look.works || look.works == WorksModel::farm;
    if (look.water || (bare && !look.settled())) return;
    const Rgb earth = look.town.size > 0                      ? rgb(0xbfae8c)
                      : look.camp                             ? rgb(0x5d4630)
                      : look.condition == Condition::pillaged ? rgb(0x453a32)
                      : look.works == WorksModel::pasture     ? rgb(0x93bd52)
                      : look.works == WorksModel::ruins       ? rgb(0x8c8a68)
                                                              : rgb(0x9a7c52);
    const float radius = look.town.size > 0 ? 0.86F : 0.74F;
    Decals(canvas.decals, patch)
        .spot(patch.centre, {radius, radius}, {.color = earth, .alpha = 0.88F, .softness = 0.35F});
}

void draw_works(Canvas& canvas, const Patch& patch) {
    const Look& look = patch.look;
    Modeller model(canvas, patch);
    const Site site{model, patch};
    if (look.being_cleared) stumps(site);
    if (!look.works) return;
    if (look.condition == Condition::pillaged) model.stain(soot, 0.62F);
    if (look.condition == Condition::unfinished) model.stain(cloth, 0.55F);
    build(site, *look.works);

    if (canvas.detail != Detail::close) return;
    model.stain({}, 0);
    if (look.condition == Condition::pillaged) fires(site);
    const bool rising =
        look.condition == Condition::unfinished && look.works != WorksModel::farm && !look.water;
    if (rising || look.next_works.has_value()) scaffold(site);
}

}  // namespace hexmarch::scene
