// Natural wonders. Each fills its tile, with its best side to the south.

#include "editor/map/decals.h"
#include "editor/map/site.h"

namespace hexmarch::scene {
namespace {

using namespace paints;

constexpr Rgb snowcap = rgb(0xf7f9ff);
constexpr Rgb spray = rgb(0xf2fbff) * 1.12F;
constexpr Rgb lagoon = rgb(0x3fd0d8);
constexpr Rgb torrent = rgb(0x48aee0);
constexpr Rgb greenwood = rgb(0x2f8440);

/// A site, with the ground to paint on.
struct Scenery : Site {
    Decals& decals;

    void wash(Vec2 offset, Vec2 radii, const Ink& ink) const {
        decals.spot(patch.centre + offset, radii, ink);
    }
    void tree(float x, float z, Rgb color, float scale = 1, float lift = 0) const {
        at(x, z).beam({0, lift, 0}, {0, lift + 0.1F * scale, 0}, 0.014F, timber);
        model.ball({0, lift + 0.14F * scale, 0}, 0.085F * scale, color);
    }
    /// Three puffs of cloud, smoke or foam.
    void billow(Vec3 middle, float radius, Rgb color = spray) const {
        at(0, 0).ball(middle, radius, color);
        model.ball(middle + Vec3(-1.1F, -0.25F, 0.15F) * radius, radius * 0.72F, color);
        model.ball(middle + Vec3(1.1F, -0.2F, 0.1F) * radius, radius * 0.78F, color);
    }
};

void acacia(const Scenery& scene, float x, float z) {
    scene.at(x, z).beam({}, {0.02F, 0.17F, 0}, 0.013F, timber);
    scene.model.crown({0.02F, 0.16F, 0}, {{0.13F, 0}}, 0.05F, rgb(0x6f9a34), 7);
}

void great_peak(const Scenery& scene) {
    constexpr Rgb slope = rgb(0x9a7048);
    constexpr Rgb cliff = rgb(0x7d6470);
    scene.at(0, 0).shadow(0.62F);
    scene.model.lathe({-0.06F, 0, -0.04F},
                      {{0.8F, -0.08F},
                       {0.62F, 0.22F, rgb(0x7f9040), 0.06F},
                       {0.46F, 0.6F, slope, 0.08F},
                       {0.32F, 1, cliff, 0.12F},
                       {0.16F, 1.4F, snowcap, 0.05F},
                       {0, 1.72F, snowcap}},
                      {.sides = 9, .ridges = 0.14F, .rough = 0.1F});
    scene.model.lathe({0.46F, 0, 0.08F},
                      {{0.36F, -0.05F},
                       {0.24F, 0.38F, slope, 0.06F},
                       {0.12F, 0.68F, cliff, 0.05F},
                       {0, 0.94F, snowcap}},
                      {.sides = 6, .ridges = 0.12F, .rough = 0.12F});
    scene.billow({-0.46F, 0.82F, 0.2F}, 0.11F);
    scene.billow({0.36F, 1.12F, -0.1F}, 0.085F);
    acacia(scene, -0.4F, 0.66F);
    acacia(scene, 0.26F, 0.72F);
}

void volcano_cone(const Scenery& scene) {
    constexpr Rgb blossom = rgb(0xf7a8c4);
    scene.at(0, 0).shadow(0.62F);
    scene.model.lathe({},
                      {{0.88F, -0.06F},
                       {0.67F, 0.14F, rgb(0x3d7446), 0.03F},
                       {0.47F, 0.44F, rgb(0x5d6c94)},
                       {0.34F, 0.74F, rgb(0x6c7aa6), 0.11F},
                       {0.18F, 1.18F, snowcap},
                       {0.13F, 1.19F, snowcap},
                       {0.09F, 1.12F, rgb(0x4a3434)},
                       {0, 1.12F, flame * 1.3F}},
                      {.sides = 20, .ridges = 0.04F, .rough = 0.02F});
    scene.model.ball({0.06F, 1.42F, -0.04F}, 0.06F, rgb(0xdedcdc));
    scene.billow({0.22F, 1.58F, -0.06F}, 0.085F, rgb(0xefeeee));
    scene.tree(-0.5F, 0.62F, blossom, 1.15F);
    scene.tree(-0.3F, 0.76F, blossom);
    scene.tree(0.5F, 0.64F, blossom, 1.1F);
}

void red_mesa(const Scenery& scene) {
    constexpr Rgb ochre = rgb(0xd2592a);
    scene.wash({}, {0.95F, 0.85F}, {.color = rgb(0xd98a4a), .alpha = 0.85F, .softness = 0.45F});
    const auto monolith = [&](Vec2 place, float length, float height, float depth) {
        scene.at(place.x(), place.y(), 0.985F)
            .lathe({},
                   {{length, -0.05F},
                    {length * 0.88F, height * 0.45F, ochre * 0.85F, 0.04F},
                    {length * 0.8F, height * 0.85F, ochre, 0.03F},
                    {length * 0.68F, height, ochre * 1.05F},
                    {0, height, rgb(0xcf6a3c)}},
                   {.sides = 13, .ridges = 0.14F, .rough = 0.05F, .depth = depth});
    };
    scene.at(0, 0).shadow(0.5F);
    monolith({-0.08F, -0.06F}, 0.72F, 0.56F, 0.46F);
    monolith({0.42F, -0.02F}, 0.42F, 0.44F, 0.7F);
    monolith({-0.42F, 0.16F}, 0.3F, 0.3F, 0.75F);
    for (const Vec2 bush :
         {Vec2(-0.5F, 0.52F), Vec2(-0.3F, 0.64F), Vec2(0.2F, 0.6F), Vec2(0.52F, 0.48F)}) {
        scene.at(bush.x(), bush.y()).ball({0, 0.03F, 0}, 0.06F, rgb(0x7f8f48));
    }
}

void green_crater(const Scenery& scene) {
    scene.at(0, 0).shadow(0.55F, 0.3F);
    scene.model.lathe({},
                      {{0.91F, -0.03F},
                       {0.77F, 0.12F, rgb(0x5f9440), 0.03F},
                       {0.65F, 0.28F, rgb(0x8f9456), 0.07F},
                       {0.57F, 0.15F, rgb(0x9a7c58), 0.03F},
                       {0.48F, 0.05F, rgb(0x3f7c3a)},
                       {0, 0.05F, rgb(0x96c24c)}},
                      {.sides = 18, .ridges = 0.03F, .rough = 0.03F});
    scene.model.lathe({0.1F, 0.056F, -0.16F},
                      {{0.31F, 0}, {0.26F, 0, rgb(0xefe6cc)}, {0, 0, torrent}},
                      {.sides = 10, .ridges = 0.12F, .depth = 0.72F});
    scene.model.beast({-0.3F, 0.05F, -0.06F}, 0.7F, rgb(0x6a4a34));
    scene.model.beast({-0.1F, 0.05F, 0.16F}, 0.7F, cloth);
    scene.tree(-0.24F, -0.34F, greenwood, 0.8F, 0.05F);
    scene.tree(0.3F, 0.16F, greenwood, 0.7F, 0.05F);
}

void hot_spring(const Scenery& scene, Vec3 at, float size) {
    scene.at(at.x(), at.z(), at.x(), size)
        .lathe({},
               {{1, -0.1F},
                {0.95F, 0.08F, rgb(0xb8683a)},
                {0.76F, 0.08F, rgb(0xec9a34)},
                {0.72F, 0.17F, rgb(0xd9c9a8)},
                {0.54F, 0.17F, rgb(0xf5e9b8)},
                {0.34F, 0.15F, lagoon},
                {0, 0.15F, rgb(0x1c86d0)}},
               {.sides = 12, .ridges = 0.1F, .depth = 0.9F});
}

void spouting_geyser(const Scenery& scene) {
    scene.wash({}, {0.95F, 0.9F}, {.color = rgb(0xcfc4ac), .alpha = 0.9F, .softness = 0.4F});
    hot_spring(scene, {-0.06F, 0, 0}, 0.62F);
    hot_spring(scene, {0.5F, 0, 0.46F}, 0.26F);
    hot_spring(scene, {-0.52F, 0, 0.52F}, 0.18F);
    Modeller& model = scene.at(-0.06F, 0);
    model.crown({0, 0.09F, 0}, {{0.13F, 0}, {0.05F, 0.12F}, {0.08F, 0.55F}, {0.14F, 0.95F}}, 1.15F,
                rgb(0xd6f2ff) * 1.25F, 8);
    scene.billow({-0.06F, 1.12F, 0.02F}, 0.16F);
    scene.billow({0.04F, 1.36F, -0.02F}, 0.11F);
    for (const Vec3 drop : {Vec3(-0.36F, 0.78F, 0), Vec3(-0.42F, 0.56F, 0), Vec3(0.25F, 0.8F, 0),
                            Vec3(0.32F, 0.6F, 0)}) {
        model.ball(drop, 0.035F, spray);
    }
    model.ball({0.52F, 0.16F, 0.44F}, 0.05F, spray);
}

/// A river that runs south over the plateau and falls from its lip in strands.
void cascade(Modeller& model, float middle, float half, float lip) {
    constexpr float top = 0.56F;
    constexpr int strands = 5;
    model.sheet({{middle * 0.3F - 0.07F, top, -0.62F},
                 {middle * 0.3F + 0.07F, top, -0.62F},
                 {middle + half, top, lip},
                 {middle - half, top, lip}},
                torrent * 0.85F);
    for (int i = 0; i < strands; ++i) {
        const float left = middle + half * (2 * float(i) / strands - 1);
        const float right = left + 2 * half / strands;
        const Rgb color = i % 2 == 0 ? spray : rgb(0xa8def8) * 1.1F;
        const auto drop = [&](Vec2 from, Vec2 to, Rgb shade) {
            model.sheet({{left, from.y(), from.x()},
                         {right, from.y(), from.x()},
                         {right, to.y(), to.x()},
                         {left, to.y(), to.x()}},
                        shade);
        };
        drop({lip, top}, {lip + 0.08F, top - 0.07F}, color * 0.8F);
        drop({lip + 0.08F, top - 0.07F}, {lip + 0.17F, 0}, color);
    }
}

void great_falls(const Scenery& scene) {
    scene.wash({0, 0.42F}, {0.74F, 0.46F}, {.color = rgb(0x2f7a44), .softness = 0.4F});
    scene.wash({0, 0.42F}, {0.6F, 0.38F}, {.color = torrent});
    scene.wash({0, 0.34F}, {0.5F, 0.24F}, {.color = spray, .alpha = 0.8F, .softness = 0.7F});
    const auto bluff = [&](Vec3 at, float radius, float depth) {
        scene.model.lathe({at.x(), 0, at.z()},
                          {{radius, -0.06F},
                           {radius * 0.95F, at.y() * 0.5F, rgb(0x6e5648)},
                           {radius * 0.92F, at.y() - 0.04F, rgb(0x8c6c52)},
                           {radius * 0.84F, at.y(), greenwood},
                           {0, at.y(), rgb(0x47983e)}},
                          {.sides = 12, .ridges = 0.05F, .rough = 0.03F, .depth = depth});
    };
    scene.at(0, 0).shadow(0.5F, 0.3F);
    bluff({0, 0.55F, -0.3F}, 0.8F, 0.6F);
    bluff({-0.62F, 0.36F, 0.12F}, 0.24F, 1.2F);
    bluff({0.62F, 0.3F, 0.14F}, 0.23F, 1.2F);
    cascade(scene.model, -0.22F, 0.17F, 0.13F);
    cascade(scene.model, 0.2F, 0.15F, 0.13F);
    for (const float x : {-0.24F, 0.22F}) scene.billow({x, 0.05F, 0.33F}, 0.085F);
    for (const Vec3 tree :
         {Vec3(-0.5F, 0.53F, -0.3F), Vec3(-0.33F, 0.53F, -0.5F), Vec3(0.5F, 0.53F, -0.26F),
          Vec3(0.34F, 0.53F, -0.48F), Vec3(-0.63F, 0.34F, 0.14F), Vec3(0.63F, 0.28F, 0.16F)}) {
        scene.tree(tree.x(), tree.z(), greenwood, 1.25F, tree.y());
    }
}

void coral(Modeller& model, bool branching, Rgb color) {
    if (!branching) return model.crown({}, {{0.09F, 0.02F}, {0.07F, 0.07F}}, 0.095F, color, 7);
    for (const float lean : {-0.1F, -0.035F, 0.035F, 0.1F})
        model.beam({}, {lean, 0.25F - std::abs(lean) * 0.8F, 0}, 0.018F, color * 1.25F);
}

void coral_reef(const Scenery& scene) {
    constexpr std::array corals{rgb(0xff6f91), rgb(0xffa63d), rgb(0xb76ee8), rgb(0xffe066),
                                rgb(0xf2503f)};
    scene.wash({}, {1, 0.95F}, {.color = lagoon, .alpha = 0.9F, .softness = 0.4F});
    scene.wash({}, {0.62F, 0.56F}, {.color = rgb(0xa6f2e2), .alpha = 0.9F, .softness = 0.6F});
    // Banks of coral, each with a few heads on it, lie about a sandy cay.
    constexpr std::array banks{Vec2(-0.52F, -0.3F), Vec2(0.02F, -0.56F), Vec2(0.54F, -0.2F),
                               Vec2(0.36F, 0.46F), Vec2(-0.4F, 0.42F)};
    for (std::size_t bank = 0; bank < banks.size(); ++bank) {
        const Vec2 middle = banks[bank];
        scene.wash(middle, {0.36F, 0.3F}, {.color = spray, .alpha = 0.7F, .softness = 0.6F});
        scene.at(middle.x(), middle.y(), middle.x())
            .lathe({}, {{0.24F, 0}, {0.19F, 0.03F, rgb(0x2f8f94)}, {0, 0.045F, rgb(0xd9a890)}},
                   {.sides = 9, .ridges = 0.25F, .depth = 0.8F});
        for (std::size_t head = 0; head < 4; ++head) {
            const float chance = scatter(int(bank), int(head));
            const Vec2 place = middle + heading(golden_turn * float(head + bank)) * 0.11F;
            coral(scene.at(place.x(), place.y(), chance / 8, 0.7F + 0.6F * chance), head % 2 == 0,
                  corals[(bank + head / 2 + head % 2 * 2) % corals.size()]);
        }
    }
    Modeller& model = scene.at(0, 0, 0.94F);
    model.lathe({}, {{0.3F, 0}, {0.2F, 0.04F, rgb(0xf8ecc4)}, {0, 0.05F, rgb(0xf8ecc4)}},
                {.sides = 10, .ridges = 0.15F, .depth = 0.6F});
    model.beam({}, {0.05F, 0.3F, 0}, 0.016F, timber);
    model.lathe({0.05F, 0.26F, 0}, {{0.14F, 0}, {0, 0.07F, rgb(0x49a83a)}},
                {.sides = 10, .ridges = 0.5F});
}

void sea_rock(const Scenery& scene) {
    constexpr Rgb limestone = rgb(0xe6e0d0);
    scene.wash({}, {0.98F, 0.8F}, {.color = lagoon, .alpha = 0.55F, .softness = 0.5F});
    scene.wash({}, {0.9F, 0.64F}, {.color = spray, .alpha = 0.85F, .softness = 0.3F});
    Modeller& model = scene.at(0, 0);
    model.lathe({}, {{0.78F, -0.02F}, {0.7F, 0.07F, rgb(0xcdbb90)}, {0, 0.2F, rgb(0x6f9a48)}},
                {.sides = 12, .ridges = 0.08F, .depth = 0.64F});
    model.lathe({-0.12F, 0, -0.02F},
                {{0.56F, 0},
                 {0.46F, 0.3F, limestone * 0.85F, 0.08F},
                 {0.32F, 0.72F, limestone, 0.08F},
                 {0.16F, 1.04F, limestone * 1.05F, 0.05F},
                 {0, 1.24F, limestone * 1.1F}},
                {.sides = 8, .ridges = 0.12F, .rough = 0.1F, .depth = 0.7F, .lean = -0.3F});
    model.lathe({0.24F, 0, 0},
                {{0.42F, 0.04F},
                 {0.28F, 0.34F, rgb(0x4f8440), 0.06F},
                 {0.14F, 0.6F, limestone * 0.9F, 0.05F},
                 {0, 0.76F, limestone}},
                {.sides = 7, .ridges = 0.1F, .rough = 0.12F, .depth = 0.78F, .lean = -0.35F});
    model.drum({0.6F, 0.06F, 0.2F}, 0.045F, 0.032F, 0.22F, cloth);
    model.drum({0.6F, 0.28F, 0.2F}, 0.048F, 0, 0.08F, tiles);
    model.drum({-0.42F, 0, 0.6F}, 0.09F, 0.02F, 0.16F, limestone * 0.85F, 5);
}

void flamingo(Modeller& model) {
    constexpr Rgb pink = rgb(0xff7f9f);
    model.beam({}, {0, 0.12F, 0}, 0.006F, pink * 0.7F);
    model.ball({0, 0.13F, 0}, 0.04F, pink);
    model.beam({0.03F, 0.14F, 0}, {0.045F, 0.25F, 0}, 0.011F, pink);
    model.beam({0.04F, 0.25F, 0}, {0.085F, 0.23F, 0}, 0.012F, pink);
}

void salt_pan(const Scenery& scene) {
    constexpr Rgb salt = rgb(0xfbfaf6);
    constexpr float pitch = 0.3F;
    scene.wash({}, {1, 0.98F}, {.color = rgb(0xc9c6c4), .softness = 0.22F});
    for (int q = -2; q <= 2; ++q) {
        for (int r = -2; r <= 2; ++r) {
            if (Axial{q, r}.length() > 2) continue;
            const Vec2 place = (heading(1.F / 12) * float(q) + heading(0.25F) * float(r)) * pitch;
            const bool flooded = q <= 0 && r >= 0 && r - q >= 2;
            scene.at(place.x(), place.y())
                .drum({0, -0.03F, 0}, 0.168F, 0.158F, flooded ? 0.04F : 0.055F,
                      flooded ? rgb(0x9fdcf2) : salt * (0.95F + 0.07F * scatter(q, r)));
        }
    }
    for (const Vec3 heap : {Vec3(0.26F, 0.34F, -0.42F), Vec3(0.5F, 0.26F, -0.06F),
                            Vec3(-0.1F, 0.24F, -0.34F), Vec3(0.26F, 0.18F, 0.2F)}) {
        scene.at(heap.x(), heap.z()).drum({}, heap.y() * 0.52F, 0, heap.y(), salt * 1.08F, 7);
    }
    flamingo(scene.at(-0.46F, 0.26F, 0, 1.2F));
    flamingo(scene.at(-0.16F, 0.46F, 0.5F, 1.1F));
}

void cedar(const Scenery& scene, Vec2 place, float size) {
    constexpr Rgb needles = rgb(0x1f6a52);
    Modeller& model = scene.at(place.x(), place.y(), 0, size);
    model.shadow(0.3F);
    model.drum({0, -0.04F, 0}, 0.11F, 0.06F, 0.14F, rgb(0x8c4f2c));
    model.drum({0, 0.1F, 0}, 0.06F, 0.025F, 0.98F, rgb(0x9a5a32));
    for (int tier = 0; tier < 4; ++tier) {
        const auto step = float(tier);
        const float radius = 0.36F - 0.08F * step;
        const Rgb color = needles * (0.85F + 0.27F * step);
        model.lathe(lifted(heading(0.5F * step) * 0.07F, 0.52F + 0.19F * step),
                    {{radius * 0.85F, -0.035F},
                     {radius, 0, color * 0.7F},
                     {radius * 0.55F, 0.05F, color},
                     {0, 0.07F, color * 1.15F}},
                    {.sides = 11, .ridges = 0.22F, .depth = 0.66F});
    }
}

void ancient_grove(const Scenery& scene) {
    scene.wash({}, {0.95F, 0.9F}, {.color = rgb(0x4c7a34), .alpha = 0.9F, .softness = 0.4F});
    scene.wash({0, 0.42F}, {0.42F, 0.3F},
               {.color = rgb(0xd9d070), .alpha = 0.8F, .softness = 0.8F});
    cedar(scene, {0, -0.08F}, 1.4F);
    cedar(scene, {-0.5F, 0.3F}, 0.75F);
    cedar(scene, {0.5F, 0.34F}, 0.68F);
    for (const Vec2 place : {Vec2(-0.2F, 0.6F), Vec2(0, 0.7F), Vec2(0.2F, 0.62F)}) {
        scene.at(place.x(), place.y(), place.x())
            .block({}, {0.045F, 0.03F}, {0.03F, 0.02F}, 0.15F, stone * 1.15F);
    }
}

}  // namespace

void draw_natural_wonder(Canvas& canvas, const Patch& patch) {
    if (!patch.look.wonder) return;
    Modeller model(canvas, patch);
    model.in_full();
    Decals decals(canvas.decals, patch);
    const Scenery scene{{model, patch}, decals};
    switch (*patch.look.wonder) {
        case NaturalModel::peak: return great_peak(scene);
        case NaturalModel::volcano: return volcano_cone(scene);
        case NaturalModel::mesa: return red_mesa(scene);
        case NaturalModel::crater: return green_crater(scene);
        case NaturalModel::geyser: return spouting_geyser(scene);
        case NaturalModel::falls: return great_falls(scene);
        case NaturalModel::reef: return coral_reef(scene);
        case NaturalModel::rock: return sea_rock(scene);
        case NaturalModel::salt_flat: return salt_pan(scene);
        case NaturalModel::grove: return ancient_grove(scene);
    }
}

}  // namespace hexmarch::scene
