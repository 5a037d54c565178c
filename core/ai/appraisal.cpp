#include "core/ai/appraisal.h"

namespace hexmarch {

Appraisal::Appraisal(const Reasoner& mind)
    : ledger(mind.view.ledger()), gold_income(mind.view.income(ledger, Yield::gold)), mind_(mind) {}

const City& Appraisal::city_of(const CityAccount& account) const {
    return mind_.view.cities()[&account - ledger.cities.data()];
}

int Appraisal::of(Stat stat) const {
    constexpr int comfortable = 4;
    int percent = 100;
    if (stat == Stat::science) percent = mind_.personality.science;
    if (stat == Stat::culture) percent = mind_.personality.culture;
    if (stat == Stat::gold && gold_income < 0) percent = 250;
    if (stat == Stat::happiness || stat == Stat::citizen_unhappiness) {
        percent = ledger.happiness < 0 ? 400 : ledger.happiness < comfortable ? 250 : 70;
    }
    return value_at(mind_.ai.empire.stats, stat) * percent / 100;
}

std::int64_t Appraisal::in_city(const Effect& effect, const CityAccount& account) const {
    const City& city = city_of(account);
    const std::size_t yields = enum_values<Yield>.size();
    const std::size_t stat = index_of(effect.stat);
    std::int64_t amount = effect.amount;
    if (effect.where.per_citizens > 0) amount *= (city.size + 1) / effect.where.per_citizens;

    if (stat < yields) {
        if (!mind_.view.would_apply(effect, city)) return 0;
        const std::int64_t worth = amount * of(effect.stat);
        return effect.op == Operation::add ? worth
                                           : worth * account.yields[enum_values<Yield>[stat]] / 100;
    }
    if (stat < 2 * yields) {
        const auto tiles = std::ranges::count_if(account.citizens.tiles, [&](Tile tile) {
            return mind_.view.would_apply(effect, city, tile);
        });
        return amount * tiles * of(enum_values<Stat>[stat - yields]);
    }
    // A percentage of great person points is worth far less than a point.
    const bool slight = effect.stat == Stat::great_person_points && effect.op == Operation::percent;
    return amount * of(effect.stat) / (slight ? 20 : effect.where == Conditions() ? 1 : 2);
}

int Appraisal::of(const Effects& effects, const CityAccount* here) const {
    std::int64_t worth = 0;
    for (const Effect& effect : effects) {
        if (effect.op == Operation::multiply) {
            worth += (effect.amount - 100) * of(effect.stat);
        } else if (is_gift(effect.stat)) {
            worth += effect.amount * of(effect.stat);
        } else if (effect.scope == Scope::empire || (effect.scope == Scope::local && !here)) {
            worth += effect.amount * of(effect.stat) / (effect.where == Conditions() ? 1 : 2);
        } else {
            for (const CityAccount& account : ledger.cities) {
                const bool reached = effect.scope == Scope::local ? &account == here
                                     : effect.scope == Scope::capital
                                         ? account.city == mind_.view.holdings().capital
                                         : true;
                if (reached) worth += in_city(effect, account);
            }
        }
    }
    return static_cast<int>(std::clamp<std::int64_t>(worth, -max_store, max_store));
}

int score_of(std::int64_t worth, int half) {
    return worth <= 0 ? 0 : static_cast<int>(1 + 999 * worth / (worth + half));
}

}  // namespace hexmarch
