#include "core/rules/effect_lint.h"

namespace hexmarch {
namespace {

template <class Test>
bool asks(const Conditions& where, Test test) {
    return std::ranges::any_of(where.all, test) || std::ranges::any_of(where.none, test) ||
           (where.per && test(*where.per));
}

template <class Kind>
bool asks_for(const Conditions& where) {
    return asks(where, [](const Requirement& each) { return std::holds_alternative<Kind>(each); });
}

bool asks_if(const Conditions& where, Circumstance circumstance) {
    return where.is.contains(circumstance) || asks(where, [&](const Requirement& each) {
               return each == Requirement(requirement::Is{circumstance});
           });
}

/// What a unit sees is kept up to date only as it moves, is promoted or gains an effect.
bool is_steady(const Requirement& wanted) {
    return std::holds_alternative<requirement::InGroup>(wanted) ||
           std::holds_alternative<requirement::Promoted>(wanted) ||
           wanted == Requirement(requirement::Is{Circumstance::embarked});
}

std::string_view fault_of_subject(const Ruleset& rules, const Effect& effect) {
    using enum Stat;
    const Conditions& where = effect.where;
    switch (effect.stat) {
        case free_units: return where.unit ? "" : "the effect must name the unit";
        case free_building:
        case standing_building:
            return where.building && !rules[where.building].wonder
                       ? ""
                       : "the effect must name a building that is no wonder";
        case new_unit_promotion:
        case promotion: return where.promotion ? "" : "the effect must name the promotion";
        case ability:
            return where.ability && can_be_granted(*where.ability)
                       ? ""
                       : "the effect must name an ability that an effect can grant";
        case supply: return where.resources.empty() ? "the effect must name the resources" : "";
        case free_resource:
            return !where.resources.empty() &&
                           std::ranges::all_of(where.resources,
                                               [&](ResourceId id) { return rules[id].stockpiled; })
                       ? ""
                       : "the effect must name resources that are stockpiled";
        default: return where.ability ? "only the statistic \"ability\" takes an ability" : "";
    }
}

std::string_view fault_of_requirements(const Effect& effect) {
    using enum Stat;
    constexpr Set behind_happiness{happiness,        citizen_unhappiness,
                                   city_unhappiness, conquest_unhappiness,
                                   luxury_happiness, supply,
                                   approval,         sea_route};
    const Conditions& where = effect.where;
    if (behind_happiness.contains(effect.stat) && asks_for<requirement::Happiness>(where)) {
        return "happiness follows from this statistic, so it cannot depend on happiness";
    }
    if (effect.stat == approval && asks_for<requirement::Approval>(where)) {
        return "approval cannot depend on approval";
    }
    if (effect.stat == sea_route &&
        (asks_if(where, Circumstance::connected) || asks_for<requirement::Spare>(where))) {
        return "a sea route cannot depend on a connection or a resource";
    }
    if (effect.stat > faith && asks_for<requirement::Specialists>(where)) {
        return "only a city's yields can depend on its specialists";
    }
    constexpr Set unsteady{Circumstance::golden_age, Circumstance::at_war,
                           Circumstance::state_religion};
    if (effect.stat == sight &&
        (asks(where, std::not_fn(is_steady)) || where.is.intersects(unsteady))) {
        return "sight can depend only on a unit's type, its promotions and whether it is embarked";
    }
    if (where.per && threshold_of(*where.per) < 1) return "\"per\" must count at least 1";
    return {};
}

}  // namespace

EffectHolder holder_in(std::string_view table) {
    if (table == "units" || table == "promotions") return EffectHolder::unit;
    if (table == "buildings" || table == "wonders") return EffectHolder::building;
    return table == "improvements" ? EffectHolder::improvement : EffectHolder::empire;
}

bool is_read_in(Stat stat, Scope scope, EffectHolder holder) {
    using enum Stat;
    constexpr Set anywhere{gold,         science,       culture,
                           faith,        happiness,     great_person_points,
                           diffusion_in, diffusion_out, supply};
    if (holder == EffectHolder::improvement) {
        return stat == supply ? scope == Scope::empire : is_of_tile(stat) && scope == Scope::local;
    }
    if (scope == Scope::itself) {
        return holder != EffectHolder::empire &&
               (stat == item_cost || stat == gold_price || stat == faith_price);
    }
    if (is_gift(stat)) return true;
    if (scope == Scope::local && holder == EffectHolder::empire) return false;
    if (anywhere.contains(stat)) return true;
    if (stat < happiness) return scope != Scope::empire;
    return scope == Scope::empire || (stat >= strength && scope == Scope::local);
}

std::string_view fault_of(const Ruleset& rules, const Effect& effect, EffectHolder holder) {
    const Stat stat = effect.stat;
    const bool diffusion = stat == Stat::diffusion_in || stat == Stat::diffusion_out;
    if (diffusion != (effect.op == EffectOp::multiply)) {
        return "the diffusion statistics, and no others, take the operation \"multiply\"";
    }
    if (diffusion && effect.amount < 0) return "a factor cannot be negative";
    if (is_gift(stat) && stat <= Stat::free_golden_turns &&
        (effect.amount < 1 || effect.amount > 20)) {
        return "a gift's amount is 1 to 20";
    }
    if (stat == Stat::free_sight && (effect.amount < 1 || effect.amount > 20)) {
        return "the radius to reveal is 1 to 20";
    }
    if (const std::string_view fault = fault_of_subject(rules, effect); !fault.empty())
        return fault;
    if (!is_read_in(stat, effect.scope, holder)) {
        if (holder == EffectHolder::improvement) {
            return "an improvement changes only its tile's yields, locally, and the empire's "
                   "supply";
        }
        return holder == EffectHolder::empire &&
                       is_read_in(stat, effect.scope, EffectHolder::building) &&
                       effect.scope == Scope::local
                   ? "this has no place of its own: the scope is capital, cities or empire"
                   : "this statistic is never read in this scope, so the effect would do nothing";
    }
    return fault_of_requirements(effect);
}

}  // namespace hexmarch
