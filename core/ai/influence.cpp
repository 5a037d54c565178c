#include "core/ai/influence.h"

#include <bitset>

#include "core/ai/local_influence.h"
#include "core/ai/sites.h"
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

[[gnu::always_inline]] inline bool has_works(const PlayerView& view, Tile tile) {
    if (!view.known().has_explored(tile)) return false;
    const Ground ground = view.known().ground(tile);
    return ground.working_improvement() || ground.road == Road::intact;
}

int range_of(const PlayerView& view, InfluenceLayer layer) {
    const InfluenceWeights& weights = view.weights().influence;
    return layer == InfluenceLayer::loot ? weights.loot_steps : weights.steps;
}

template <class Visit>
void for_each_loot(const PlayerView& view, Tile tile, Visit visit) {
    const InfluenceWeights& weights = view.weights().influence;
    const Knowledge& known = view.known();
    if (!has_works(view, tile) && !known.occupier(tile)) return;
    Ground ground = known.ground(tile);
    if (const City* city = known.city(tile)) {
        const bool spared = !view.kind().takes_cities && view.turn() < city->safe_until;
        const int weakness = weights.city * (city_health - city->hp) / city_health +
                             (known.military(tile) ? 0 : weights.city / 4);
        if (view.is_enemy(city->owner) && !spared) visit({tile, weakness, nullptr, city});
    }
    if (known.city_owner(tile)) return;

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
    const PlayerId owner = view.known().occupier(tile);
    if (!owner || !(layer == InfluenceLayer::ally ? view.is_ally(owner) : view.is_enemy(owner)))
        return;
    if (const Unit* unit = view.known().military(tile)) {
        visit(Source{tile, power_of(view.rules(), *unit), unit});
    }
    if (const City* city = view.known().city(tile)) {
        const int power = std::min(view.strength_of(*city), 100'000) * city->hp / 100;
        visit(Source{tile, power, nullptr, city});
    }
}

/// Loot spreads over any ground.
Scent scent_of(const PlayerView& view, int amount) {
    const InfluenceWeights& weights = view.weights().influence;
    Scent scent{};
    std::int64_t scaled = std::int64_t{amount} * 1000;
    for (int& left : scent | std::views::take(weights.loot_steps + 1)) {
        left = static_cast<int>(scaled / 1000);
        scaled = scaled * weights.loot_falloff_percent / 100;
    }
    return scent;
}

enum class Element : std::uint8_t { unknown, impassable, land, water };

Element element_of(const PlayerView& view, Tile tile) {
    const Footing footing = view.known().footing(tile);
    if (!footing.known) return Element::unknown;
    if (footing.impassable) return Element::impassable;
    return footing.water ? Element::water : Element::land;
}

/// Whether strength goes on from a tile of this kind.
bool carries(const PlayerView& view, const Source& source, Element element) {
    const bool sails = source.unit && view.rules()[source.unit->type].sails;
    return element != Element::impassable && element != (sails ? Element::land : Element::water);
}

/// Strength halves at each step and goes around impassable ground. It crosses a shore, but only as
/// far as the first tile on the other side.
template <class Add>
void spread_power(const PlayerView& view, const Source& source, Add add) {
    struct Reached {
        Tile tile;
        Axial step;
        int steps = 0;
    };
    constexpr int span = 2 * field_info<&InfluenceWeights::steps>.max + 1;
    const auto place = [](Axial step) {
        const int index = (step.r + span / 2) * span + step.q + span / 2;
        return static_cast<std::size_t>(index);
    };
    std::bitset<std::size_t{span} * span> met;
    met[place({})] = true;
    boost::container::small_vector<Reached, 40> front{{source.at, {}, 0}};
    add(source.at, source.amount);
    const Grid& grid = view.grid();
    const int range = view.weights().influence.steps;
    const bool narrow = grid.wraps() && grid.width() <= 2 * range;
    for (std::size_t next = 0; next < front.size() && front[next].steps < range; ++next) {
        const Reached from = front[next];
        for (const Side side : all_sides) {
            const Tile to = grid.neighbour(from.tile, side);
            if (!to) continue;
            const Axial step =
                narrow ? grid.offset(source.at, to) : from.step + side_steps[index_of(side)];
            if (met[place(step)]) continue;
            met[place(step)] = true;
            const Element element = element_of(view, to);
            if (element == Element::impassable) continue;
            add(to, source.amount >> (from.steps + 1));
            if (from.steps + 1 < range && carries(view, source, element)) {
                front.push_back({to, step, from.steps + 1});
            }
        }
    }
}

/// Whether the source's strength comes to a tile that is `steps` away with no detour.
bool comes_straight(const PlayerView& view, const Source& source, Tile tile, int steps) {
    return steps <= 1 || std::ranges::any_of(view.grid().neighbours(tile), [&](Tile near) {
               return near && view.grid().are_within(source.at, near, steps - 1) &&
                      carries(view, source, element_of(view, near)) &&
                      comes_straight(view, source, near, steps - 1);
           });
}

/// What `spread_power` brings to one tile in range.
int power_reaching(const PlayerView& view, const Source& source, Tile tile) {
    const int steps = view.grid().distance(source.at, tile);
    if (steps > 0 && element_of(view, tile) == Element::impassable) return 0;
    if (comes_straight(view, source, tile, steps)) return source.amount >> steps;
    int power = 0;
    if (steps < view.weights().influence.steps) {
        spread_power(view, source, [&](Tile to, int amount) { power += to == tile ? amount : 0; });
    }
    return power;
}

template <class Add>
void spread(const PlayerView& view, InfluenceLayer layer, const Source& source, Add add) {
    if (layer != InfluenceLayer::loot) return spread_power(view, source, add);
    const Scent scent = scent_of(view, source.amount);
    for (const Tile tile : view.grid().within(source.at, range_of(view, layer))) {
        add(tile, scent[static_cast<std::size_t>(view.grid().distance(source.at, tile))]);
    }
}

std::vector<InfluenceSource> spread_sources(const PlayerView& view, InfluenceLayer layer,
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
    return sources;
}

}  // namespace

