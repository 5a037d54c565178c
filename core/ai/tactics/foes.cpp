#include "core/ai/tactics/foes.h"

#include "core/ai/strength.h"

namespace hexmarch::tactics {
namespace {

Foe soldier_foe(const Reasoner& reasoner, const Unit& unit) {
    const TacticsWeights& weights = reasoner.ai.tactics;
    const UnitType& type = reasoner.type_of(unit);
    const int whole =
        weighted(value_of(reasoner, unit),
                 reasoner.view.is_outlaw(unit.owner) ? weights.barbarian_percent : 100);
    const int strength = type.ranged > 0 ? type.ranged : type.strength;
    return {.unit = &unit,
            .at = unit.at,
            .hp = unit.hp,
            .value = weighted(whole, 100 - weights.wound_percent),
            .per_hp = weighted(whole, weights.wound_percent),
            .attack = strength * (100 + weights.per_level * unit.promotions.size()),
            .ranged = type.ranged > 0};
}

Foe city_foe(const Reasoner& reasoner, Tile tile) {
    const City* city = reasoner.known.city(tile);
    return {.at = tile,
            .hp = city ? city->hp : city_health,
            .value = reasoner.ai.tactics.city,
            .attack = weighted(likely_strength(reasoner, tile),
                               reasoner.rules.cities.defense.shot_percent),
            .ranged = true,
            .in_sight = city != nullptr};
}

/// A tile from which a foe could strike, and the cells on its way there.
struct Foothold {
    Tile at;
    int moves_left = 0;
    Cells way;
};

class FoeWalk {
public:
    FoeWalk(const Reasoner& reasoner, const Field& field) : reasoner_(reasoner), field_(field) {}

    List<Foothold, 20> footholds_of(const Foe& foe) const {
        List<Foothold, 20> footholds{{foe.at, 1}};
        // A city's garrison and a camp's guard stay where they are.
        if (!foe.unit || reasoner_.known.city(foe.at) || reasoner_.known.has_camp(foe.at))
            return footholds;
        const UnitType& type = reasoner_.type_of(*foe.unit);
        footholds.front().moves_left = type.moves * move_scale;
        for (std::size_t i = 0; i < footholds.size() && footholds.size() < most_cells; ++i) {
            const Foothold from = footholds[i];
            // Only along a road does a step take less than a move.
            if (from.moves_left <= move_scale && !reasoner_.known.footing(from.at).paved) continue;
            for (const Side side : all_sides) {
                const Tile to = reasoner_.view.grid().neighbour(from.at, side);
                if (!to) continue;
                const int left = from.moves_left - cost(type, {from.at, side}, to);
                if (left <= 0 || std::ranges::find(footholds, to, &Foothold::at) != footholds.end())
                    continue;
                Foothold next{to, left, from.way};
                if (const auto cell = std::ranges::find(field_.cells, to, &Cell::at);
                    cell != field_.cells.end())
                    next.way.set(static_cast<std::size_t>(cell - field_.cells.begin()));
                footholds.push_back(next);
            }
        }
        return footholds;
    }

    bool can_strike(const Foe& foe, Tile from, const Cell& cell) const {
        const int steps = reasoner_.distance(from, cell.at);
        if (!foe.unit) return !cell.city && steps <= reasoner_.rules.cities.defense.range;
        const UnitType& type = reasoner_.type_of(*foe.unit);
        if (foe.ranged)
            return steps == 1 || (steps > 1 && steps <= type.range && sees(from, cell.at));
        return steps == 1 && (cell.city || type.sails == reasoner_.is_water(cell.at));
    }

private:
    int cost(const UnitType& type, Edge edge, Tile to) const {
        const Knowledge& known = reasoner_.known;
        const Footing there = known.footing(to);
        if (!there.known) return move_scale;
        if (there.impassable || there.water != type.sails ||
            (there.city_owner && !reasoner_.view.is_enemy(there.city_owner)))
            return all_moves;
        if (type.sails || type.can(Ability::ignore_terrain)) return move_scale;
        if (known.river(edge) != Flow::none) return all_moves;
        if (there.paved && known.footing(edge.tile).paved)
            return std::max(1, reasoner_.rules.movement.road_sixths);
        return move_scale * there.going;
    }

