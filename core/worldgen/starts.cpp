#include "core/worldgen/starts.h"

#include "core/base/text.h"
#include "core/model/land.h"
#include "core/sim/economy/yields.h"
#include "core/worldgen/areas.h"
#include "core/worldgen/rasters.h"
#include "core/worldgen/resources.h"
#include "core/worldgen/start_scores.h"
#include "core/worldgen/terrains.h"

namespace hexmarch::worldgen {
namespace {

constexpr int hinterland_radius = 6;
/// One tile more than three rings, so there is a second city site on foot.
constexpr int least_homeland = 38;
constexpr int wanted_luxuries = 2;
constexpr int strategic_radius = 5;
constexpr int fair_percent = 92;
constexpr int most_gifts = 8;

struct Place {
    Tile at;
    float appeal = 0;
};

/// Not snow, bare desert or bare tundra.
bool is_worth_working(const GameState& state, Tile tile) {
    return worth_of(natural_yields(*state.rules, state.map.ground(tile))) >= 2;
}

/// The free tiles, each with its appeal. Very rich tiles are marked down like poor ones, since all
/// other starts would have to be raised to match.
std::vector<Place> appraise_tiles(const GameState& state, const Areas& walks, Dice& dice) {
    std::vector<char> held(state.grid().size());
    for (const Unit& unit : state.units) held[unit.at.index()] = true;
    for (const Camp& camp : state.camps) held[camp.at.index()] = true;
    std::vector<Place> places;
    std::vector<float> scores;
    for (const Tile tile : state.grid().tiles()) {
        if (walks.of(tile) == Areas::none || held[tile.index()] || state.map.owner[tile]) continue;
        const Yields yields = start_yields(state, tile);
        scores.push_back(static_cast<float>(worth_of(yields)));
        places.push_back(
            {tile, 0.8F * std::min(yields.food, 30) + 1.2F * std::min(yields.production, 10) +
                       (has_fresh_water(state, tile) ? 9 : 0) + (is_coastal(state, tile) ? 5 : 0) +
                       uniform(dice, 0, 3) - (walks.size_at(tile) < least_homeland ? 150 : 0)});
    }
    const float usual = quantile(scores, 0.7F);
    for (std::size_t i = 0; i < places.size(); ++i) {
        places[i].appeal -= scores[i] < usual ? 3 * (usual - scores[i]) : 2 * (scores[i] - usual);
    }
    return places;
}

/// About `wanted` places, the best of each block of the map, with their hinterland appraised too.
std::vector<Place> shortlist(const GameState& state, const Areas& walks,
                             const std::vector<Place>& places, int wanted) {
    const Grid& grid = state.grid();
    const int block = std::max(1, static_cast<int>(std::sqrt(places.size() / wanted)));
    std::vector<Place> best(grid.size());
    for (const Place& place : places) {
        const auto [x, y] = grid.coord(place.at);
        Place& held = best[grid.at(x / block, y / block).index()];
        if (!held.at || place.appeal > held.appeal) held = place;
    }
    std::erase_if(best, [](const Place& place) { return !place.at; });
    for (Place& place : best) {
        const auto good =
            std::ranges::count_if(grid.within(place.at, hinterland_radius), [&](Tile t) {
                return walks.of(t) == walks.of(place.at) && is_worth_working(state, t);
            });
        place.appeal += 0.4F * std::min<int>(good, 70) + 2 * std::min<int>(good, 30);
        // Starts push each other toward the map's rim, where a city has less to work.
        const auto inside = std::ranges::count_if(grid.within(place.at, start_rings + 1),
                                                  [&](Tile t) { return state.map.exists(t); });
        place.appeal += 1.5F * static_cast<float>(inside);
    }
    return best;
}

/// How well a place suits a civilization's bias. At most this outweighs somewhat better land, but
/// not being crowded.
float liking(const GameState& state, CivilizationId id, Tile start) {
    constexpr float per_tile = 10;
    constexpr int enough = 5;
    if (!id) return 0;
    const auto tiles_like = [&](const std::vector<TileFilter>& filters) {
        if (filters.empty()) return 0;
        return std::min<int>(enough,
                             std::ranges::count_if(state.grid().within(start, 2), [&](Tile tile) {
                                 return std::ranges::any_of(filters, [&](const TileFilter& filter) {
                                     return matches(state, filter, tile, state.map.ground(tile));
                                 });
                             }));
    };
    const Civilization& civilization = (*state.rules)[id];
    return per_tile * static_cast<float>(tiles_like(civilization.starts_near) -
                                         tiles_like(civilization.starts_away_from));
}

bool is_foreign(const GameState& state, Tile start, Tile tile) {
    return state.map.owner[tile] && state.map.owner[tile] != state.map.owner[start];
}

/// Makes dry farmland of the nearest tile that is not worth working, if there is one.
bool reclaim(GameState& state, Tile start) {
    const TerrainId plains = terrains_of(*state.rules)
                                 .map([](const Terrains& all) { return all.plains; })
                                 .value_or(TerrainId());
    for (const Tile tile : state.grid().within(start, start_rings)) {
        const Ground ground = state.map.ground(tile);
        const bool barren = is_habitable(*state.rules, ground) && !is_worth_working(state, tile);
        if (!plains || !barren || ground.terrain == plains || is_foreign(state, start, tile))
            continue;
        state.map.terrain.set(tile, plains);
        return true;
    }
    return false;
}

/// Adds one of `kinds` within `radius`, where it raises the start's score most and then as near as
/// may be. With `must_gain`, only if it does raise the score.
bool give(GameState& state, Tile start, int radius, const std::vector<ResourceId>& kinds,
          bool must_gain, Dice& dice) {
    std::tuple best(worth_of(start_yields(state, start)) - (must_gain ? 0 : 1), INT_MAX);
    std::pair<Tile, ResourceId> choice;
    for (const Tile tile : state.grid().within(start, radius) | std::views::drop(1)) {
        if (is_foreign(state, start, tile)) continue;
        std::vector<ResourceId> fitting = kinds;
        std::erase_if(fitting, [&](ResourceId id) { return !can_bear(state, tile, id); });
        if (fitting.empty()) continue;
        const ResourceId id = dice.pick(fitting);
        state.map.resource.set(tile, id);
        const std::tuple merit(worth_of(start_yields(state, start)),
                               dice.below(3) - state.grid().distance(start, tile));
        state.map.resource.set(tile, {});
        if (merit > best) std::tie(best, choice) = std::pair(merit, std::pair(tile, id));
    }
    if (choice.first) state.map.resource.set(choice.first, choice.second);
    return static_cast<bool>(choice.first);
}

/// The resources of a kind; with a start, only those not found within `radius` of it.
std::vector<ResourceId> resources_of(const GameState& state, ResourceKind kind, Tile start = {},
                                     int radius = 0) {
    std::vector<ResourceId> ids;
    std::ranges::copy_if(state.rules->resources.ids(), std::back_inserter(ids),
                         [&](ResourceId id) { return (*state.rules)[id].kind == kind; });
    for (const Tile tile : start ? state.grid().within(start, radius) : TileList()) {
        std::erase(ids, state.map.resource[tile]);
    }
    return ids;
}

}  // namespace

Result<std::vector<Tile>> choose_starts(const GameState& state, int count,
                                        std::span<const Tile> taken,
                                        std::span<const CivilizationId> civilizations) {
    if (count == 0) return {};
    const Grid& grid = state.grid();
    Dice dice(state.header.seed, "starts");
    const Areas walks = walkable_areas(state);
    const std::vector<Place> all = appraise_tiles(state, walks, dice);
    std::vector<Place> places = shortlist(state, walks, all, 300 + 30 * count);
    const int least_gap = state.rules->cities.min_distance;
    const Set<PlayerId> city_states = state.minor_players();
    std::erase_if(places, [&](const Place& place) {
        const auto crowds = [&](Tile at) { return at && grid.distance(at, place.at) < least_gap; };
        return std::ranges::any_of(state.cities, crowds, &City::at) ||
               std::ranges::any_of(city_states,
                                   [&](PlayerId id) { return crowds(state.players[id].start); });
    });

    std::vector<Tile> starts(taken.begin(), taken.end());
    starts.resize(taken.size() + count);
    // Starts spaced d apart have d² tiles each; coasts allow a slightly wider gap.
    const float fair_share = static_cast<float>(all.size()) / static_cast<float>(starts.size());
    std::vector<float> good_land(walks.sizes.size());
    for (const Place& place : all)
        good_land[walks.of(place.at)] += is_worth_working(state, place.at);
    const float good_share =
        std::max(1.F, std::reduce(good_land.begin(), good_land.end()) / starts.size());
    const float ideal_gap = 1.1F * std::sqrt(fair_share);
    const auto best_place = [&](CivilizationId civilization) {
        std::pair best(-1e9F, Tile());
        for (const auto& [at, appeal] : places) {
            int gap = Grid::max_side;
            int sharers = 1;
            for (const Tile other : starts) {
                if (other) gap = std::min(gap, grid.distance(at, other));
                sharers += other && walks.of(other) == walks.of(at);
            }
            if (gap < least_gap) continue;
            const float apart = std::sqrt(std::min(1.F, gap / ideal_gap));
            const float land = std::min(1.F, good_land[walks.of(at)] / (sharers * good_share));
            best = std::max(
                best, {appeal + 220 * apart + 80 * land + liking(state, civilization, at), at});
        }
        return best.second;
    };
    // Each start in turn takes the best place given all the others, until they have settled down.
    for (int round = 0; round < 4; ++round) {
        for (std::size_t i = taken.size(); i < starts.size(); ++i) {
            starts[i] = {};
            const std::size_t seat = i - taken.size();
            starts[i] =
                best_place(seat < civilizations.size() ? civilizations[seat] : CivilizationId());
            if (starts[i]) continue;
            return refuse(
                "the map has room for {}, not {}: each needs free land {} tiles from the next",
                counted(static_cast<int>(i), "start"), starts.size(), least_gap);
        }
    }
    return std::vector(starts.end() - count, starts.end());
}

int even_out_starts(GameState& state, std::span<const Tile> starts) {
    using enum ResourceKind;
    Dice dice(state.header.seed, "even starts");
    int placed = 0;
    const std::size_t luxuries = resources_of(state, luxury).size();
    for (const Tile start : starts) {
        for (int i = 0; i < wanted_luxuries; ++i) {
            const std::vector<ResourceId> lacking = resources_of(state, luxury, start, start_rings);
            if (luxuries - lacking.size() >= wanted_luxuries) break;
            placed += give(state, start, start_rings, lacking, false, dice);
        }
        for (const ResourceId id : resources_of(state, strategic, start, strategic_radius)) {
            placed += give(state, start, strategic_radius, {id}, false, dice);
        }
    }

    int best = 0;
    for (const Tile start : starts) best = std::max(best, worth_of(start_yields(state, start)));
    for (const Tile start : starts) {
        for (int gifts = 0; gifts < most_gifts; ++gifts, ++placed) {
            if (100 * worth_of(start_yields(state, start)) >= fair_percent * best ||
                !give(state, start, start_rings, resources_of(state, bonus), true, dice)) {
                break;
            }
        }
    }
    return placed;
}

void raise_start(GameState& state, Tile start, int target) {
    Dice dice(state.header.seed, "raise start");
    const std::vector<ResourceId> gifts = resources_of(state, ResourceKind::bonus);
    // After eight resources, prefer improving the soil, or a tundra start would be covered in deer.
    for (int step = 0; worth_of(start_yields(state, start)) < target; ++step) {
        if (step >= most_gifts && reclaim(state, start)) continue;
        if (!give(state, start, start_rings, gifts, true, dice) && !reclaim(state, start)) return;
    }
}

}  // namespace hexmarch::worldgen
