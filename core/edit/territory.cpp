#include "core/edit/territory.h"

namespace hexmarch {

void claim_first_ring(Map& map, const City& city) {
    if (city.owner == barbarians || !map.exists(city.at)) return;
    map.owner.set(city.at, city.owner);
    for (const Tile tile : map.grid.neighbours(city.at)) {
        if (map.exists(tile) && !map.owner[tile]) map.owner.set(tile, city.owner);
    }
}

void claim_for_landless_cities(Map& map, const Entities<City>& cities) {
    std::vector<const City*> landless;
    for (const City& city : cities) {
        if (map.owner[city.at] || city.owner == barbarians || !map.exists(city.at)) continue;
        map.owner.set(city.at, city.owner);
        landless.push_back(&city);
    }
    for (const City* city : landless) claim_first_ring(map, *city);
}

void foresee_capitals(GameState& state) {
    Set<PlayerId> seated;
    for (const City& city : state.cities) {
        if (city.capital_of) seated.insert(city.capital_of);
    }
    for (City& city : state.cities) {
        if (seated.contains(city.owner) || city.capital_of || city.taken_from) continue;
        seated.insert(city.owner);
        city.capital_of = city.owner;
    }
}

}  // namespace hexmarch