    /// The height of the ground, and of what grows on it.
    std::pair<int, int> heights(Tile tile) const {
        if (!reasoner_.known.has_explored(tile)) return {};
        const Ground ground = reasoner_.known.ground(tile);
        return {reasoner_.rules.reliefs[ground.relief].height,
                ground.feature ? reasoner_.rules[ground.feature].cover.height : 0};
    }

    /// Exact at two tiles. Beyond that it takes the worst case.
    bool sees(Tile from, Tile target) const {
        if (reasoner_.distance(from, target) > 2) return true;
        const auto top = [&](Tile tile) { return std::apply(std::plus(), heights(tile)); };
        return std::ranges::any_of(reasoner_.view.grid().neighbours(from), [&](Tile between) {
            return between && reasoner_.distance(between, target) == 1 &&
                   (top(between) <= heights(from).first || top(between) < top(target));
        });
    }

    const Reasoner& reasoner_;
    const Field& field_;
};

}  // namespace

int value_of(const Reasoner& reasoner, const Unit& unit) {
    const TacticsWeights& weights = reasoner.ai.tactics;
    const UnitType& type = reasoner.type_of(unit);
    const int plain =
        std::max(10 * type.cost, weights.per_strength * std::max(type.strength, type.ranged));
    return std::min(weighted(plain, 100 + weights.per_level * unit.promotions.size()), 100'000);
}

List<Foe, most_foes> foes_around(const Reasoner& reasoner, Tile centre, int radius) {
    List<Foe, most_foes> foes;
    const auto add = [&](const Foe& foe) {
        if (foes.size() < most_foes) foes.push_back(foe);
    };
    for (const Tile tile : reasoner.view.grid().within(centre, radius)) {
        if (const PlayerId owner = reasoner.known.city_owner(tile)) {
            if (!reasoner.view.is_enemy(owner)) continue;
            add(city_foe(reasoner, tile));
        } else if (!reasoner.view.shows_enemy(tile)) {
            continue;
        }
        const Unit* soldier = reasoner.known.military(tile);
        if (soldier) add(soldier_foe(reasoner, *soldier));
    }
    return foes;
}

void chart_approaches(const Reasoner& reasoner, Field& field) {
    const FoeWalk walk(reasoner, field);
    const Grid& grid = reasoner.view.grid();
    for (const FoeId id : id_range<FoeId>(0, field.foes.size())) {
        const Foe& foe = field[id];
        const bool posted = reasoner.known.city(foe.at) || reasoner.known.has_camp(foe.at);
        const bool embarked =
            foe.unit && !reasoner.type_of(*foe.unit).sails && reasoner.is_water(foe.at);
        if (foe.unit && (foe.ranged ? embarked : posted)) continue;

        const auto footholds = walk.footholds_of(foe);
        const int range = foe.unit ? std::max(1, reasoner.type_of(*foe.unit).range)
                                   : reasoner.rules.cities.defense.range;
        const int reach = grid.distance(foe.at, footholds.back().at) + 1 + range;
        for (Cell& cell : field.cells) {
            if (!grid.are_within(foe.at, cell.at, reach)) continue;
            Approach approach{id};
            for (const Foothold& foothold : footholds) {
                if (!grid.are_within(foothold.at, cell.at, range) ||
                    !walk.can_strike(foe, foothold.at, cell))
                    continue;
                if (foothold.way.none()) approach.ways.clear();
                approach.ways.push_back(foothold.way);
                if (foothold.way.none() || approach.ways.size() == 3) break;
            }
            if (!approach.ways.empty()) cell.approaches.push_back(std::move(approach));
        }
    }
}

}  // namespace hexmarch::tactics
