#include "core/sim/economy/yields.h"

#include "core/base/text.h"
#include "core/model/land.h"
#include "core/sim/effects.h"
#include "core/sim/war/occupation.h"

namespace hexmarch {
namespace {

/// Calls `add(yields, name)` for each layer of the ground that yields something.
template <class Add>
[[gnu::always_inline]] inline void for_each_layer(const Ruleset& rules, const Ground& ground,
                                                  const Player* viewer, Add add) {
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
    if (brings_in(rules, works, ground.resource))
        add(resource.improved_yields, "Improved resource");
}

[[gnu::always_inline]] inline Yields layered_yields(const Ruleset& rules, const Ground& ground,
                                                    const Player* viewer) {
    Yields sum;
    for_each_layer(rules, ground, viewer,
                   [&](const Yields& part, std::string_view) { sum += part; });
    return sum;
}

Yields at_least(Yields yields, const Yields& floor) {
    for (const auto member : Yields::members)
        yields.*member = std::max(yields.*member, floor.*member);
    return yields;
}

void take_off_disorder(Tally& tally, const Game& game, const City& city, Yield yield) {
    if (is_resisting(game, city)) return tally.at_most(0, "It resists its conquerors");
    if (city.puppet && (yield == Yield::science || yield == Yield::culture)) {
        tally.percent(-game.rules().conquest.puppet_penalty, "A puppet");
    }
    if (city.mood == Mood::unrest) tally.percent(-game.rules().unrest.yield_penalty, "Unrest");
}

Tally tally_of(Yield yield, Breakdown* why) {
    return why ? Tally(why, "{}", humanize(key_of(yield))) : Tally(nullptr, "");
}

}  // namespace

[[gnu::flatten]] Yields natural_yields(const Ruleset& rules, const Ground& ground,
                                       const Player* viewer) {
    return at_least(layered_yields(rules, ground, viewer), {});
}

int tile_yield(const Game& game, const City* city, Tile tile, Yield yield, Breakdown* why) {
    Tally tally = tally_of(yield, why);
    for_each_layer(
        game.rules(), game.map().ground(tile), city ? &game[city->owner] : nullptr,
        [&](const Yields& part, std::string_view name) { tally.add(part[yield], "{}", name); });
    if (city) {
        if (tile == city->at)
            tally.at_least(game.rules().cities.centre_minimum[yield], "City centre");
        const Situation situation{city->owner, city, {}, {}, tile};
        if (const ImprovementId works = game.map().ground(tile).working_improvement()) {
            add_own_effects(tally, game, game.rules()[works].effects, tile_stat(yield), situation,
                            game.rules()[works].name);
        }
        add_effects(tally, game, tile_stat(yield), situation);
    }
    tally.at_least(0, "Minimum");
    return tally.finish();
}

Yields tile_yields(const Game& game, const City& city, Tile tile) {
    return CityTiles(game, city).yields(tile);
}

CityTiles::CityTiles(const Game& game, const City& city) : game_(game), city_(city) {
    const Situation situation = Situation::of(city);
    for (const Yield yield : enum_values<Yield>) {
        for_each_in_scope(game, tile_stat(yield), situation, [&](const ActiveEffect& active, bool) {
            if (active.effect->op == EffectOp::add) {
                const Conditions& where = active.effect->where;
                bonuses_.push_back({active.effect, where.improvement, !where.resources.empty()});
            } else {
                has_other_effects_ = true;
            }
        });
    }
}

Yields CityTiles::yields(Tile tile) const {
    const Ground ground = game_.map().ground(tile);
    const ImprovementId works = ground.working_improvement();
    const std::span<const Effect> own =
        works ? game_.rules()[works].effects : std::span<const Effect>();
    Yields all;
    if (has_other_effects_ || std::ranges::count(own, EffectOp::percent, &Effect::op) > 0) {
        for (const Yield yield : enum_values<Yield>)
            all[yield] = tile_yield(game_, &city_, tile, yield);
        return all;
    }
    all = layered_yields(game_.rules(), ground, &game_[city_.owner]);
    if (tile == city_.at) all = at_least(all, game_.rules().cities.centre_minimum);
    const Situation situation{city_.owner, &city_, {}, {}, tile};
    const auto add = [&](const Effect& bonus) {
        // Most bonuses fail the first test, which is the quick part of the second.
        if (fits_tile(game_, bonus.where, tile) && meets(game_, bonus.where, situation)) {
            int& sum = all[enum_values<Yield>[index_of(bonus.stat) - index_of(Stat::tile_food)]];
            sum = std::clamp(sum + amount_of(game_, bonus, situation), -max_store, max_store);
        }
    };
    for (const Bonus& bonus : bonuses_) {
        if ((!bonus.improvement || bonus.improvement == works) &&
            (!bonus.needs_resource || ground.resource))
            add(*bonus.effect);
    }
    for (const Effect& effect : own) {
        if (is_of_tile(effect.stat)) add(effect);
    }
    return at_least(all, {});
}

int city_yield(const Game& game, const City& city, const Citizens& citizens, Yield yield,
               Breakdown* why) {
    Tally tally = tally_of(yield, why);
    tally.add_part([&](Breakdown* row) {
        if (!row) return citizens.land[yield];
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
    for (const auto& [id, count] : citizens.specialists) {
        const Specialist& specialist = game.rules()[id];
        tally.add(count * specialist.yields[yield], "{} × {}", specialist.name, count);
    }
    Situation situation = Situation::of(city);
    situation.specialists = &citizens.specialists;
    add_effects(tally, game, city_stat(yield), situation);
    tally.at_least(0, "Minimum");
    if (yield != Yield::food) take_off_disorder(tally, game, city, yield);
    return tally.finish();
}

Yields city_yields(const Game& game, const City& city, const Citizens& citizens) {
    Yields all;
    for (const Yield yield : enum_values<Yield>)
        all[yield] = city_yield(game, city, citizens, yield);
    return all;
}

}  // namespace hexmarch
