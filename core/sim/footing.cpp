#include "core/sim/footing.h"

namespace hexmarch {

Footing footing_of(const Ruleset& rules, const Ground& ground, PlayerId city_owner) {
    if (!ground.terrain) return {.known = true, .impassable = true};
    const Terrain& terrain = rules[ground.terrain];
    const Cover& relief = rules.reliefs[ground.relief];
    const Cover& cover = ground.feature ? rules[ground.feature].cover : relief;
    const int going = city_owner ? 1 : std::max({1, relief.move_cost, cover.move_cost});
    return {.known = true,
            .water = terrain.water,
            .deep = terrain.deep,
            .impassable = relief.impassable || cover.impassable,
            .paved = ground.road == Road::intact || city_owner,
            .going = static_cast<std::uint8_t>(going),
            .owner = ground.owner,
            .city_owner = city_owner};
}

int height_of(const Ruleset& rules, const Ground& ground) {
    return rules.reliefs[ground.relief].height +
           (ground.feature ? rules[ground.feature].cover.height : 0);
}

}  // namespace hexmarch
