#include "editor/map/monuments/models.h"

#include "editor/map/monuments/parts.h"

namespace hexmarch::scene {
namespace {

struct Blueprint {
    void (*build)(Modeller&);
    Rgb floor;
};

Blueprint blueprint_of(BuildingModel building) {
    using enum BuildingModel;
    constexpr Rgb paving = rgb(0xa79f90);
    constexpr Rgb dunes = rgb(0xd2ad68);
    using paints::lawn;
    using paints::pond;
    switch (building) {
        case monument: break;
        case temple_of_artemis: return {model_temple_of_artemis, lawn};
        case stonehenge: return {model_stonehenge, lawn};
        case great_library: return {model_great_library, paving};
        case pyramids: return {model_pyramids, dunes * 0.85F};
        case mausoleum: return {model_mausoleum, paving};
        case statue_of_zeus: return {model_statue_of_zeus, paving};
        case great_lighthouse: return {model_great_lighthouse, paving};
        case colossus: return {model_colossus, pond};
        case hanging_gardens: return {model_hanging_gardens, dunes};
        case terracotta_army: return {model_terracotta_army, dunes};
        case oracle: return {model_oracle, lawn};
        case parthenon: return {model_parthenon, paving};
        case petra: return {model_petra, dunes};
        case great_wall: return {model_great_wall, lawn};
        case hagia_sophia: return {model_hagia_sophia, paving};
        case borobudur: return {model_borobudur, lawn};
        case great_mosque_of_djenne: return {model_great_mosque_of_djenne, dunes};
        case chichen_itza: return {model_chichen_itza, lawn};
        case machu_picchu: return {model_machu_picchu, lawn};
        case angkor_wat: return {model_angkor_wat, pond};
        case alhambra: return {model_alhambra, lawn};
        case notre_dame: return {model_notre_dame, paving};
        case grand_academy: return {model_grand_academy, paving};
        case eternal_forum: return {model_eternal_forum, paving};
    }
    return {model_plain_monument, paving};
}

}  // namespace

void model_building(Modeller& model, BuildingModel building, float footing) {
    constexpr int sides = 12;
    const Blueprint blueprint = blueprint_of(building);
    model.drum({0, -footing, 0}, 1, 1, footing - 0.02F, paints::limestone, sides);
    model.drum({0, -0.02F, 0}, 0.93F, 0.93F, 0.02F, blueprint.floor, sides);
    blueprint.build(model);
}

}  // namespace hexmarch::scene
