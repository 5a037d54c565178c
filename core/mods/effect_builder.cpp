#include "core/mods/effect_builder.h"

#include "core/base/codec.h"
#include "core/rules/effect_lint.h"

namespace hexmarch::mods {
namespace {

/// What a requirement needs to have at hand.
HEXMARCH_ENUM(Subject, city, unit_type, unit, other_unit, fight, place)

Set<Subject> subjects_of(Circumstance circumstance) {
    using enum Circumstance;
    if (circumstance == overseas) return {Subject::place};
    if (circumstance >= garrisoned && circumstance <= conquered) return {Subject::city};
    if (circumstance == embarked || circumstance == in_city) return {Subject::unit};
    return circumstance >= attacking ? Set{Subject::fight} : Set<Subject>();
}

Set<Subject> subjects_of(const Requirement& wanted) {
    using namespace requirement;
    if (const auto* moment = std::get_if<Is>(&wanted)) return subjects_of(moment->is);
    if (is_about_empire(wanted)) return {};
    return std::visit(Overloaded{[](const InGroup&) { return Set{Subject::unit_type}; },
                                 [](const Promoted&) { return Set{Subject::unit_type}; },
                                 [](const Health&) { return Set{Subject::unit}; },
                                 [](const FriendsNear&) { return Set{Subject::unit}; },
                                 [](const OtherInGroup&) { return Set{Subject::other_unit}; },
                                 [](const OtherPromoted&) { return Set{Subject::other_unit}; },
                                 [](const OnTile&) { return Set{Subject::place}; },
                                 [](const TilesNear&) { return Set{Subject::place}; },
                                 [](const auto&) { return Set{Subject::city}; }},
                      wanted);
}

Set<Subject> subjects_of(std::span<const Requirement> all, std::span<const Requirement> none) {
    Set<Subject> subjects;
    for (const Requirement& each : all) subjects = subjects | subjects_of(each);
    for (const Requirement& each : none) subjects = subjects | subjects_of(each);
    return subjects;
}

/// What is at hand when the game works out such an effect.
Set<Subject> at_hand(const Effect& effect, const Draft& holder) {
    using enum Stat;
    using enum Subject;
    const Stat stat = effect.stat;
    if (holder.entry->kind == Kind::improvements) return {place};
    if (is_gift(stat))
        return holder.entry->kind == Kind::buildings || stat == free_citizens ? Set{city, place}
                                                                              : Set<Subject>();
    if (stat == strength || (stat >= kill_culture && stat <= kill_capture))
        return {unit_type, unit, other_unit, fight, place};
    if (stat == aura_strength || stat == aura_healing || stat == dread)
        return {unit_type, unit, other_unit, place};
    if (stat >= strength) return {unit_type, unit, place};
    if (effect.scope == Scope::empire ||
        (effect.scope == Scope::local && holder_in(holder.table) == EffectHolder::unit))
        return {};
    constexpr Set of_items{build_speed,         item_cost,          gold_price,         faith_price,
                           new_unit_experience, new_unit_promotion, great_person_points};
    return of_items.contains(stat) ? Set{city, place, unit_type} : Set{city, place};
}

bool can_hold(const Draft& holder, const Effect& effect) {
    const Kind kind = holder.entry->kind;
    if (is_gift(effect.stat))
        return kind == Kind::buildings || kind == Kind::techs || kind == Kind::policies ||
               kind == Kind::units || kind == Kind::beliefs || kind == Kind::ruins ||
               holder.is_natural_wonder();
    if (kind == Kind::ruins) return false;
    if (effect.scope == Scope::itself) return kind == Kind::buildings || kind == Kind::units;
    const bool of_unit = kind == Kind::units || kind == Kind::promotions;
    const bool earned_in_battle =
        effect.stat == Stat::great_person_points && effect.scope == Scope::local;
    return !of_unit || effect.stat >= Stat::strength || earned_in_battle;
}

std::string usual_scope(Stat stat, Kind kind) {
    if (kind == Kind::improvements) return stat == Stat::supply ? "empire" : "local";
    if (is_gift(stat) || kind == Kind::units || kind == Kind::promotions) return "local";
    if (stat == Stat::supply) return kind == Kind::buildings ? "local" : "empire";
    return stat <= Stat::happiness ? "cities" : "empire";
}

/// States a condition by the shorter keys of "where", where one of those means the same.
bool shorten(Value& where, const Value& requirement, Stat stat, Value& scope) {
    if (const Value* circumstance = requirement.find("is")) {
        if (*circumstance == Value("capital") && scope == Value("cities")) {
            scope = "capital";
        } else {
            if (!where.find("is")) where["is"] = Value::List();
            where["is"].as<Value::List>()->push_back(*circumstance);
        }
        return true;
    }
    const Value* tile =
        *requirement.find("type") == Value("tile") ? requirement.find("tile") : nullptr;
    if (!tile || !is_of_tile(stat) || tile->as<Value::Object>()->size() != 1) return false;
    const auto& [list, keys] = tile->as<Value::Object>()->front();
    const bool single = keys.as<Value::List>()->size() == 1 && list != "is" && list != "reliefs";
    const std::string key = list == "resources" ? list : list.substr(0, list.size() - 1);
    if ((!single && list != "resources") || where.find(key)) return false;
    where[key] = list == "resources" ? keys : keys.as<Value::List>()->front();
    return true;
}

tl::unexpected<Error> out_of_range(const Error&) {
    return refuse("it has a number or a yield that is out of our range");
}

}  // namespace

Result<Value> build_effect(const Conversion& work, const Draft& holder, Value effect,
                           Clause clause) {
    const Result<Stat> stat =
        catching([&] { return decode_entry<Stat>(Cursor(effect)["stat"], work.skeleton, {}); });
    if (!stat) return out_of_range(stat.error());
    const Kind kind = holder.entry->kind;
    Value scope = effect.find("scope")   ? effect["scope"]
                  : clause.scope.empty() ? usual_scope(*stat, kind)
                                         : clause.scope;
    // A belief serves all the cities of those who hold it.
    if (kind == Kind::beliefs && (scope == Value("believers") || clause.scope == "local"))
        scope = "cities";
    if (scope == Value("believers")) return refuse("only a belief has cities that follow it");
    if (scope == Value("local") && kind == Kind::resources) {
        // "In this city" is each city that has it improved.
        scope = "cities";
        clause.add(
            Value::object({{"type", "tiles_near"},
                           {"radius", 3},
                           {"with_own", true},
                           {"tile", Value::object({{"resources", Value::List{holder.key}},
                                                   {"is", Value::List{"own", "improved"}}})}}),
            false);
    }
    Value where = effect.find("where") ? effect["where"] : Value::object();
    std::erase_if(clause.all,
                  [&](const Value& each) { return shorten(where, each, *stat, scope); });
    if (!clause.all.empty()) where["all"] = clause.all;
    if (!clause.none.empty()) where["none"] = clause.none;
    effect.erase("scope");
    effect.erase("where");
    if (scope != Value("local")) effect["scope"] = scope;
    if (where != Value::object()) effect["where"] = std::move(where);

    const Result<Effect> read =
        catching([&] { return decode_entry<Effect>(Cursor(effect), work.skeleton, {}); });
    if (!read) return out_of_range(read.error());
    if (!can_hold(holder, *read) ||
        !fault_of(work.skeleton, *read, holder_in(holder.table)).empty()) {
        return refuse("such an effect cannot be had there, or under that condition");
    }
    Set<Subject> needed = subjects_of(read->where.all, read->where.none);
    for (const Circumstance each : read->where.is) needed = needed | subjects_of(each);
    if (read->where.per) needed = needed | subjects_of(*read->where.per);
    if (!at_hand(*read, holder).contains_all(needed))
        return refuse("one of its conditions cannot be judged for such an effect");
    return effect;
}

Result<> check_availability(const Conversion& work, const Draft& holder, const Clause& clause) {
    using enum Subject;
    const Value json = Value::object({{"all", clause.all}, {"none", clause.none}});
    const Result<Availability> read =
        catching([&] { return decode_entry<Availability>(Cursor(json), work.skeleton, {}); });
    if (!read) return out_of_range(read.error());
    Set<Subject> known;
    switch (holder.entry->kind) {
        case Kind::units: known = {city, place, unit_type}; break;
        case Kind::buildings: known = {city, place}; break;
        case Kind::promotions: known = {unit_type, unit, place}; break;
        case Kind::improvements: known = {place}; break;
        default: break;
    }
    if (known.contains_all(subjects_of(read->all, read->none))) return {};
    return refuse("one of its conditions cannot be judged for such an entry");
}

}  // namespace hexmarch::mods
