#include "core/ai/appraisal.h"

#include "core/ai/conquest.h"
#include "core/base/text.h"
#include "core/rules/victories.h"

namespace hexmarch {
namespace {

/// The divisor that reduces an effect's worth when it applies only in some cases.
int discount_of(const Effect& effect) {
    // A percentage of great person points is worth far less than a point.
    if (effect.stat == Stat::great_person_points && effect.op == EffectOp::percent) return 20;
    // A city puts up each building only once.
    if (effect.stat == Stat::build_speed && effect.where.building) return 10;
    static const Conditions always;
    return effect.where == always ? 1 : 2;
}

}  // namespace

Appraisal::Appraisal(const Reasoner& reasoner)
    : happiness(reasoner.view.happiness()), pursuit(pursuit_of(reasoner)), reasoner_(reasoner) {}

const Ledger& Appraisal::sample() const {
    if (sample_) return *sample_;
    const PlayerView& view = reasoner_.view;
    const Holdings& held = view.holdings();
    sample_ = {view.player(), happiness};
    if (held.cities.empty()) return *sample_;

    sample_->cities.push_back(view.account_of(view[held.capital], happiness));
    const std::size_t others = held.cities.size() - 1;
    const auto count =
        std::min(others, static_cast<std::size_t>(reasoner_.ai.empire.sample_cities) - 1);
    const auto capital = static_cast<std::size_t>(std::ranges::find(held.cities, held.capital) -
                                                  held.cities.begin());
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t place = (2 * i + 1) * others / (2 * count);
        sample_->cities.push_back(
            view.account_of(view[held.cities[place + (place >= capital ? 1 : 0)]], happiness));
    }
    return *sample_;
}

CityAccount Appraisal::account_of(const City& own) const {
    if (sample_) {
        const auto known = std::ranges::find(sample_->cities, own.id, &CityAccount::city);
        if (known != sample_->cities.end()) return *known;
    }
    return reasoner_.view.account_of(own, happiness);
}

int Appraisal::income(Yield yield) const {
    std::optional<int>& known = incomes_[index_of(yield)];
    if (known) return *known;
    const Ledger& ledger = sample();
    std::int64_t provinces = 0;
    for (const CityAccount& account : ledger.cities | std::views::drop(1))
        provinces += account.yields[yield];
    const auto left_out = std::ssize(reasoner_.view.holdings().cities) - std::ssize(ledger.cities);
    return known.emplace(
        bounded(reasoner_.view.income(ledger, yield) +
                (left_out > 0 ? provinces * left_out / (std::ssize(ledger.cities) - 1) : 0)));
}

bool Appraisal::is_going_broke() const {
    const std::int64_t loss = -std::int64_t{income(Yield::gold)};
    return loss > 0 && reasoner_.view.me().gold < 2 * loss * reasoner_.ai.empire.audit_turns;
}

const City& Appraisal::city_of(const CityAccount& account) const {
    return reasoner_.view[account.city];
}

int Appraisal::of(Stat stat, Score& score) const {
    const EmpireWeights& weights = reasoner_.ai.empire;
    constexpr int most = 1'000'000;
    const Personality& likes = reasoner_.personality;
    const auto toward = [&](Victory victory) {
        return pursuit == victory ? score.use(reasoner_.ai.empire.pursuit_percent) : 100;
    };
    const auto scarcity = [&](int spare) {
        return spare < 0                 ? score.use(weights.need_percent)
               : spare < weights.comfort ? score.use(weights.want_percent)
                                         : 100;
    };
    const int weight = stat_weight(reasoner_, stat, score);
    int percent = 100;
    if (stat == Stat::science) percent = score.use(likes.science) * toward(Victory::science) / 100;
    if (stat == Stat::culture) percent = score.use(likes.culture) * toward(Victory::culture) / 100;
    if (stat == Stat::science)
        percent =
            weighted(percent, reasoner_.while_young(score.use(reasoner_.ai.youth.science_percent)));
    if (stat == Stat::culture)
        percent =
            weighted(percent, reasoner_.while_young(score.use(reasoner_.ai.youth.culture_percent)));
    if (stat == Stat::science &&
        reasoner_.view.me().techs.size() == std::ssize(reasoner_.rules.techs))
        percent = 0;
    if (stat == Stat::faith) percent = score.use(likes.faith);
    if (stat == Stat::strength || stat == Stat::new_unit_experience)
        percent = score.use(likes.army) * toward(Victory::capitals) / 100;
    if (stat == Stat::gold || stat == Stat::unit_upkeep) {
        percent = weighted((2 * scarcity(income(Yield::gold)) + 100) / 3,
                           is_going_broke() ? score.use(weights.broke_percent) : 100);
    }
    if (stat == Stat::happiness || stat == Stat::citizen_unhappiness) {
        percent = scarcity(happiness - 1) +
                  (happiness < 0 ? std::min(-happiness, reasoner_.rules.happiness.misery) *
                                       score.use(weights.deficit_percent)
                                 : 0);
    }
    if (stat == Stat::discontent || stat == Stat::stir_discontent) {
        // It hardly matters while every city is far from unrest.
        int worst = 0;
        for (const City& city : reasoner_.view.cities()) worst = std::max(worst, city.discontent);
        percent = 50 + 4 * worst;
    }
    if (stat == Stat::free_gold && is_going_broke()) percent = score.use(weights.broke_percent);
    return std::clamp(weighted(weight, percent), -most, most);
}

