#include "core/edit/field_check.h"

#include "core/base/codec.h"
#include "core/base/text.h"
#include "core/edit/edit.h"

namespace hexmarch {
namespace {

using Fault = std::optional<FieldFault>;

Fault because(std::string cause) {
    return FieldFault{.cause = std::move(cause)};
}

Fault check_range(std::int64_t count, int decimals, std::int64_t min, std::int64_t max) {
    const std::int64_t scale = decimals == 0 ? 1 : 100;
    if (count >= min * scale && count <= max * scale) return {};
    return because(
        fmt::format("{} is outside the range {} to {}", decimal_text(count, decimals), min, max));
}

template <AnyId I>
Fault check_id(const GameState& state, I id, const FieldInfo& info) {
    if (!id) return info.required ? because("it must be set") : Fault();
    if constexpr (std::same_as<I, Tile>) {
        return state.grid().has(id) ? Fault() : because("the tile is off the map");
    } else if constexpr (requires { state.roster(id); }) {
        if (state.roster(id).has(id)) return {};
        return because(fmt::format("there is no such {}", I::tag::noun));
    } else {
        return check_range(id.value, 0, 0, max_entity_id);
    }
}

/// How many levels of conditions or choices a part of the story has inside it.
template <class T>
int depth_of(const T& part) {
    if constexpr (is_a<T, std::variant>) {
        return std::visit([](const auto& chosen) -> int { return depth_of(chosen); }, part);
    } else if constexpr (is_a<T, std::vector>) {
        int deepest = 0;
        for (const auto& inner : part) deepest = std::max(deepest, depth_of(inner));
        return deepest;
    } else if constexpr (std::same_as<T, ChoiceOption>) {
        return std::max(depth_of(part.when), depth_of(part.then));
    } else if constexpr (std::same_as<T, action::Choice>) {
        return 1 + depth_of(part.options);
    } else if constexpr (requires { part.of; }) {
        return 1 + depth_of(part.of);
    } else {
        return 0;
    }
}

template <class T>
Fault check(const GameState& state, const T& value, const FieldInfo& info) {
    if constexpr (std::same_as<T, bool> || std::same_as<T, std::string>) {
        return {};
    } else if constexpr (std::same_as<T, Icon>) {
        return value ? Fault() : because("it must be set");
    } else if constexpr (std::integral<T>) {
        return check_range(value, 0, info.min, info.max);
    } else if constexpr (std::same_as<T, Hundredths>) {
        return check_range(value.count, 2, info.min, info.max);
    } else if constexpr (DescribedEnum<T>) {
        return index_of(value) < enum_names<T>.size() ? Fault() : because("there is no such value");
    } else if constexpr (AnyId<T>) {
        return check_id(state, value, info);
    } else if constexpr (Described<T>) {
        if constexpr (std::same_as<T, Item>) {
            if (!value.unit == !value.building) return because("an item is a unit or a building");
        }
        return check_fields(state, value);
    } else if constexpr (is_a<T, std::optional>) {
        return value ? check(state, *value, info) : Fault();
    } else if constexpr (is_a<T, std::variant>) {
        if (depth_of(value) > max_story_depth) {
            return because(fmt::format("it is nested more than {} deep", max_story_depth));
        }
        return std::visit([&](const auto& chosen) -> Fault { return check_fields(state, chosen); },
                          value);
    } else if constexpr (is_a<T, std::pair>) {
        const Fault in_key = check(state, value.first, info);
        return in_key ? in_key : check(state, value.second, info);
    } else if constexpr (is_a<T, Layer>) {
        return value.size() == state.grid().size() ? Fault() : because("it is not the map's size");
    } else {
        FieldInfo entry_info = info;
        entry_info.required = true;
        for (const auto& entry : value) {
            if (Fault fault = check(state, entry, entry_info)) return fault;
        }
        return {};
    }
}

}  // namespace

template <Described T>
std::optional<FieldFault> check_fields(const GameState& state, const T& thing) {
    Fault fault;
    for_each_field<T>([&](const FieldInfo& info, auto member) {
        if (fault) return;
        fault = check(state, thing.*member, info);
        if (!fault) return;
        fault->field = std::string(info.key) + (fault->field.empty() ? "" : ".") + fault->field;
    });
    return fault;
}

template Fault check_fields(const GameState&, const Header&);
template Fault check_fields(const GameState&, const Ground&);
template Fault check_fields(const GameState&, const Player&);
template Fault check_fields(const GameState&, const Team&);
template Fault check_fields(const GameState&, const Relation&);
template Fault check_fields(const GameState&, const Deal&);
template Fault check_fields(const GameState&, const Proposal&);
template Fault check_fields(const GameState&, const City&);
template Fault check_fields(const GameState&, const Unit&);
template Fault check_fields(const GameState&, const Camp&);
template Fault check_fields(const GameState&, const Objective&);
template Fault check_fields(const GameState&, const StoryEvent&);
template Fault check_fields(const GameState&, const Directive&);
template Fault check_fields(const GameState&, const MapLabel&);
template Fault check_fields(const GameState&, const NamedArea&);
template Fault check_fields(const GameState&, const StoryPicture&);
template Fault check_fields(const GameState&, const StartingOpinion&);
template Fault check_fields(const GameState&, const ScenarioFront&);
template Fault check_fields(const GameState&, const OpenChoice&);
template Fault check_fields(const GameState&, const Annals&);
template Fault check_fields(const GameState&, const edit::SetVariables&);

}  // namespace hexmarch
