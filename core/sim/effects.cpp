#include "core/sim/effects.h"

namespace hexmarch {
namespace {

bool in_scope(const Game& game, const ActiveEffect& active, const Situation& in) {
    switch (active.effect->scope) {
        case Scope::local: return in.city && in.city->id == active.city;
        case Scope::capital: return in.city && in.city->id == game.holdings(in.player).capital;
        case Scope::cities: return in.city != nullptr;
        case Scope::empire: return in.city == nullptr;
        case Scope::itself: break;
    }
    return false;
}

/// Visits the effects of the unit's type and promotions that apply.
template <class Visit>
void for_each_of_unit(const Game& game, Stat stat, const Situation& in, Visit visit) {
    const auto own = [&](const auto& source) {
        if (!source.stats.contains(stat)) return;
        for (const Effect& effect : source.effects) {
            if (effect.stat == stat && meets(game, effect.where, in)) visit(effect, source.name);
        }
    };
    const UnitType& type = game.type_of(*in.unit);
    own(type);
    for (const PromotionId promotion : type.promotions) own(game.rules()[promotion]);
    for (const PromotionId promotion : in.unit->promotions) {
        if (!type.promotions.contains(promotion)) own(game.rules()[promotion]);
    }
}

template <class Visit>
void for_each_applying(const Game& game, Stat stat, const Situation& in, Visit visit) {
    for_each_in_scope(game, stat, in, [&](const ActiveEffect& active, bool conditional) {
        if (!conditional || meets(game, active.effect->where, in))
            visit(*active.effect, active.source);
    });
    if (in.unit) for_each_of_unit(game, stat, in, visit);
}

/// What `add_effects` does for a breakdown, which wants the effects one by one.
[[gnu::noinline]] void list_effects(Tally& tally, const Game& game, Stat stat, const Situation& in,
                                    int scale) {
    for_each_applying(game, stat, in, [&](const Effect& effect, std::string_view source) {
        if (effect.op == EffectOp::add)
            tally.add(std::int64_t{amount_of(game, effect, in)} * scale, "{}", source);
    });
    for_each_applying(game, stat, in, [&](const Effect& effect, std::string_view source) {
        if (effect.op != EffectOp::add) tally.percent(amount_of(game, effect, in), "{}", source);
    });
}

/// Whether `id` is what a condition names, or replaces it.
template <AnyId I>
bool stands_for(const Ruleset& rules, I named, I id) {
    return !named || named == id || (id && rules[id].replaces == named && rules[id].unique_to);
}

}  // namespace

bool meets(const Game& game, const Conditions& where, const Situation& in) {
    const UnitTypeId unit = in.item.unit;
    return stands_for(game.rules(), where.unit, unit) &&
           (!where.occupation || where.occupation == in.occupation) &&
           (!where.ability || where.ability == in.ability) &&
           stands_for(game.rules(), where.building, in.item.building) &&
           (where.classes.empty() ||
            (unit && where.classes.contains(game.rules()[unit].unit_class))) &&
           fits_tile(game, where, in.tile) && holds_besides_subject(game, where, in);
}

bool holds_besides_subject(const Game& game, const Conditions& where, const Situation& in) {
    return (where.is.empty() ||
            std::ranges::all_of(where.is, [&](Circumstance c) { return holds(game, c, in); })) &&
           ((where.all.empty() && where.none.empty()) || holds(game, where.all, where.none, in));
}

int amount_of(const Game& game, const Effect& effect, const Situation& in) {
    constexpr int most_times = 1000;
    const Conditions& where = effect.where;
    int times = 1;
    if (where.per_citizens > 0) times = in.city ? in.city->size / where.per_citizens : 0;
    if (where.per) {
        times *=
            std::clamp(measure(game, *where.per, in) / threshold_of(*where.per), 0, most_times);
    }
    return effect.amount * std::min(times, most_times);
}

void for_each_effect(const Game& game, Stat stat, const Situation& in, const VisitEffect& visit) {
    if (game.rules().stats_in_use.contains(stat))
        for_each_applying(game, stat, in, std::cref(visit));
}

void add_own_effects(Tally& tally, const Game& game, const Effects& own, Stat stat,
                     const Situation& in, std::string_view source) {
    for (const EffectOp op : {EffectOp::add, EffectOp::percent}) {
        for (const Effect& effect : own) {
            if (effect.stat != stat || effect.op != op || !meets(game, effect.where, in)) continue;
            if (!is_of_tile(stat) && effect.scope != Scope::itself) continue;
            const int amount = amount_of(game, effect, in);
            op == EffectOp::add ? tally.add(amount, "{}", source)
                                : tally.percent(amount, "{}", source);
        }
    }
}

bool applies(const Game& game, const ActiveEffect& active, const Situation& situation) {
    return in_scope(game, active, situation) && meets(game, active.effect->where, situation);
}

void detail::add_effects(Tally& tally, const Game& game, Stat stat, const Situation& situation,
                         int scale) {
    if (tally.explains()) return list_effects(tally, game, stat, situation, scale);

    const auto weigh = [&](EffectSum& so_far, const Effect& effect, bool conditional) {
        if (!conditional || meets(game, effect.where, situation))
            so_far.take(effect.op, amount_of(game, effect, situation));
    };
    const Holdings& held = game.holdings(situation.player);
    const CityId city = situation.city ? situation.city->id : CityId();
    EffectSum sum = held.effects.add_up(stat, situation.city ? std::optional(city) : std::nullopt,
                                        city == held.capital, weigh);
    if (situation.unit) {
        for_each_of_unit(game, stat, situation, [&](const Effect& effect, std::string_view) {
            weigh(sum, effect, false);
        });
    }
    if (sum.has_sums) tally.add(sum.added * scale, "");
    // Consecutive percentages share one base, so they can be taken as one.
    tally.percent(static_cast<int>(std::clamp<std::int64_t>(sum.percent, -max_store, max_store)),
                  "");
}

}  // namespace hexmarch