int power_of(const Ruleset& rules, const Unit& unit) {
    return std::max(rules[unit.type].strength, rules[unit.type].ranged) * unit.hp;
}

[[gnu::flatten]] TileList works_within(const PlayerView& view, Tile centre, int radius) {
    return view.grid().within(centre, radius, [&](Tile tile) { return has_works(view, tile); });
}

int pillage_value(const PlayerView& view, const Ground& ground) {
    const InfluenceWeights& weights = view.weights().influence;
    if (ground.owner && !view.is_enemy(ground.owner)) return 0;
    if (!works_to_pillage(view.rules(), ground))
        return ground.road == Road::intact ? weights.road : 0;
    return ground.resource ? weights.improved_resource : weights.improvement;
}

bool can_pillage_in_place(const PlayerView& view, const Unit& unit) {
    const Ground ground = view.known().ground(unit.at);
    return works_to_pillage(view.rules(), ground) && view.is_pillager(unit) && ground.owner &&
           view.is_enemy(ground.owner) &&
           is_water(view.rules(), ground) == view.rules()[unit.type].sails &&
           view.moves_left(unit) > 0;
}

Tile nearest_loot(const PlayerView& view, Tile centre, int radius, Tile from, bool water) {
    Tile nearest;
    for (const Tile tile : works_within(view, centre, radius)) {
        if (tile != from && view.known().military(tile)) continue;
        const Ground ground = view.known().ground(tile);
        if (!works_to_pillage(view.rules(), ground) || !ground.owner ||
            !view.is_enemy(ground.owner) || is_water(view.rules(), ground) != water)
            continue;
        if (!nearest || view.grid().distance(from, tile) < view.grid().distance(from, nearest))
            nearest = tile;
    }
    return nearest;
}

std::vector<int> influence_map(const PlayerView& view, InfluenceLayer layer) {
    if (layer == InfluenceLayer::settle) return settle_map(view);
    std::vector<int> values(view.grid().size());
    for (const Tile tile : view.grid().tiles()) {
        if (layer == InfluenceLayer::frontier) {
            values[tile.index()] = frontier_at(view, tile);
            continue;
        }
        for_each_source(view, layer, tile, [&](const Source& source) {
            spread(view, layer, source, [&](Tile to, int amount) { values[to.index()] += amount; });
        });
    }
    return values;
}

std::vector<InfluenceSource> influence_sources(const PlayerView& view, InfluenceLayer layer,
                                               Tile tile) {
    std::vector<InfluenceSource> sources =
        layer == InfluenceLayer::settle     ? settle_sources(view, tile)
        : layer == InfluenceLayer::frontier ? frontier_sources(view, tile)
                                            : spread_sources(view, layer, tile);
    std::ranges::stable_sort(sources, std::greater(), &InfluenceSource::amount);
    return sources;
}

LocalInfluence::LocalInfluence(const PlayerView& view, InfluenceLayer layer, Tile centre,
                               int radius, UnitId without)
    : view_(view), layer_(layer), centre_(centre), radius_(radius), without_(without) {
    if (layer != InfluenceLayer::loot) return;
    for (const Tile near : view.grid().within(centre, radius + range_of(view, layer))) {
        for_each_source(view, layer, near, [&](const Source& source) {
            if (!source.unit || source.unit->id != without)
                loot_.emplace_back(near, scent_of(view, source.amount));
        });
    }
}

int LocalInfluence::operator[](Tile tile) const {
    for (const auto& [asked, answer] : answers_) {
        if (asked == tile) return answer;
    }
    if (!view_.grid().are_within(centre_, tile, radius_)) return 0;
    return answers_
        .emplace_back(tile, layer_ == InfluenceLayer::loot ? loot_at(tile) : power_at(tile))
        .second;
}

int LocalInfluence::power_at(Tile tile) const {
    const PlayerId ignored = layer_ == InfluenceLayer::threat ? view_.player() : PlayerId();
    int power = 0;
    for (const Tile near : view_.known().occupied_within(tile, range_of(view_, layer_), ignored)) {
        for_each_source(view_, layer_, near, [&](const Source& source) {
            if (!source.unit || source.unit->id != without_)
                power += power_reaching(view_, source, tile);
        });
    }
    return power;
}

int LocalInfluence::loot_at(Tile tile) const {
    const int range = range_of(view_, layer_);
    int loot = 0;
    for (const auto& [at, scent] : loot_) {
        if (const int steps = view_.grid().distance(at, tile); steps <= range)
            loot += scent[static_cast<std::size_t>(steps)];
    }
    return loot;
}

}  // namespace hexmarch
