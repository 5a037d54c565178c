#include "core/ai/influence.h"

#include "core/model/land.h"
#include "core/rules/ai_weights.h"

namespace hexmarch {
namespace {

struct Source {
    Tile at;
    int amount = 0;
    const Unit* unit = nullptr;
    const City* city = nullptr;
    ImprovementId works;
};

int range_of(const PlayerView& view, InfluenceLayer layer) {
    const InfluenceWeights& weights = view.rules().ai->influence;
    return layer == InfluenceLayer::loot ? weights.loot_steps : weights.steps;
}

template <class Visit>
void for_each_loot(const PlayerView& view, Tile tile, Visit visit) {
    const InfluenceWeights& weights = view.rules().ai->influence;
    const Knowledge& known = view.known();
    if (!known.has_explored(tile)) return;
    if (const City* city = known.city(tile)) {
        const bool spared = view.player() == barbarians && view.turn() < city->safe_until;
        const int weakness = weights.city * (city_health - city->hp) / city_health +
                             (known.military(tile) ? 0 : weights.city / 4);
        if (view.is_enemy(city->owner) && !spared) visit({tile, weakness, nullptr, city});
    }
    if (known.city_owner(tile)) return;

    Ground ground = known.ground(tile);
    if (const ImprovementId works = ground.working_improvement()) {
        visit({.at = tile, .amount = pillage_value(view, ground), .works = works});
        ground.pillaged = true;
    }
    visit({.at = tile, .amount = pillage_value(view, ground), .works = view.rules().road});
    if (const Unit* civilian = known.civilian(tile); civilian && view.is_enemy(civilian->owner)) {
        visit({tile, weights.civilian, civilian});
    }
}

/// Calls `visit(source)` for each source that stands on the tile.
template <class Visit>
void for_each_source(const PlayerView& view, InfluenceLayer layer, Tile tile, Visit visit) {
    if (layer == InfluenceLayer::loot) {
        return for_each_loot(view, tile, [&](const Source& source) {
            if (source.amount > 0) visit(source);
        });
    }
    const auto counts = [&](PlayerId owner) {
        return layer == InfluenceLayer::ally ? view.is_ally(owner) : view.is_enemy(owner);
    };
    if (const Unit* unit = view.known().military(tile); unit && counts(unit->owner)) {
        visit(Source{tile, power_of(view.rules(), *unit), unit});
    }
    if (const City* city = view.known().city(tile); city && counts(city->owner)) {
        const int power = std::min(view.strength_of(*city), 100'000) * city->hp / 100;
        visit(Source{tile, power, nullptr, city});
    }
}

/// Loot is smelled from afar, over any ground.
int loot_after(const PlayerView& view, int amount, int steps) {
    std::int64_t scaled = std::int64_t{amount} * 1000;
    for (int i = 0; i < steps; ++i) {
        scaled = scaled * view.rules().ai->influence.loot_falloff_percent / 100;
    }
    return static_cast<int>(scaled / 1000);
}

/// Strength halves at each step and goes round impassable ground. It reaches across a shore, but
/// no further than the first tile of the other element.
template <class Add>
void spread_power(const PlayerView& view, const Source& source, Add add) {
    const Ruleset& rules = view.rules();
    const bool sails = source.unit && rules[source.unit->type].sails;
    TileList reached{source.at};
    TileList front{source.at};
    add(source.at, source.amount);
    for (int step = 1; step <= rules.ai->influence.steps; ++step) {
        for (const Tile from : std::exchange(front, {})) {
            for (const Tile to : view.grid().neighbours(from)) {
                if (!to || std::ranges::find(reached, to) != reached.end()) continue;
                reached.push_back(to);
                const bool known = view.known().has_explored(to);
                const Ground ground = known ? view.known().ground(to) : Ground();
                if (known && is_impassable(rules, ground)) continue;
                add(to, source.amount >> step);
                if (!known || is_water(rules, ground) == sails) front.push_back(to);
            }
        }
    }
}

template <class Add>
void spread(const PlayerView& view, InfluenceLayer layer, const Source& source, Add add) {
    if (layer != InfluenceLayer::loot) return spread_power(view, source, add);
    for (const Tile tile : view.grid().within(source.at, range_of(view, layer))) {
        add(tile, loot_after(view, source.amount, view.grid().distance(source.at, tile)));
    }
}

}  // namespace

int power_of(const Ruleset& rules, const Unit& unit) {
    return std::max(rules[unit.type].strength, rules[unit.type].ranged) * unit.hp;
}

int pillage_value(const PlayerView& view, const Ground& ground) {
    const InfluenceWeights& weights = view.rules().ai->influence;
    if (ground.owner && !view.is_enemy(ground.owner)) return 0;
    if (!ground.working_improvement()) return ground.road == Road::intact ? weights.road : 0;
    return ground.resource ? weights.improved_resource : weights.improvement;
}

std::vector<int> influence_map(const PlayerView& view, InfluenceLayer layer) {
    std::vector<int> values(view.grid().size());
    for (const Tile tile : view.grid().tiles()) {
        for_each_source(view, layer, tile, [&](const Source& source) {
            spread(view, layer, source, [&](Tile to, int amount) { values[to.index()] += amount; });
        });
    }
    return values;
}

std::vector<InfluenceSource> influence_sources(const PlayerView& view, InfluenceLayer layer,
                                               Tile tile) {
    std::vector<InfluenceSource> sources;
    for (const Tile near : view.grid().within(tile, range_of(view, layer))) {
        for_each_source(view, layer, near, [&](const Source& source) {
            spread(view, layer, source, [&](Tile to, int amount) {
                if (to != tile || amount == 0) return;
                sources.push_back({source.unit   ? view.words("{}", *source.unit)
                                   : source.city ? view.words("{}", *source.city)
                                                 : view.words("{}", source.works),
                                   source.at, amount});
            });
        });
    }
    std::ranges::stable_sort(sources, std::greater(), &InfluenceSource::amount);
    return sources;
}

LocalInfluence::LocalInfluence(const PlayerView& view, InfluenceLayer layer, Tile centre,
                               int radius, UnitId without) {
    const Grid& grid = view.grid();
    const int range = range_of(view, layer);
    const TileList area = grid.within(centre, radius);
    for (const Tile near : grid.within(centre, radius + range)) {
        for_each_source(view, layer, near, [&](const Source& source) {
            if (source.unit && source.unit->id == without) return;
            if (layer != InfluenceLayer::loot) {
                return spread_power(view, source,
                                    [&](Tile to, int amount) { values_[to] += amount; });
            }
            for (const Tile tile : area) {
                const int steps = grid.distance(near, tile);
                if (steps <= range) values_[tile] += loot_after(view, source.amount, steps);
            }
        });
    }
}

}  // namespace hexmarch
