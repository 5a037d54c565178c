#include "core/sim/effects.h"

#include "core/model/land.h"
#include "core/sim/map/connections.h"

namespace hexmarch {
namespace {

bool holds(const Game& game, Circumstance circumstance, const Situation& in) {
    const City* city = in.city;
    const Building* building = in.item.building ? &game.rules()[in.item.building] : nullptr;
    switch (circumstance) {
        case Circumstance::water: return is_water(game.state(), in.tile);
        case Circumstance::fresh_water: return in.tile && has_fresh_water(game.state(), in.tile);
        case Circumstance::river: return in.tile && game.map().beside_river(in.tile);
        case Circumstance::featureless: return in.tile && !game.map().feature[in.tile];
        case Circumstance::garrisoned: return city && game.at(city->at).military;
        case Circumstance::connected: return city && is_connected(game, *city);
        case Circumstance::holy: return city && city->holy;
        case Circumstance::state_religion: {
            const std::string& religion = game[in.player].religion;
            return !religion.empty() && (!city || city->religion == religion);
        }
        case Circumstance::for_building: return building && !building->wonder && !building->wins;
        case Circumstance::for_wonder: return building && building->wonder;
        case Circumstance::for_unit: return static_cast<bool>(in.item.unit);
        default: return in.facts.contains(circumstance);
    }
}

bool fits_tile(const Game& game, const Conditions& where, Tile tile) {
    if (!where.terrain && !where.feature && !where.improvement && where.resources.empty()) {
        return true;
    }
    if (!tile) return false;
    const Map& map = game.map();
    return (!where.terrain || where.terrain == map.terrain[tile]) &&
           (!where.feature || where.feature == map.feature[tile]) &&
           (!where.improvement ||
            (where.improvement == map.improvement[tile] && !map.pillaged[tile])) &&
           (where.resources.empty() || where.resources.contains(map.resource[tile]));
}

bool met(const Game& game, const Conditions& where, const Situation& in) {
    const UnitTypeId unit = in.item.unit;
    return (!where.unit || where.unit == unit) &&
           (!where.occupation || where.occupation == in.occupation) &&
           (!where.building || where.building == in.item.building) &&
           (where.classes.empty() ||
            (unit && where.classes.contains(game.rules()[unit].unit_class))) &&
           fits_tile(game, where, in.tile) &&
           std::ranges::all_of(where.is, [&](Circumstance c) { return holds(game, c, in); });
}

bool in_scope(const Game& game, const ActiveEffect& active, const Situation& in) {
    switch (active.effect->scope) {
        case Scope::local: return in.city && in.city->id == active.city;
        case Scope::capital: return in.city && in.city->id == game.holdings(in.player).capital;
        case Scope::cities: return in.city != nullptr;
        case Scope::empire: return in.city == nullptr;
    }
    return false;
}

template <class Visit>
void for_each_applying(const Game& game, Stat stat, const Situation& in, Visit visit) {
    for (const ActiveEffect& active : game.holdings(in.player).effects[stat]) {
        if (applies(game, active, in)) visit(*active.effect, active.source);
    }
    if (!in.unit) return;
    const auto own = [&](const auto& source) {
        for (const Effect& effect : source.effects) {
            if (effect.stat == stat && met(game, effect.where, in)) visit(effect, source.name);
        }
    };
    own(game.type_of(*in.unit));
    for (const PromotionId promotion : in.unit->promotions) own(game.rules()[promotion]);
}

}  // namespace

bool applies(const Game& game, const ActiveEffect& active, const Situation& situation) {
    return in_scope(game, active, situation) && met(game, active.effect->where, situation);
}

void add_effects(Tally& tally, const Game& game, Stat stat, const Situation& situation, int scale) {
    if (!situation.unit && game.holdings(situation.player).effects[stat].empty()) return;
    boost::container::small_vector<std::pair<int, std::string_view>, 8> percentages;
    for_each_applying(game, stat, situation, [&](const Effect& effect, std::string_view source) {
        int amount = effect.amount;
        if (const int per = effect.where.per_citizens; per > 0) {
            amount = situation.city ? amount * (situation.city->size / per) : 0;
        }
        if (effect.op == EffectOp::add) {
            tally.add(std::int64_t{amount} * scale, "{}", source);
        } else {
            percentages.emplace_back(amount, source);
        }
    });
    for (const auto& [share, source] : percentages) tally.percent(share, "{}", source);
}

int with_effects(int base, const Game& game, Stat stat, const Situation& situation) {
    Tally tally(nullptr, "");
    tally.add(base, "");
    add_effects(tally, game, stat, situation);
    return tally.finish();
}

}  // namespace hexmarch
