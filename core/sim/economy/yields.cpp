#include "core/sim/economy/yields.h"

#include "core/base/text.h"
#include "core/sim/effects.h"

namespace hexmarch {
namespace {

/// Calls `add(yields, name)` for each layer of the ground that yields something.
template <class Add>
void for_each_layer(const Ruleset& rules, const Ground& ground, const Player* viewer, Add add) {
    if (!ground.terrain) return;
    const Cover& relief = rules.reliefs[ground.relief];
    if (relief.impassable) return;
    const Feature* feature = ground.feature ? &rules[ground.feature] : nullptr;
    if (!feature || !feature->cover.replaces_yields) {
        if (!relief.replaces_yields) add(rules[ground.terrain].yields, rules[ground.terrain].name);
        add(relief.yields, ground.relief == Relief::hill ? "Hill" : "Relief");
    }
    if (feature) add(feature->cover.yields, feature->name);

    const ImprovementId works = ground.working_improvement();
    if (works) add(rules[works].yields, rules[works].name);
    if (!ground.resource) return;
    const Resource& resource = rules[ground.resource];
    if (viewer && !knows(*viewer, resource.revealed_by)) return;
    add(resource.yields, resource.name);
    if (works && works == resource.improvement) add(resource.improved_yields, "Improved resource");
}

Yields layered_yields(const Ruleset& rules, const Ground& ground, const Player* viewer) {
    Yields sum;
    for_each_layer(rules, ground, viewer, [&](const Yields& part, std::string_view) {
        for (const Yield yield : enum_values<Yield>) sum[yield] += part[yield];
    });
    return sum;
}

Tally tally_of(Yield yield, Breakdown* why) {
    return why ? Tally(why, "{}", humanize(key_of(yield))) : Tally(nullptr, "");
}

/// Adds the working city's minimums and effects to a tile's base yield.
inline int finish_tile(Tally& tally, const Game& game, const City* city, Tile tile, Yield yield) {
    if (city && tile == city->at)
        tally.at_least(game.rules().cities.centre_minimum[yield], "City centre");
    if (city && !game.holdings(city->owner).effects[tile_stat(yield)].empty()) {
        add_effects(tally, game, tile_stat(yield), {city->owner, city, {}, {}, tile});
    }
    tally.at_least(0, "Minimum");
    return tally.finish();
}

/// Adds the city's own yield to that of its worked tiles.
int finish_city(Tally& tally, const Game& game, const City& city, const Citizens& citizens,
                Yield yield) {
    for (const auto& [id, count] : citizens.specialists) {
        const Specialist& specialist = game.rules()[id];
        tally.add(count * specialist.yields[yield], "{} × {}", specialist.name, count);
    }
    add_effects(tally, game, city_stat(yield), Situation::of(city));
    tally.at_least(0, "Minimum");
    return tally.finish();
}

}  // namespace

Yields natural_yields(const Ruleset& rules, const Ground& ground, const Player* viewer) {
    Yields sum = layered_yields(rules, ground, viewer);
    for (const Yield yield : enum_values<Yield>) sum[yield] = std::max(0, sum[yield]);
    return sum;
}

int tile_yield(const Game& game, const City* city, Tile tile, Yield yield, Breakdown* why) {
    Tally tally = tally_of(yield, why);
    for_each_layer(
        game.rules(), game.map().ground(tile), city ? &game[city->owner] : nullptr,
        [&](const Yields& part, std::string_view name) { tally.add(part[yield], "{}", name); });
    return finish_tile(tally, game, city, tile, yield);
}

Yields tile_yields(const Game& game, const City& city, Tile tile) {
    Yields all = layered_yields(game.rules(), game.map().ground(tile), &game[city.owner]);
    for (const Yield yield : enum_values<Yield>) {
        Tally tally(nullptr, "");
        tally.add(all[yield], "");
        all[yield] = finish_tile(tally, game, &city, tile, yield);
    }
    return all;
}

int city_yield(const Game& game, const City& city, const Citizens& citizens, Yield yield,
               Breakdown* why) {
    Tally tally = tally_of(yield, why);
    tally.add_part([&](Breakdown* row) {
        Tally land(row, "Worked tiles");
        for (const Tile tile : citizens.tiles) {
            land.add_part([&](Breakdown* part) {
                const int amount = tile_yield(game, &city, tile, yield, part);
                if (part) part->label = game.grid().label(tile);
                return amount;
            });
        }
        return land.finish();
    });
    return finish_city(tally, game, city, citizens, yield);
}

Yields city_yields(const Game& game, const City& city, const Citizens& citizens) {
    std::array<std::int64_t, enum_values<Yield>.size()> land{};
    for (const Tile tile : citizens.tiles) {
        const Yields yields = tile_yields(game, city, tile);
        for (const Yield yield : enum_values<Yield>) land[index_of(yield)] += yields[yield];
    }
    Yields all;
    for (const Yield yield : enum_values<Yield>) {
        Tally tally(nullptr, "");
        tally.add(std::min<std::int64_t>(land[index_of(yield)], max_store), "");
        all[yield] = finish_city(tally, game, city, citizens, yield);
    }
    return all;
}

}  // namespace hexmarch
