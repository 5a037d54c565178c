#include "editor/design/rules/effect_choices.h"

#include <QObject>

namespace hexmarch::rules_editor {
namespace {

/// Nothing stands for the first value.
template <DescribedEnum E>
E enumNamed(const Value* key) {
    const auto* name =
        key ? std::ranges::find(enum_names<E>, *key->as<std::string>()) : enum_names<E>.begin();
    return enum_values<E>[static_cast<std::size_t>(name - enum_names<E>.begin())];
}

template <DescribedEnum E, class Test>
void keepChoices(Field& field, Test suits) {
    std::erase_if(field.choices, [&](const Choice& choice) {
        const Value key = choice.key;
        return key != field.value && !suits(enumNamed<E>(&key));
    });
}

bool suitsScope(Stat stat, Scope scope, EffectHolder holder) {
    if (!is_read_in(stat, scope, holder)) return false;
    if (scope == Scope::itself || is_gift(stat)) return true;
    if (holder != EffectHolder::unit) return stat < Stat::strength || scope != Scope::local;
    return scope == Scope::local && (stat >= Stat::strength || stat == Stat::great_person_points);
}

std::optional<Scope> likeliestScope(Stat stat, EffectHolder holder) {
    for (const Scope scope : {Scope::local, Scope::cities, Scope::empire, Scope::itself}) {
        if (suitsScope(stat, scope, holder)) return scope;
    }
    return {};
}

bool isFactor(Stat stat) {
    return stat == Stat::diffusion_in || stat == Stat::diffusion_out;
}

/// Some conditions only name what one statistic gives or reaches.
bool takesCondition(Stat stat, std::string_view key) {
    using enum Stat;
    if (key == "ability") return stat == ability;
    if (key == "promotion") return stat == promotion || stat == new_unit_promotion;
    if (key == "occupation") return stat == calling || stat == approval;
    if (key == "radius") return stat == aura_strength || stat == aura_healing || stat == dread;
    return true;
}

QString captionOfScope(Scope scope, EffectHolder holder) {
    switch (scope) {
        case Scope::capital: return QObject::tr("The capital");
        case Scope::cities: return QObject::tr("Every city");
        case Scope::empire: return QObject::tr("The empire and its units");
        case Scope::itself: return QObject::tr("Its own cost or price");
        case Scope::local: break;
    }
    return holder == EffectHolder::unit       ? QObject::tr("The unit")
           : holder == EffectHolder::building ? QObject::tr("Its city")
           : holder == EffectHolder::empire   ? QObject::tr("The owner")
                                              : QObject::tr("Its tile");
}

}  // namespace

EffectSpan spanIn(std::string_view table) {
    if (table == "ruin_rewards") return EffectSpan::gifts;
    return table == "player_kinds" ? EffectSpan::lasting : EffectSpan::any;
}

Value newEffect(EffectHolder holder, EffectSpan span) {
    constexpr int purse = 50;
    if (span == EffectSpan::gifts)
        return Value::object({{"stat", key_of(Stat::free_gold)}, {"amount", purse}});
    const Stat stat = holder == EffectHolder::unit          ? Stat::strength
                      : holder == EffectHolder::improvement ? Stat::tile_food
                                                            : Stat::food;
    Value effect = Value::object({{"stat", key_of(stat)}, {"amount", 1}});
    suitEffect(effect, holder);
    return effect;
}

void suitEffect(Value& effect, EffectHolder holder) {
    const auto stat = enumNamed<Stat>(effect.find("stat"));
    const auto op = enumNamed<EffectOp>(effect.find("op"));
    if (isFactor(stat) != (op == EffectOp::multiply) || is_gift(stat)) {
        effect["op"] = key_of(isFactor(stat) ? EffectOp::multiply : EffectOp::add);
        effect["amount"] = isFactor(stat) ? 150 : 1;
    }
    if (is_gift(stat) || !suitsScope(stat, enumNamed<Scope>(effect.find("scope")), holder))
        effect["scope"] = key_of(likeliestScope(stat, holder).value_or(Scope::local));
    for (const char* key : {"ability", "promotion", "occupation", "radius"}) {
        if (effect.find("where") && !takesCondition(stat, key)) effect["where"].erase(key);
    }
}

bool refineEffectField(Field& field, const Value& effect, EffectHolder holder, EffectSpan span) {
    const auto stat = enumNamed<Stat>(effect.find("stat"));
    if (field.key == "stat") {
        keepChoices<Stat>(field, [&](Stat each) {
            return likeliestScope(each, holder) &&
                   (span == EffectSpan::any || is_gift(each) == (span == EffectSpan::gifts));
        });
    } else if (field.key == "op") {
        field.choices = {{"add", QObject::tr("Adds the amount")},
                         {"percent", QObject::tr("Adds that many percent")},
                         {"multiply", QObject::tr("Multiplies by that many percent")}};
        keepChoices<EffectOp>(field, [&](EffectOp op) {
            return is_gift(stat) ? op == EffectOp::add
                                 : isFactor(stat) == (op == EffectOp::multiply);
        });
    } else if (field.key == "scope") {
        for (const Scope scope : enum_values<Scope>)
            field.choices[index_of(scope)].name = captionOfScope(scope, holder);
        keepChoices<Scope>(field, [&](Scope scope) { return suitsScope(stat, scope, holder); });
    } else if (field.key == "where.ability") {
        keepChoices<Ability>(field, can_be_granted);
    }
    if (!field.key.starts_with("where.")) return true;
    if (field.key == "where.is") {
        field.nothing = QObject::tr("Always");
    } else if (field.key == "where.per_citizens") {
        field.nothing = QObject::tr("Once, for any size");
    } else if (field.key != "where.radius") {
        field.nothing = QObject::tr("Any");
    }
    const std::string key = field.key.substr(field.key.find('.') + 1);
    const Value* where = effect.find("where");
    return takesCondition(stat, key) || (where && where->find(key));
}

}  // namespace hexmarch::rules_editor
