// Finds pieces that the terrain cuts off. Borders and other units are ignored, since those change.

#include "core/edit/audit.h"
#include "core/edit/reach.h"
#include "core/model/land.h"
#include "core/model/naming.h"
#include "core/sim/effect_index.h"

namespace hexmarch {
namespace {

/// A settler with no more land than this counts as trapped rather than as starting on an island.
constexpr std::size_t cramped_tiles = 3;

/// Visits the tiles that a land unit can reach from `starts`, nearest first, until `enough(tile)`.
/// Returns the tiles seen, or nothing if `enough` stopped it.
template <class Enough>
std::optional<std::vector<bool>> flood(const GameState& state, std::vector<Tile> starts,
                                       bool embarks, Enough enough) {
    const Ruleset& rules = *state.rules;
    std::vector<bool> seen(state.grid().size());
    for (const Tile tile : starts) seen[tile.index()] = true;
    for (std::size_t next = 0; next < starts.size(); ++next) {
        const Tile from = starts[next];
        if (enough(from)) return {};
        for (const Tile tile : state.grid().neighbours(from)) {
            if (!tile || seen[tile.index()]) continue;
            const Ground ground = state.map.ground(tile);
            if (is_impassable(rules, ground) ||
                (rules[ground.terrain].deep && !rules.stats_in_use.contains(Stat::ocean)))
                continue;
            if (is_water(rules, ground) && !embarks && !is_water(state, from)) continue;
            seen[tile.index()] = true;
            starts.push_back(tile);
        }
    }
    return seen;
}

bool is_free_site(const GameState& state, PlayerId player, Tile tile) {
    const PlayerId owner = state.map.owner[tile];
    return is_land(state, tile) && (!owner || owner == player) &&
           std::ranges::none_of(state.cities, [&](const City& city) {
               return state.grid().distance(city.at, tile) < state.rules->cities.min_distance;
           });
}

void warn_if_stranded(Audit& audit, const Unit& settler, const Place& place) {
    const GameState& state = audit.state;
    const bool embarks = !EffectIndex(state, settler.owner, {})[Stat::embark].empty();
    std::size_t land = 0;
    bool site = false;
    const auto shut_in = flood(state, {settler.at}, embarks, [&](Tile tile) {
        land += is_land(state, tile) ? 1 : 0;
        site = site || is_free_site(state, settler.owner, tile);
        return site && land > cramped_tiles;
    });
    if (!shut_in) return;
    audit.add(place, "{} is stranded at {}: it can reach {}", name_of(state, settler),
              state.grid().label(settler.at),
              site ? "hardly any land" : "no place where a city may stand");
}

void warn_of_far_camps(Audit& audit) {
    const GameState& state = audit.state;
    if (state.camps.empty()) return;
    const std::vector<bool> reached = within_anyones_reach(state);
    for_each_placed("camps", state.camps, [&](const Camp& camp, const Place& place) {
        if (reached[camp.at.index()]) return;
        audit.add(place, "the camp at {} is unreachable: no land or coast leads there",
                  state.grid().label(camp.at));
    });
}

}  // namespace

std::vector<bool> within_anyones_reach(const GameState& state) {
    std::vector<Tile> starts;
    for (const City& city : state.cities) starts.push_back(city.at);
    for (const Unit& unit : state.units) {
        if (state.kind_of(unit.owner).realm) starts.push_back(unit.at);
    }
    if (starts.empty()) return std::vector(state.grid().size(), true);
    // Any civilization may learn to embark.
    return *flood(state, std::move(starts), true, [](Tile) { return false; });
}

void warn_of_reach(Audit& audit) {
    const GameState& state = audit.state;
    for_each_placed("units", state.units, [&](const Unit& unit, const Place& place) {
        if (state.kind_of(unit.owner).realm && (*state.rules)[unit.type].can(Ability::found_city)) {
            warn_if_stranded(audit, unit, place);
        }
    });
    warn_of_far_camps(audit);
}

}  // namespace hexmarch
