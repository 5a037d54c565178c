// A unit's figure is put together from the parts that its type names. The parts that it leaves open
// follow from what it can do, so that units of any ruleset get a suitable figure.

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

Body body_of(const UnitType& type) {
    if (type.model.body) return *type.model.body;
    if (type.sails) return type.civilian() ? Body::boat : Body::warship;
    if (type.civilian()) return type.can(Ability::found_city) ? Body::wagon : Body::person;
    if (type.unit_class == UnitClass::siege) return Body::engine;
    if (type.unit_class == UnitClass::mounted || (type.can(Ability::no_cover) && type.moves > 2))
        return Body::horse;
    return type.unit_class == UnitClass::recon ? Body::person : Body::troop;
}

Gear gear_of(const UnitType& type) {
    if (type.model.holds) return *type.model.holds;
    if (type.civilian()) {
        return type.can(Ability::found_city) ? Gear::nothing
               : type.can(Ability::improve)  ? Gear::pick
                                             : Gear::banner;
    }
    if (type.ranged > 0) return Gear::bow;
    if (type.unit_class == UnitClass::recon || !type.effects.empty()) return Gear::spear;
    return type.resource ? Gear::sword : Gear::club;
}

void hand_over(Modeller& model, Vec3 at, const UnitType& type) {
    const Vec3 hand = at + Vec3(0.075F, 0.16F, 0.03F);
    const Vec3 tip = hand + Vec3(0.07F, 0.19F, 0);
    switch (gear_of(type)) {
        case Gear::nothing: return;
        case Gear::club: return model.beam(hand, tip, 0.022F, timber);
        case Gear::sword: return model.beam(hand, tip, 0.014F, steel);
        case Gear::axe:
            model.beam(hand, tip, 0.011F, timber);
            return model.box(tip + Vec3(0.02F, -0.06F, 0), {0.035F, 0.008F}, 0.06F, steel);
        case Gear::spear:
            model.beam(hand - Vec3(0.01F, 0.15F, 0), hand + Vec3(0.02F, 0.3F, 0), 0.01F,
                       pale_timber);
            return model.drum(hand + Vec3(0.02F, 0.29F, 0), 0.02F, 0, 0.08F, steel, 4);
        case Gear::bow:
            for (const float y : {-0.13F, 0.15F}) {
                model.beam(hand + Vec3(0.06F, 0.02F, 0), hand + Vec3(0, y, 0), 0.012F, pale_timber);
            }
            return;
        case Gear::gun:
            model.beam(hand - Vec3(0.08F, 0.01F, 0), hand + Vec3(0.03F, 0.02F, 0), 0.018F, timber);
            return model.beam(hand, hand + Vec3(0.17F, 0.06F, 0), 0.011F, soot);
        case Gear::pick:
            model.beam(at + Vec3(0.06F, 0.1F, 0.04F), at + Vec3(0.14F, 0.32F, 0.04F), 0.011F,
                       timber);
            return model.beam(at + Vec3(0.08F, 0.34F, 0.04F), at + Vec3(0.2F, 0.28F, 0.04F), 0.014F,
                              steel);
        case Gear::banner:
            return model.banner(at + Vec3(0.1F, 0, 0), 0.42F, type.great ? rgb(0xffd23e) : cloth);
    }
}

/// One person of the unit, dressed and equipped.
void member(Modeller& model, Vec3 at, const UnitType& type, const Livery& livery) {
    type.civilian() ? person(model, at, livery) : soldier(model, at, livery);
    const Gear gear = gear_of(type);
    if (type.civilian() && gear == Gear::pick)
        model.drum(at + Vec3(0, 0.28F, 0), 0.085F, 0, 0.05F, thatch * 1.2F);
    if (type.civilian() && gear == Gear::banner) model.drum(at, 0.09F, 0.055F, 0.14F, cloth);
    hand_over(model, at, type);
    const bool fights_close =
        !type.civilian() && type.ranged == 0 && type.unit_class != UnitClass::recon;
    if (!type.model.shield.value_or(fights_close && gear != Gear::gun)) return;
    model.block(at + Vec3(-0.045F, 0.07F, 0.065F), {0.03F, 0.008F}, {0.046F, 0.008F}, 0.125F,
                livery.barbarian ? soot : cloth * 1.2F);
}

