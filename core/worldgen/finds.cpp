#include "core/worldgen/finds.h"

#include "core/model/land.h"
#include "core/worldgen/areas.h"
#include "core/worldgen/seating.h"
#include "core/worldgen/shuffle.h"

namespace hexmarch::worldgen {
namespace {

/// The gaps that are tried in turn, until there is room.
constexpr std::array wonder_gaps{12, 8, 4};
constexpr std::array ruin_gaps{4, 3, 2};
/// The rest of the ruins lie out in the wilds.
constexpr int near_ruins_percent = 60;

int one_for_every(const GameState& state, int tiles) {
    if (tiles <= 0) return 0;
    const auto land = std::ranges::count_if(state.grid().tiles(),
                                            [&](Tile tile) { return is_land(state, tile); });
    return static_cast<int>((land + tiles / 2) / tiles);
}

bool keeps_gap(const Grid& grid, Tile tile, std::span<const Tile> others, int gap) {
    return std::ranges::all_of(others,
                               [&](Tile other) { return grid.distance(tile, other) >= gap; });
}

/// In a random order, the tiles that nobody uses and that are beyond `radius` of every start and
/// city.
std::vector<Tile> wild_tiles(const GameState& state, int radius, Dice dice) {
    std::vector<char> barred(state.grid().size());
    const auto bar = [&](Tile centre, int reach) {
        for (const Tile tile : state.grid().within(centre, reach)) barred[tile.index()] = true;
    };
    for (const Tile home : homes_of_civilizations(state)) bar(home, radius);
    for (const PlayerId id : state.minor_players()) {
        if (const Tile start = state.players[id].start) bar(start, 1);
    }
    for (const City& city : state.cities) bar(city.at, 1);
    for (const Unit& unit : state.units) bar(unit.at, 0);
    for (const Camp& camp : state.camps) bar(camp.at, 0);
    std::vector<Tile> tiles;
    std::ranges::copy_if(state.grid().tiles(), std::back_inserter(tiles), [&](Tile tile) {
        const Ground ground = state.map.ground(tile);
        return !barred[tile.index()] && !is_impassable(*state.rules, ground) && !ground.owner &&
               !ground.resource && !ground.improvement && ground.road == Road::none;
    });
    return shuffled(std::move(tiles), dice);
}

/// Whether the open tiles around this one make a single arc, so that all who crossed it can go
/// round.
bool can_be_skirted(const GameState& state, Tile tile, const TileTest& is_open) {
    const auto& ring = state.grid().neighbours(tile);
    const auto open = [&](std::size_t side) {
        const Tile near = ring[side % ring.size()];
        return state.map.exists(near) && !is_impassable(*state.rules, state.map.ground(near)) &&
               is_open(near);
    };
    int arcs = 0;
    for (std::size_t side = 0; side < ring.size(); ++side) arcs += !open(side) && open(side + 1);
    return arcs <= 1;
}

bool suits_wonder(const GameState& state, Tile tile, const Feature& wonder) {
    const Ruleset& rules = *state.rules;
    if (!wonder.terrains.contains(state.map.terrain[tile]) || is_water(state, tile) != wonder.water)
        return false;
    const auto same_element = [&](Tile near) { return is_water(state, near) == wonder.water; };
    const auto shallow = [&](Tile near) {
        return same_element(near) && !rules[state.map.terrain[near]].deep;
    };
    const auto habitable = [&](Tile near) {
        return state.map.exists(near) && is_habitable(rules, state.map.ground(near));
    };
    return std::ranges::any_of(state.grid().neighbours(tile), habitable) &&
           can_be_skirted(state, tile, same_element) && can_be_skirted(state, tile, shallow);
}

class RuinDealer {
public:
    explicit RuinDealer(GameState& state)
        : state_(state),
          walks_(walkable_areas(state)),
          homes_(shuffled(homes_of_civilizations(state), Dice(state.header.seed, "ruin order"))),
          sites_(wild_tiles(state, ruin_free_radius, Dice(state.header.seed, "ruin sites"))),
          gaps_(state.grid().size(), ruin_gaps.front()) {
        const Improvement& ruins = (*state.rules)[state.rules->ruins];
        std::erase_if(sites_, [&](Tile tile) {
            const FeatureId feature = state.map.feature[tile];
            return walks_.of(tile) == Areas::none || (feature && !ruins.keeps.contains(feature));
        });
    }

