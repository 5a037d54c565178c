#include "core/edit/travel.h"

#include "core/model/land.h"

namespace hexmarch::edit {

Travel::Travel(const GameState& state, std::span<const Tile> changeable)
    : state_(state), changeable_(state.grid().size()), ports_(state.grid().size()) {
    for (const Tile tile : changeable) changeable_[tile.index()] = true;
    for (const City& city : state.cities) ports_[city.at.index()] = true;
}

void Travel::extend(Roaming& roaming, Gait gait, Tile from, int radius) const {
    const std::vector<int>& numbered = numbers(gait);
    // A unit may stand where it could not go, as a raider in a boat does, and can still step off.
    if (numbered[from.index()] == 0) radius = std::max(radius, 1);
    for (const Tile tile : state_.grid().within(from, radius)) {
        if (const int number = numbered[tile.index()]) roaming.expanses.insert({gait, number});
    }
}

bool Travel::reaches(const Roaming& roaming, Tile tile, int radius) const {
    const TileList near = state_.grid().within(tile, radius);
    if (roaming.anywhere) {
        return std::ranges::any_of(near, [&](Tile each) { return is_open(Gait::embarks, each); });
    }
    return std::ranges::any_of(roaming.expanses, [&](const Expanse& expanse) {
        const std::vector<int>& numbered = numbers(expanse.gait);
        return std::ranges::any_of(
            near, [&](Tile each) { return numbered[each.index()] == expanse.number; });
    });
}

bool Travel::is_open(Gait gait, Tile tile) const {
    if (changeable_[tile.index()]) return true;
    const Ruleset& rules = *state_.rules;
    const Ground ground = state_.map.ground(tile);
    if (is_impassable(rules, ground)) return false;
    if (!is_water(rules, ground)) return gait != Gait::sails || ports_[tile.index()];
    return gait != Gait::walks &&
           (!rules[ground.terrain].deep || rules.stats_in_use.contains(Stat::ocean));
}

const std::vector<int>& Travel::numbers(Gait gait) const {
    std::vector<int>& numbered = numbers_[index_of(gait)];
    if (!numbered.empty()) return numbered;
    constexpr int unnumbered = -1;
    const Grid& grid = state_.grid();
    numbered.resize(grid.size());
    for (const Tile tile : grid.tiles()) {
        if (is_open(gait, tile)) numbered[tile.index()] = unnumbered;
    }
    int count = 0;
    std::vector<Tile> ends;
    for (const Tile first : grid.tiles()) {
        if (numbered[first.index()] != unnumbered) continue;
        numbered[first.index()] = ++count;
        for (ends = {first}; !ends.empty();) {
            const Tile end = ends.back();
            ends.pop_back();
            for (const Tile next : grid.neighbours(end)) {
                if (!next || numbered[next.index()] != unnumbered) continue;
                numbered[next.index()] = count;
                ends.push_back(next);
            }
        }
    }
    return numbered;
}

}  // namespace hexmarch::edit