int Appraisal::point_toward(UnitTypeId great_person, Score& score) const {
    const UnitType& type = reasoner_.rules[great_person];
    const GreatPeopleRules& gifts = reasoner_.rules.great_people;
    const auto [amount, stat] =
        type.can(Ability::discover_tech) ? std::pair(dearest_tech_left(reasoner_), Stat::science)
        : type.can(Ability::hurry_production) ? std::pair(gifts.hurry_production, Stat::production)
        : type.can(Ability::trade_mission)    ? std::pair(gifts.trade_gold, Stat::gold)
                                              : std::pair(0, Stat::gold);
    if (amount == 0) return of(Stat::great_person_points, score);
    int gift = weighted(weighted(amount, of(stat, score), 1),
                        score.use(reasoner_.ai.empire.great_person_percent));
    if (stat == Stat::production && is_project_in_sight(reasoner_))
        gift = weighted(gift, score.use(reasoner_.ai.empire.project_percent));
    // The first ones come cheap, but the points of a lasting source mostly go toward later ones.
    const std::int64_t cost = reasoner_.view.points_for(great_person);
    return static_cast<int>(std::min<std::int64_t>(
        gift / (cost + 2 * reasoner_.rules.costs.great_people[1] + 1), 1'000'000));
}

int Appraisal::points_of(SpecialistId specialist) const {
    const Specialist& kind = reasoner_.rules[specialist];
    Score unread;
    return kind.great_person ? weighted(point_toward(kind.great_person, unread), kind.points, 1)
                             : 0;
}

std::int64_t Appraisal::in_city(const Effect& effect, const CityAccount& account,
                                Score& score) const {
    const City& city = city_of(account);
    const std::size_t yields = enum_values<Yield>.size();
    const std::size_t stat = index_of(effect.stat);
    std::int64_t amount = effect.amount;
    const auto size = [&] { return city.size + score.use(reasoner_.ai.empire.foresight); };
    if (effect.where.per_citizens > 0) amount *= size() / effect.where.per_citizens;

    if (stat < yields) {
        if (!reasoner_.view.would_apply(effect, city)) return 0;
        const std::int64_t worth = amount * of(effect.stat, score);
        return effect.op == EffectOp::add ? worth
                                          : worth * account.yields[enum_values<Yield>[stat]] / 100;
    }
    if (stat < 2 * yields) {
        const auto tiles = std::ranges::count_if(account.citizens.tiles, [&](Tile tile) {
            return reasoner_.view.would_apply(effect, city, tile);
        });
        return amount * tiles * of(enum_values<Stat>[stat - yields], score);
    }
    if (effect.stat == Stat::citizen_unhappiness && effect.op == EffectOp::percent) {
        return -amount * size() * of(Stat::happiness, score) / 100;
    }
    if (effect.stat == Stat::great_person_points && effect.op == EffectOp::add && effect.where.unit)
        return amount * point_toward(effect.where.unit, score);
    return amount * of(effect.stat, score) / discount_of(effect);
}

