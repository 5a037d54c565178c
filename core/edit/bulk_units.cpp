// Moving an army in formation.

#include "core/edit/bulk.h"
#include "core/edit/shapes.h"
#include "core/model/land.h"
#include "core/model/naming.h"

namespace hexmarch {
namespace {

/// How far from its place in the formation a unit may be put.
constexpr int furthest_from_rank = 3;

/// Knows what stands where, as the units of an army are set down one by one.
class Quarters {
public:
    /// The units on the sorted tiles are lifted off the map.
    Quarters(const GameState& state, const std::vector<Tile>& lifted) : state_(state) {
        for (const City& city : state.cities) city_owners_[city.at] = city.owner;
        for (const Unit& unit : state.units) {
            if (!std::ranges::binary_search(lifted, unit.at)) standing_.emplace(unit.at, &unit);
        }
    }

    /// Sets the unit down, if the tile suits it.
    bool take(const Unit& unit, Tile tile) {
        if (!state_.map.exists(tile) || !suits(unit, tile) || !has_room(unit, tile)) return false;
        standing_.emplace(tile, &unit);
        return true;
    }

private:
    bool suits(const Unit& unit, Tile tile) const {
        const auto city = city_owners_.find(tile);
        const bool in_city = city != city_owners_.end();
        if (in_city && city->second != unit.owner) return false;
        if (!can_stand(*state_.rules, unit.type, state_.map.ground(tile), in_city)) return false;
        // A drag along a coast should not embark those who were ashore.
        const bool afloat = (*state_.rules)[unit.type].sails || is_water(state_, unit.at);
        if (!afloat && is_water(state_, tile)) return false;
        return !state_.kind_of(unit.owner).clears_camps ||
               std::ranges::count(state_.camps, tile, &Camp::at) == 0;
    }

    bool has_room(const Unit& unit, Tile tile) const {
        const Ruleset& rules = *state_.rules;
        const auto [first, last] = standing_.equal_range(tile);
        return std::none_of(first, last, [&](const auto& entry) {
            const Unit& other = *entry.second;
            return other.owner != unit.owner ||
                   rules[other.type].civilian() == rules[unit.type].civilian();
        });
    }

    const GameState& state_;
    std::map<Tile, PlayerId> city_owners_;
    std::multimap<Tile, const Unit*> standing_;
};

}  // namespace

Result<edit::PutUnits> move_units(const GameState& state, std::span<const Tile> tiles, Tile from,
                                  Tile to) {
    const Grid& grid = state.grid();
    if (!grid.has(from) || !grid.has(to)) return refuse("the tile is off the map");
    const std::vector<Tile> lifted = tidied({tiles.begin(), tiles.end()});
    const auto rank_of = [&](const Unit& unit) {
        return grid.axial(unit.at) + grid.offset(from, to);
    };
    Quarters quarters(state, lifted);
    edit::PutUnits moved;
    const auto put = [&](const Unit& unit, Tile tile) {
        if (!quarters.take(unit, tile)) return false;
        moved.units.emplace_back(unit).at = tile;
        return true;
    };
    // Those that fit go first, so that no displaced unit takes the place of another.
    std::vector<const Unit*> displaced;
    for (const Unit& unit : state.units) {
        if (std::ranges::binary_search(lifted, unit.at) && !put(unit, grid.at(rank_of(unit)))) {
            displaced.push_back(&unit);
        }
    }
    for (const Unit* unit : displaced) {
        const Coord wanted = grid.to_coord(rank_of(*unit));
        const Tile nearest =
            grid.at(grid.wraps() ? wanted.x : std::clamp(wanted.x, 0, grid.width() - 1),
                    std::clamp(wanted.y, 0, grid.height() - 1));
        if (std::ranges::none_of(grid.within(nearest, furthest_from_rank),
                                 [&](Tile tile) { return put(*unit, tile); })) {
            return refuse("there is no room for {} near {}", name_of(state, *unit),
                          grid.label(nearest));
        }
    }
    if (moved.units.empty()) return refuse("no unit stands on these tiles");
    return moved;
}

}  // namespace hexmarch
