#include "core/worldgen/start_scores.h"

#include "core/model/land.h"
#include "core/sim/economy/yields.h"
#include "core/worldgen/areas.h"

namespace hexmarch::worldgen {
namespace {

void keep_least(std::optional<int>& least, int value) {
    least = std::min(least.value_or(value), value);
}

StartScore score_start(const GameState& state, PlayerId player, Tile at) {
    StartScore start{.player = player,
                     .at = at,
                     .yields = start_yields(state, at),
                     .fresh_water = has_fresh_water(state, at),
                     .coast = is_coastal(state, at)};
    Set<ResourceId> found;
    for (const Tile tile : state.grid().within(at, start_rings)) {
        if (state.map.resource[tile]) found.insert(state.map.resource[tile]);
    }
    for (const ResourceId id : found) {
        start.luxuries += (*state.rules)[id].kind == ResourceKind::luxury;
        start.strategics += (*state.rules)[id].kind == ResourceKind::strategic;
    }
    for (const Camp& camp : state.camps) {
        keep_least(start.nearest_camp, state.grid().distance(at, camp.at));
    }
    return start;
}

void count_room(const GameState& state, std::vector<StartScore>& starts) {
    const Grid& grid = state.grid();
    const Areas walks = walkable_areas(state);
    std::vector<char> crowded(grid.size());
    const auto crowd = [&](Tile centre) {
        for (const Tile tile : grid.within(centre, state.rules->cities.min_distance - 1)) {
            crowded[tile.index()] = true;
        }
    };
    for (const StartScore& start : starts) crowd(start.at);
    for (const City& city : state.cities) crowd(city.at);
    for (const Tile tile : grid.tiles()) {
        if (crowded[tile.index()] || walks.of(tile) == Areas::none) continue;
        const auto nearest = std::ranges::min_element(starts, {}, [&](const StartScore& start) {
            return walks.of(start.at) == walks.of(tile) ? grid.distance(start.at, tile) : INT_MAX;
        });
        if (nearest != starts.end() && walks.of(nearest->at) == walks.of(tile)) ++nearest->room;
    }
}

}  // namespace

Yields start_yields(const GameState& state, Tile at) {
    boost::container::small_vector<Yields, 40> tiles;
    for (const Tile tile : state.grid().within(at, start_rings)) {
        Ground ground = state.map.ground(tile);
        ground.improvement = {};
        tiles.push_back(natural_yields(*state.rules, ground));
    }
    std::ranges::sort(tiles, std::greater(), [](const Yields& yields) {
        return std::tuple(worth_of(yields), yields.food, yields.production);
    });
    Yields sum;
    for (const Yields& yields : tiles | std::views::take(start_tiles)) {
        sum.food += yields.food;
        sum.production += yields.production;
        sum.gold += yields.gold;
    }
    return sum;
}

Tile home_of(const GameState& state, PlayerId player) {
    std::pair<int, Tile> best;
    const auto offer = [&](PlayerId owner, int rank, Tile at) {
        if (owner == player && rank > best.first) best = {rank, at};
    };
    for (const City& city : state.cities)
        offer(city.owner, 3 + (city.capital_of == player), city.at);
    for (const Unit& unit : state.units) {
        offer(unit.owner, 1 + (*state.rules)[unit.type].can(Ability::found_city), unit.at);
    }
    return best.second;
}

std::vector<StartScore> score_starts(const GameState& state) {
    std::vector<StartScore> starts;
    for (const PlayerId player : state.major_players()) {
        const Tile home = home_of(state, player);
        const Tile at = home ? home : state.players[player].start;
        if (at) starts.push_back(score_start(state, player, at));
    }
    for (StartScore& start : starts) {
        for (const StartScore& other : starts) {
            if (state.team_of(other.player) == state.team_of(start.player)) continue;
            keep_least(start.nearest_rival, state.grid().distance(start.at, other.at));
        }
    }
    count_room(state, starts);
    return starts;
}

int fairness(std::span<const StartScore> starts) {
    if (starts.empty()) return 100;
    const auto [worst, best] = std::ranges::minmax(starts, {}, &StartScore::score);
    return best.score() > 0 ? 100 * worst.score() / best.score() : 100;
}

}  // namespace hexmarch::worldgen
