// Unit models are chosen by what the unit can do, so that units of any ruleset get a suitable one.

#include "editor/map/unit_models.h"

#include <map>

#include "core/model/naming.h"
#include "editor/map/decals.h"
#include "editor/map/modeller.h"

namespace hexmarch::scene {
namespace {

using namespace paints;

struct Livery {
    Rgb color;
    bool barbarian = false;
};

void person(Modeller& model, Vec3 at, const Livery& livery) {
    model.box(at, {0.034F, 0.022F}, 0.09F, rgb(0x4a3a2c));
    model.drum(at + Vec3(0, 0.07F, 0), 0.062F, 0.052F, 0.15F, livery.color * 1.1F);
    model.ball(at + Vec3(0, 0.262F, 0), 0.044F, rgb(0xffd2a6));
}

void soldier(Modeller& model, Vec3 at, const Livery& livery) {
    person(model, at, livery);
    model.drum(at + Vec3(0, 0.275F, 0), 0.05F, 0.012F, 0.055F, livery.barbarian ? soot : steel);
    if (!livery.barbarian) return;
    for (const float x : {-1.F, 1.F}) {
        model.beam(at + Vec3(0.03F * x, 0.29F, 0), at + Vec3(0.08F * x, 0.36F, 0), 0.012F, cloth);
    }
}

void arm(Modeller& model, Vec3 at, const UnitType& type, const Livery& livery) {
    const Vec3 hand = at + Vec3(0.075F, 0.16F, 0.03F);
    if (type.ranged > 0) {
        const Vec3 grip = hand + Vec3(0.06F, 0.02F, 0);
        for (const float y : {-0.13F, 0.15F})
            model.beam(grip, hand + Vec3(0, y, 0), 0.012F, pale_timber);
        return;
    }
    if (type.unit_class == UnitClass::recon || !type.effects.empty()) {
        model.beam(hand - Vec3(0.01F, 0.15F, 0), hand + Vec3(0.02F, 0.3F, 0), 0.01F, pale_timber);
        model.drum(hand + Vec3(0.02F, 0.29F, 0), 0.02F, 0, 0.08F, steel, 4);
    } else {
        model.beam(hand, hand + Vec3(0.07F, 0.19F, 0), type.resource ? 0.014F : 0.022F,
                   type.resource ? steel : timber);
    }
    if (type.unit_class == UnitClass::recon) return;
    model.block(at + Vec3(-0.045F, 0.07F, 0.065F), {0.03F, 0.008F}, {0.046F, 0.008F}, 0.125F,
                livery.barbarian ? soot : cloth * 1.2F);
}

void ship(Modeller& model, const Livery& livery, bool warship) {
    const float half = warship ? 0.3F : 0.2F;
    model.block({}, {half * 0.7F, 0.045F}, {half, 0.085F}, 0.08F, livery.barbarian ? soot : timber);
    model.box({0, 0.08F, 0}, {half * 0.85F, 0.06F}, 0.004F, pale_timber);
    model.beam({0, 0.08F, 0}, {0, 0.44F, -0.02F}, 0.011F, timber);
    const float sail = half * 0.55F;
    model.sheet({{-sail, 0.14F, 0.07F},
                 {sail, 0.14F, 0.03F},
                 {sail * 0.8F, 0.4F, -0.02F},
                 {-sail * 0.8F, 0.4F, 0.02F}},
                livery.color * 1.2F);
    if (!warship) return;
    for (const float end : {-1.F, 1.F}) {
        model.beam({end * 0.27F, 0.05F, 0}, {end * 0.36F, 0.19F, 0}, 0.024F, pale_timber);
    }
    for (const float x : {-0.15F, -0.05F, 0.05F, 0.15F}) {
        model.beam({x, 0.06F, 0.07F}, {x - 0.04F, 0, 0.2F}, 0.008F, pale_timber);
    }
}

void siege_engine(Modeller& model, const Livery& livery) {
    model.box({0, 0.04F, 0}, {0.17F, 0.075F}, 0.035F, timber);
    for (const float x : {-0.11F, 0.11F}) model.ball({x, 0.045F, 0.09F}, 0.045F, rgb(0x4a3a2c));
    model.block({0.05F, 0.07F, 0}, {0.07F, 0.07F}, {0.015F, 0.06F}, 0.16F, livery.color);
    model.beam({0.1F, 0.1F, 0}, {-0.17F, 0.33F, 0}, 0.018F, pale_timber);
    model.ball({-0.17F, 0.36F, 0}, 0.042F, stone);
}

void civilian(Modeller& model, const UnitType& type, const Livery& livery) {
    if (type.can(Ability::found_city)) {
        model.box({-0.07F, 0.04F, -0.04F}, {0.13F, 0.07F}, 0.06F, timber);
        model.block({-0.07F, 0.1F, -0.04F}, {0.125F, 0.075F}, {0.125F, 0.03F}, 0.12F, cloth);
        person(model, {0.13F, 0, 0.07F}, livery);
        return;
    }
    person(model, {}, livery);
    if (type.can(Ability::improve)) {
        model.drum({0, 0.28F, 0}, 0.085F, 0, 0.05F, thatch * 1.2F);
        model.beam({0.06F, 0.1F, 0.04F}, {0.14F, 0.32F, 0.04F}, 0.011F, timber);
        model.beam({0.08F, 0.34F, 0.04F}, {0.2F, 0.28F, 0.04F}, 0.014F, steel);
    } else {
        model.drum({}, 0.09F, 0.055F, 0.14F, cloth);
        model.banner({0.1F, 0, 0}, 0.42F, type.great ? rgb(0xffd23e) : cloth);
    }
}

void build(Modeller& model, const UnitType& type, const Livery& livery, int health) {
    if (type.civilian()) return civilian(model, type, livery);
    if (type.unit_class == UnitClass::siege) return siege_engine(model, livery);
    if (type.unit_class == UnitClass::mounted || (type.can(Ability::no_cover) && type.moves > 2)) {
        constexpr Vec3 saddle(0, 0.13F, 0);
        model.beast({}, 1.65F, rgb(0x9a6238));
        soldier(model, saddle, livery);
        return arm(model, saddle, type, livery);
    }
    // A troop thins out as it is wounded.
    constexpr std::array ranks{Vec3(0, 0, 0.08F), Vec3(-0.16F, 0, -0.06F), Vec3(0.16F, 0, -0.06F)};
    const int men = type.unit_class == UnitClass::recon ? 1 : 1 + 3 * (health - 1) / unit_health;
    for (const Vec3 at : std::span(ranks).first(std::clamp(men, 1, 3))) {
        soldier(model, at, livery);
        arm(model, at, type, livery);
    }
}

}  // namespace

std::vector<Figure> figures_in(const Landscape& land, const Motion& motion, QRect tiles) {
    const GameState& state = land.state();
    std::map<Tile, std::vector<const Unit*>> stacks;
    for (const Unit& unit : state.units) {
        if (land[unit.at].sight != Sight::in_sight) continue;
        if (!copies_in(land.grid(), unit.at, tiles).empty()) stacks[unit.at].push_back(&unit);
    }
    if (motion.progress < Motion::impact) {
        for (const Unit& unit : motion.fallen) stacks[unit.at].push_back(&unit);
    }
    std::vector<Figure> figures;
    for (auto& [tile, units] : stacks) {
        std::ranges::stable_partition(
            units, [&](const Unit* unit) { return !(*state.rules)[unit->type].civilian(); });
        for (const Coord coord : copies_in(land.grid(), tile, tiles)) {
            for (int rank = 0; const Unit* unit : units) {
                figures.push_back({unit, land.centre(coord) + motion.offset(unit->id), rank++,
                                   int(units.size())});
            }
        }
    }
    return figures;
}

void draw_figure(Canvas& canvas, const Landscape& land, const Figure& figure) {
    const Unit& unit = *figure.unit;
    const UnitType& type = (*land.state().rules)[unit.type];
    const Patch patch(land, land.grid().coord_at(to_point(figure.place)));
    if (patch.look.town.size > 0) return;  // A figure would hide the city.
    const Livery livery = unit.owner == barbarians
                              ? Livery{barbarian_red, true}
                              : Livery{rgb(color_of(land.state(), unit.owner))};
    const float aside = (float(figure.rank) + 0.5F) / float(figure.ranks) - 0.5F;
    const Vec2 place = figure.place + Vec2(aside * 1.45F, patch.look.camp ? 0.42F : 0.14F);
    const float size = figure.ranks > 1 || patch.look.camp ? 1.45F : 1.8F;

    Modeller model(canvas, patch);
    model.stand_out();
    model.stand(place, heading(-0.02F), size);
    if (type.sails || patch.look.water) {
        Decals(canvas.decals, patch)
            .spot(place, Vec2(0.42F, 0.19F) * size,
                  {.color = cloth, .alpha = 0.45F, .softness = 0.6F});
        return ship(model, livery, type.sails && !type.civilian());
    }
    const Vec2 base = Vec2(1, 1) * size * (type.civilian() ? 0.2F : 0.28F);
    Decals decals(canvas.decals, patch);
    decals.spot(place, base * 1.3F, {.color = rgb(0x0b1118), .alpha = 0.5F, .softness = 0.4F});
    decals.line(widened(circle(place, base.x()), 0.03F), {.color = livery.color});
    build(model, type, livery, unit.hp);
}

}  // namespace hexmarch::scene