/// Each mount returns where its rider sits.
Vec3 elephant(Modeller& model, const Livery& livery) {
    constexpr Rgb hide = rgb(0x9a9ca6);
    for (const float x : {-0.12F, 0.07F}) {
        for (const float z : {-0.055F, 0.055F})
            model.drum({x, 0, z}, 0.042F, 0.04F, 0.14F, hide * 0.8F);
    }
    for (const float x : {-0.085F, 0.03F}) model.ball({x, 0.2F, 0}, 0.125F, hide);
    model.ball({0.17F, 0.25F, 0}, 0.085F, hide * 1.08F);
    model.beam({0.22F, 0.24F, 0}, {0.28F, 0.13F, 0}, 0.032F, hide);
    model.beam({0.28F, 0.14F, 0}, {0.29F, 0.03F, 0}, 0.022F, hide * 0.9F);
    for (const float z : {-1.F, 1.F}) {
        model.beam({0.21F, 0.2F, 0.05F * z}, {0.35F, 0.2F, 0.08F * z}, 0.012F, cloth * 1.2F);
        model.sheet({{0.15F, 0.33F, 0.07F * z},
                     {0.06F, 0.33F, 0.15F * z},
                     {0.07F, 0.17F, 0.15F * z},
                     {0.14F, 0.18F, 0.08F * z}},
                    hide * 0.72F);
    }
    model.block({-0.04F, 0.19F, 0}, {0.065F, 0.135F}, {0.075F, 0.075F}, 0.15F, livery.color * 1.1F);
    model.box({-0.04F, 0.33F, 0}, {0.075F, 0.075F}, 0.06F, timber);
    return {-0.05F, 0.27F, 0};
}

Vec3 camel(Modeller& model) {
    constexpr Rgb coat = rgb(0xd2a768);
    model.beast({}, 1.95F, coat);
    model.ball({-0.08F, 0.27F, 0}, 0.07F, coat);
    return {0.02F, 0.18F, 0};
}

Vec3 chariot(Modeller& model, const Livery& livery) {
    model.beast({0.12F, 0, 0}, 1.3F, rgb(0x9a6238));
    model.beam({-0.1F, 0.08F, 0}, {0.1F, 0.12F, 0}, 0.01F, pale_timber);
    model.box({-0.16F, 0.06F, 0}, {0.07F, 0.075F}, 0.1F, livery.color * 0.8F);
    for (const float z : {-0.08F, 0.08F})
        model.beam({-0.16F, 0.065F, z}, {-0.16F, 0.065F, z * 1.25F}, 0.065F, timber);
    return {-0.16F, 0.06F, 0};
}

Vec3 wagon(Modeller& model) {
    model.box({-0.07F, 0.04F, -0.04F}, {0.13F, 0.07F}, 0.06F, timber);
    model.block({-0.07F, 0.1F, -0.04F}, {0.125F, 0.075F}, {0.125F, 0.03F}, 0.12F, cloth);
    return {0.13F, 0, 0.07F};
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

void build(Modeller& model, const UnitType& type, const Livery& livery, int health) {
    switch (const Body body = body_of(type)) {
        case Body::boat:
        case Body::warship: return ship(model, livery, body == Body::warship);
        case Body::engine: return siege_engine(model, livery);
        case Body::wagon: return member(model, wagon(model), type, livery);
        case Body::elephant: return member(model, elephant(model, livery), type, livery);
        case Body::camel: return member(model, camel(model), type, livery);
        case Body::chariot: return member(model, chariot(model, livery), type, livery);
        case Body::person: return member(model, {}, type, livery);
        case Body::horse:
            model.beast({}, 1.65F, rgb(0x9a6238));
            return member(model, {0, 0.13F, 0}, type, livery);
        case Body::troop: break;
    }
    // A troop thins out as it is wounded.
    constexpr std::array ranks{Vec3(0, 0, 0.08F), Vec3(-0.16F, 0, -0.06F), Vec3(0.16F, 0, -0.06F)};
    const int men = std::clamp(1 + 3 * (health - 1) / unit_health, 1, 3);
    for (const Vec3 at : std::span(ranks).first(men)) member(model, at, type, livery);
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
                              : Livery{rgb(color_of(land.state(), unit.owner)),
                                       land.state().kind_of(unit.owner).outlaw};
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
        return type.sails ? build(model, type, livery, unit.hp) : ship(model, livery, false);
    }
    const Vec2 base = Vec2(1, 1) * size * (type.civilian() ? 0.2F : 0.28F);
    Decals decals(canvas.decals, patch);
    decals.spot(place, base * 1.3F, {.color = rgb(0x0b1118), .alpha = 0.5F, .softness = 0.4F});
    decals.line(widened(circle(place, base.x()), 0.03F), {.color = livery.color});
    build(model, type, livery, unit.hp);
}

}  // namespace hexmarch::scene
