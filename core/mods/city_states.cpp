// Each type of city-state becomes a kind of player, and each of their nations a name.

#include <charconv>

#include "core/mods/stages.h"
#include "core/mods/unique_text.h"
#include "core/mods/uniques.h"

namespace hexmarch::mods {
namespace {

/// A mod may name one of Unciv's own types without listing it.
std::vector<std::string> bonuses_of(const Draft& type, std::string_view list) {
    const Value* stock = mod_words("city_state_types").find(type.name());
    const bool invented = !type.entry->has("name");
    return invented && stock ? Entry{.json = *stock}.texts(list) : type.entry->texts(list);
}

/// The turns between two gifts of a soldier; 0 if the bonus is something else.
int turns_for_a_soldier(const std::string& bonus) {
    const Unique unique = parse_unique(bonus);
    if (!unique.main.pattern.starts_with("Provides military units every") ||
        unique.main.parameters.size() != 1 || !unique.conditions.empty())
        return 0;
    const std::string_view number = unique.main.parameters.front();
    int turns = 0;
    std::from_chars(number.begin(), number.end(), turns);
    return std::max(0, turns);
}

Value::List effects_of_bonuses(Conversion& work, Draft& type, std::string_view list) {
    Value::List effects;
    for (const std::string& bonus : bonuses_of(type, list)) {
        if (const int turns = turns_for_a_soldier(bonus); turns > 0) {
            if (!type.json.find("unit_rate")) type.json["unit_rate"] = std::max(1, 100 / turns);
        } else if (const Result<Value::List> more = effects_of_unique(work, type, bonus)) {
            effects.insert(effects.end(), more->begin(), more->end());
        } else {
            type.lost.push_back(bonus);
        }
    }
    return effects;
}

/// In Unciv an ally's bonuses replace a friend's, and here they come on top.
Value::List beyond_friendship(Value::List ally, const Value::List& friendship) {
    constexpr const FieldInfo& range = field_info<&Effect::amount>;
    const auto amount_in = [](const Value& effect) {
        return *effect.find("amount")->as<std::int64_t>();
    };
    for (const Value& given : friendship) {
        const auto same = std::ranges::find_if(ally, [&](Value other) {
            other["amount"] = amount_in(given);
            return other == given;
        });
        const std::int64_t had = same == ally.end() ? 0 : amount_in(*same);
        Value& effect = same == ally.end() ? ally.emplace_back(given) : *same;
        effect["amount"] = std::clamp(had - amount_in(given), range.min, range.max);
    }
    std::erase_if(ally, [&](const Value& effect) { return amount_in(effect) == 0; });
    return ally;
}

}  // namespace

void place_city_states(Conversion& work) {
    Value::Object& kinds = *work.rules["player_kinds"].as<Value::Object>();
    std::erase_if(kinds, [](const Value::Member& kind) { return kind.value.find("minor"); });
    for (const Value::Member& kind : kinds) work.add_key("player_kinds", kind.key);
    for (Draft* nation : work.all(Kind::nations)) {
        if (!nation->is_city_state()) continue;
        nation->absorbed = true;
        work.invent(Kind::city_state_types, nation->entry->text("cityStateType"));
    }
    for (Draft* type : work.all(Kind::city_state_types)) work.place(*type, "player_kinds");
}

void fill_city_states(Conversion& work) {
    for (Draft* type : work.kept(Kind::city_state_types)) {
        type->json.merge(mod_words("every_city_state_type"));
        type->json["name"] = type->name() + " city-state";
        const Value::List friendship = effects_of_bonuses(work, *type, "friendBonusUniques");
        put(*type, "for_friends", friendship);
        put(*type, "for_ally",
            beyond_friendship(effects_of_bonuses(work, *type, "allyBonusUniques"), friendship));
    }
    for (Draft* nation : work.all(Kind::nations)) {
        if (!nation->is_city_state()) continue;
        const Draft& type =
            *work.find(Kind::city_state_types, nation->entry->text("cityStateType"));
        nation->key = work.add_key("city_states", nation->name());
        work.rules["city_states"][nation->key] =
            Value::object({{"name", nation->name()}, {"kind", type.key}});
    }
}

}  // namespace hexmarch::mods
