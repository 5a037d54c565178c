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
    for_each_in_scope(game, stat, in, [&](const ActiveEffect& active, bool conditional) {
        if (!conditional || meets(game, active.effect->where, in))
            visit(*active.effect, active.source);
    });
    if (!in.unit) return;
    const auto own = [&](const auto& source) {
        for (const Effect& effect : source.effects) {
            if (effect.stat == stat && meets(game, effect.where, in)) visit(effect, source.name);
        }
    };
    own(game.type_of(*in.unit));
    if (in.unit->promotions.empty()) return;
    for (const PromotionId promotion : in.unit->promotions) own(game.rules()[promotion]);
}

}  // namespace

bool meets(const Game& game, const Conditions& where, const Situation& in) {
    const UnitTypeId unit = in.item.unit;
    return (!where.unit || where.unit == unit) &&
           (!where.occupation || where.occupation == in.occupation) &&
           (!where.building || where.building == in.item.building) &&
           (where.classes.empty() ||
            (unit && where.classes.contains(game.rules()[unit].unit_class))) &&
           fits_tile(game, where, in.tile) &&
           (where.is.empty() ||
            std::ranges::all_of(where.is, [&](Circumstance c) { return holds(game, c, in); }));
}

bool applies(const Game& game, const ActiveEffect& active, const Situation& situation) {
    return in_scope(game, active, situation) && meets(game, active.effect->where, situation);
}

void detail::add_effects(Tally& tally, const Game& game, Stat stat, const Situation& situation,
                         int scale) {
    const auto amount_of = [&](const Effect& effect) {
        const int per = effect.where.per_citizens;
        if (per <= 0) return effect.amount;
        return situation.city ? effect.amount * (situation.city->size / per) : 0;
    };
    std::int64_t shares = 0;
    for_each_applying(game, stat, situation, [&](const Effect& effect, std::string_view source) {
        if (effect.op == EffectOp::add) {
            tally.add(std::int64_t{amount_of(effect)} * scale, "{}", source);
        } else {
            shares += amount_of(effect);
        }
    });
    // Consecutive percentages share one base, so only a breakdown needs them one by one.
    if (!tally.explains())
        return tally.percent(
            static_cast<int>(std::clamp<std::int64_t>(shares, -max_store, max_store)), "");
    for_each_applying(game, stat, situation, [&](const Effect& effect, std::string_view source) {
        if (effect.op != EffectOp::add) tally.percent(amount_of(effect), "{}", source);
    });
}

}  // namespace hexmarch
