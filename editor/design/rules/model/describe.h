#pragma once

// Makes a `RuleField` of each member of a struct.

#include "core/base/codec.h"
#include "core/text/effect_words.h"
#include "core/text/requirement_words.h"
#include "editor/design/rules/model/rule_field.h"
#include "editor/kit/speeds.h"
#include "editor/kit/text.h"

namespace hexmarch::rules_editor {

/// "Unit: strength"
QString statCaption(Stat stat);
/// A field with the key, caption and limits of `info`.
RuleField captionedField(const FieldInfo& info);

template <class T>
std::vector<Choice> everyChoice(const Ruleset& rules) {
    std::vector<Choice> choices;
    if constexpr (DescribedEnum<T>) {
        for (const T each : enum_values<T>) {
            QString name = titled(key_of(each));
            if constexpr (std::same_as<T, Stat>) name = statCaption(each);
            if constexpr (std::same_as<T, Ability>) name = qs(ability_words(rules, each));
            if constexpr (std::same_as<T, Circumstance>) name = sentence(circumstance_words(each));
            choices.push_back({std::string(key_of(each)), name});
        }
    } else if constexpr (std::same_as<T, std::string>) {
        choices = speedChoices(rules.pace);  // The only words that the rules list as keys.
    } else {
        for (const auto& entry : rules.roster(T())) choices.push_back({entry.key, qs(entry.name)});
        if constexpr (!std::same_as<T, EraId>) std::ranges::stable_sort(choices, {}, &Choice::name);
    }
    return choices;
}

template <Described T>
RuleFields describeFields();

/// Fills in what follows from the field's type. `usual` is its value in a new struct.
template <class T>
void describeType(RuleField& field, const T& usual) {
    using enum RuleKind;
    if constexpr (std::integral<T>) {
        field.kind = std::same_as<T, bool> ? flag : number;
        field.usual = usual;
    } else if constexpr (std::same_as<T, std::string>) {
        field.kind = field.key.ends_with("color") ? color : text;
        field.usual = usual;
        if (field.key == "speed") {
            field.kind = choice;
            field.choices = everyChoice<T>;
        }
    } else if constexpr (std::same_as<T, Icon>) {
        field.kind = RuleKind::icon;
        field.usual = "";
    } else if constexpr (AnyId<T> || DescribedEnum<T>) {
        field.kind = choice;
        field.choices = everyChoice<T>;
        field.optional = AnyId<T> && !field.required;
        if constexpr (DescribedEnum<T>) field.usual = key_of(usual);
    } else if constexpr (Described<T>) {
        field.kind = record;
        field.parts = describeFields<T>();
    } else if constexpr (std::same_as<T, std::optional<Requirement>>) {
        field.kind = RuleKind::requirement;
    } else if constexpr (is_a<T, std::optional>) {
        describeType(field, typename T::value_type());
        field.optional = true;
        field.usual = Value();
    } else if constexpr (MapLike<T>) {
        if constexpr (Described<typename T::mapped_type>) {
            field.kind = record;
            for (const std::string_view key : enum_names<typename T::key_type>) {
                field.parts.push_back(captionedField({.key = key}));
                describeType(field.parts.back(), typename T::mapped_type());
            }
        } else {
            field.kind = amounts;
            field.choices = everyChoice<typename T::key_type>;
            field.usual = Value::object();
        }
    } else {
        using Item = typename T::value_type;
        field.usual = Value::List();
        if constexpr (is_a<T, Set>) {
            field.kind = subset;
            field.choices = everyChoice<Item>;
        } else if constexpr (std::same_as<Item, Effect>) {
            field.kind = effects;
        } else if constexpr (std::same_as<Item, Requirement>) {
            field.kind = requirements;
        } else if constexpr (std::same_as<Item, TileFilter>) {
            field.kind = tile_filters;
        } else if constexpr (std::same_as<Item, DilemmaOption>) {
            field.kind = options;
            field.parts = describeFields<Item>();
        } else {
            static_assert(std::same_as<Item, std::string>, "the rules editor needs a control");
            field.kind = lines;
        }
    }
}

template <Described T>
RuleFields describeFields() {
    RuleFields fields;
    const T usual{};
    for_each_field<T>([&](const FieldInfo& info, auto member) {
        fields.push_back(captionedField(info));
        describeType(fields.back(), usual.*member);
    });
    return fields;
}

}  // namespace hexmarch::rules_editor