    int deal(int wanted) {
        const int homes = std::max(1, static_cast<int>(homes_.size()));
        int share = std::max(1, wanted * near_ruins_percent / 100 / homes);
        bring_up_to(share, wanted);
        const auto is_remote = [&](Tile tile) {
            return std::ranges::none_of(homes_, [&](Tile home) { return is_near(home, tile); });
        };
        while (count() < wanted && add(is_remote, ruin_gaps[1])) {
        }
        while (count() < wanted && bring_up_to(++share, wanted)) {
        }
        return count();
    }

private:
    int count() const { return static_cast<int>(placed_.size()); }

    bool is_near(Tile home, Tile tile) const {
        return walks_.of(home) == walks_.of(tile) &&
               state_.grid().distance(home, tile) <= ruins_reach;
    }

    int count_near(Tile home) const {
        return static_cast<int>(
            std::ranges::count_if(placed_, [&](Tile tile) { return is_near(home, tile); }));
    }

    void place(Tile site) {
        state_.map.improvement.set(site, state_.rules->ruins);
        placed_.push_back(site);
        for (const Tile tile : state_.grid().within(site, ruin_gaps.front())) {
            int& gap = gaps_[tile.index()];
            gap = std::min(gap, state_.grid().distance(site, tile));
        }
    }

    bool add(const TileTest& fits, int least_gap) {
        for (const int gap : ruin_gaps) {
            const auto site = std::ranges::find_if(
                sites_, [&](Tile tile) { return gaps_[tile.index()] >= gap && fits(tile); });
            if (site != sites_.end()) {
                place(*site);
                return true;
            }
            if (gap <= least_gap) break;
        }
        return false;
    }

    /// Gives one more to each home that has too few, round by round. False if one has no room left,
    /// and then no home is more than one ahead of it.
    bool bring_up_to(int share, int wanted) {
        bool all_served = !homes_.empty();
        for (int round = 1; round <= share && all_served; ++round) {
            for (const Tile home : homes_) {
                if (count() >= wanted || count_near(home) >= round) continue;
                const auto near = [&](Tile tile) { return is_near(home, tile); };
                const auto only_its_own = [&](Tile tile) {
                    return near(tile) && std::ranges::count_if(homes_, [&](Tile other) {
                                             return is_near(other, tile);
                                         }) == 1;
                };
                all_served &= add(only_its_own, ruin_gaps.back()) || add(near, ruin_gaps.back());
            }
        }
        return all_served;
    }

    GameState& state_;
    Areas walks_;
    std::vector<Tile> homes_;
    std::vector<Tile> sites_;
    std::vector<Tile> placed_;
    /// How far each tile is from the nearest ruins, up to the widest gap.
    std::vector<int> gaps_;
};

}  // namespace

int place_natural_wonders(GameState& state) {
    const Ruleset& rules = *state.rules;
    const auto is_wonder = [&](FeatureId id) { return id && rules[id].wonder; };
    const int wanted = one_for_every(state, rules.discoveries.tiles_per_wonder);
    if (wanted == 0 || std::ranges::any_of(state.map.feature, is_wonder)) return 0;
    std::vector<FeatureId> kinds;
    std::ranges::copy_if(rules.features.ids(), std::back_inserter(kinds), is_wonder);
    kinds = shuffled(std::move(kinds), Dice(state.header.seed, "natural wonders"));
    const std::vector<Tile> sites =
        wild_tiles(state, wonder_free_radius, Dice(state.header.seed, "wonder sites"));

    std::vector<Tile> placed;
    for (const int gap : wonder_gaps) {
        for (FeatureId& kind : kinds) {
            if (!kind || std::ssize(placed) == wanted) continue;
            const auto site = std::ranges::find_if(sites, [&](Tile tile) {
                return keeps_gap(state.grid(), tile, placed, gap) &&
                       suits_wonder(state, tile, rules[kind]);
            });
            if (site == sites.end()) continue;
            Ground ground = state.map.ground(*site);
            ground.feature = std::exchange(kind, FeatureId());
            state.map.set_ground(*site, well_formed(rules, ground));
            placed.push_back(*site);
        }
    }
    return static_cast<int>(placed.size());
}

int place_ruins(GameState& state) {
    const Ruleset& rules = *state.rules;
    const int wanted = rules.ruins ? one_for_every(state, rules.discoveries.tiles_per_ruin) : 0;
    const auto are_ruins = [&](ImprovementId id) { return id && rules[id].ruins; };
    if (wanted == 0 || std::ranges::any_of(state.map.improvement, are_ruins)) return 0;
    return RuinDealer(state).deal(wanted);
}

}  // namespace hexmarch::worldgen