Score Appraisal::of(const Effects& effects, const CityAccount* here) const {
    // An effect on every city will also benefit the cities that a young empire has yet to found.
    const std::int64_t cities =
        100 * std::max<std::int64_t>(1, std::ssize(reasoner_.view.holdings().cities));
    const std::int64_t planned = std::max(
        cities, std::int64_t{reasoner_.ai.empire.usual_cities} * reasoner_.personality.expansion);
    Score score = reasoner_.blank_score();
    for (const Effect& effect : effects) {
        if (effect.scope == Scope::itself) continue;
        const std::int64_t amount = effect.amount;
        std::int64_t worth = 0;
        if (effect.op == EffectOp::multiply) {
            worth = (amount - 100) * of(effect.stat, score);
        } else if (is_gift(effect.stat)) {
            worth = amount * of(effect.stat, score);
            if (is_for_cities(effect.stat) && effect.scope == Scope::cities)
                worth = bounded(worth) * cities / 100;
            // The weight is for a unit that costs a hundred, and for one that cannot be built.
            if (const UnitTypeId unit = effect.where.unit; unit && reasoner_.rules[unit].cost > 0)
                worth = weighted(bounded(worth), reasoner_.rules[unit].cost);
        } else if (effect.scope == Scope::empire || (effect.scope == Scope::local && !here)) {
            worth = amount * of(effect.stat, score) / discount_of(effect);
        } else if (effect.scope == Scope::local) {
            worth = in_city(effect, *here, score);
        } else {
            const std::vector<CityAccount>& accounts = sample().cities;
            for (const CityAccount& account :
                 accounts | std::views::take(effect.scope == Scope::cities ? accounts.size() : 1))
                worth += in_city(effect, account, score);
            if (effect.scope == Scope::cities && !accounts.empty())
                worth = std::int64_t{bounded(worth)} * planned / (100 * std::ssize(accounts));
            if (effect.scope == Scope::cities && planned > cities)
                score.use(reasoner_.personality.expansion);
        }
        score.add(worth, "{}", effect_label(reasoner_, effect));
    }
    score.bound();
    return score;
}

int stat_weight(const Reasoner& reasoner, Stat stat, Score& score) {
    const SmallMap<Stat, int>& stats = reasoner.ai.empire.stats;
    const auto entry = stats.find(stat);
    return entry == stats.end() ? 0 : score.use(entry->second);
}

std::string effect_label(const Reasoner& reasoner, const Effect& effect) {
    if (!reasoner.explains()) return {};
    const std::string stat = humanize(key_of(effect.stat));
    if (effect.op == EffectOp::multiply) return fmt::format("{} × {}%", stat, effect.amount);
    return fmt::format("{} {:+}{}", stat, effect.amount, effect.op == EffectOp::percent ? "%" : "");
}

void add_taste(Score& worth, const Reasoner& reasoner, std::string_view key) {
    const int& most = reasoner.ai.society.taste;
    if (most == 0) return;
    const int taste = Dice(mix(reasoner.view.tie_key(), key), "taste").between(0, worth.use(most));
    worth.scale(100 + taste, 100, "Its taste");
}

int city_strength_of(const Building& building) {
    int points = 0;
    for (const Effect& effect : building.effects) {
        if (effect.stat == Stat::city_strength && effect.op == EffectOp::add)
            points += effect.amount;
    }
    return points;
}

int dearest_tech_left(const Reasoner& reasoner) {
    int dearest = 0;
    for (const TechId tech : reasoner.rules.techs.ids()) {
        if (!reasoner.view.knows(tech)) dearest = std::max(dearest, reasoner.rules[tech].cost);
    }
    return dearest;
}

bool is_project_in_sight(const Reasoner& reasoner) {
    const auto techs_left = std::ssize(reasoner.rules.techs) - reasoner.view.me().techs.size();
    return techs_left <= reasoner.ai.empire.project_techs &&
           can_be_won(reasoner.rules, Victory::science);
}

Victory pursuit_of(const Reasoner& reasoner) {
    if (is_warlord(reasoner)) return Victory::capitals;
    const Ruleset& rules = reasoner.rules;
    const Player& me = reasoner.view.me();
    const auto trees = std::ranges::count_if(rules.policies, &Policy::finisher);
    const auto policies_needed = std::ssize(rules.policies) * rules.victory.culture_trees /
                                 std::max<std::ptrdiff_t>(1, trees);
    const auto capitals = std::ranges::count_if(reasoner.view.cities(), [&](const City& city) {
        return city.capital_of && !reasoner.view.is_minor(city.capital_of);
    });

    struct Road {
        Victory victory{};
        bool open = false;
        std::int64_t done = 0;
        std::int64_t needed = 0;
        int liking = 0;
    };
    const std::array roads{
        Road{Victory::science, can_be_won(rules, Victory::science), me.techs.size(),
             std::ssize(rules.techs), reasoner.personality.science},
        Road{Victory::culture, can_be_won(rules, Victory::culture), me.policies.size(),
             policies_needed, reasoner.personality.culture},
        Road{Victory::capitals, rules.victory.capitals, capitals,
             1 + std::ssize(reasoner.view.rivals()), reasoner.personality.aggression}};
    const Road best = std::ranges::max(roads, {}, [&](const Road& road) {
        return road.open ? (reasoner.ai.empire.head_start +
                            100 * road.done / std::max<std::int64_t>(1, road.needed)) *
                               road.liking
                         : -1;
    });
    return best.open ? best.victory : Victory::score;
}

}  // namespace hexmarch
