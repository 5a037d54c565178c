#include "core/rules/removal.h"

#include "core/base/codec.h"
#include "core/rules/sections.h"

namespace hexmarch {
namespace {

class Eraser {
public:
    Eraser(std::string_view noun, std::size_t index) : noun_(noun), index_(index) {}

    /// Returns whether that changed what the value means: it left an id or a whole set empty.
    template <class T>
    bool erase_from(T& value) const {
        if constexpr (AnyId<T>) {
            return is_doomed(value) && (value = T(), true);
        } else if constexpr (is_a<T, Set>) {
            if constexpr (AnyId<typename T::value_type>) {
                const typename T::value_type id(index_);
                return is_doomed(id) && value.contains(id) && (value.erase(id), value.empty());
            }
        } else if constexpr (std::same_as<T, Conditions>) {
            const std::size_t asked = value.all.size() + value.none.size();
            return erase_from_fields(value) || value.all.size() + value.none.size() < asked;
        } else if constexpr (Described<T>) {
            return erase_from_fields(value);
        } else if constexpr (is_a<T, std::optional>) {
            return value && erase_from(*value);
        } else if constexpr (is_a<T, std::variant>) {
            return std::visit([&](auto& chosen) { return erase_from(chosen); }, value);
        } else if constexpr (MapLike<T>) {
            if (const typename T::key_type id(index_); is_doomed(id)) value.erase(id);
        } else if constexpr (is_a<T, std::vector>) {
            T kept;
            for (auto& item : value) {
                if (!erase_from(item)) kept.push_back(std::move(item));
            }
            value = std::move(kept);
        }
        return false;
    }

private:
    template <AnyId I>
    bool is_doomed(I id) const {
        return I::tag::noun == noun_ && id.index() == index_;
    }
    template <Described T>
    bool erase_from_fields(T& value) const {
        bool broken = false;
        for_each_field<T>(
            [&](const FieldInfo&, auto member) { broken |= erase_from(value.*member); });
        return broken;
    }

    std::string_view noun_;
    std::size_t index_;
};

class RemovalPlanner {
public:
    RemovalPlanner(const Ruleset& rules, Eraser eraser) : rules_(rules), eraser_(eraser) {}

    template <class Entry>
    void review(const Entry& entry, Mention place) {
        for_each_field<Entry>([&]<class Field>(const FieldInfo& info, Field Entry::*member) {
            if constexpr (std::equality_comparable<Field> && !std::same_as<Field, Icon>) {
                Field changed = entry.*member;
                eraser_.erase_from(changed);
                if (changed == entry.*member) return;
                place.field = info.key;
                note(place, encode(entry.*member, rules_), encode(changed, rules_));
            }
        });
    }

    Removal plan{.patch = Value::object()};

private:
    void note(const Mention& place, const Value& before, const Value& after) {
        plan.mentions.push_back(place);
        Value& table = plan.patch[place.table];
        (place.id.empty() ? table : table[place.id])[place.field] = patch_between(before, after);
    }

    const Ruleset& rules_;
    Eraser eraser_;
};

/// What a mere gap would leave wrong.
void mend_heirs(Value& patch, const Ruleset& rules, std::string_view table, const std::string& id) {
    const EraId era = table == "eras" ? rules.eras.find(id) : EraId();
    for (const Tech& tech : rules.techs) {
        if (era && era != EraId(0) && tech.era == era)
            patch["techs"][tech.key]["era"] = rules[EraId(era.index() - 1)].key;
    }
    const PolicyId opener = table == "policies" ? rules.policies.find(id) : PolicyId();
    for (const Policy& policy : rules.policies) {
        if (opener && policy.tree == opener && policy.finisher)
            patch["policies"][policy.key]["finisher"] = false;
    }
    const PlayerKindId kind =
        table == "player_kinds" ? rules.player_kinds.find(id) : PlayerKindId();
    for (const CityState& city_state : rules.city_states) {
        if (city_state.kind == kind) patch["city_states"][city_state.key] = Value();
    }
    // What was unique to a civilization is open to all, and replaces nothing.
    const CivilizationId owner =
        table == "civilizations" ? rules.civilizations.find(id) : CivilizationId();
    for_each_table(rules, [&](std::string_view name, const auto& roster) {
        for (const auto& entry : roster) {
            if constexpr (requires { entry.unique_to; }) {
                if (owner && entry.unique_to == owner && is_listed_in(name, entry))
                    patch[name][entry.key]["replaces"] = Value();
            }
        }
    });
}

}  // namespace

Removal plan_removal(const Ruleset& rules, std::string_view table, const std::string& id) {
    std::optional<RemovalPlanner> planner;
    for_each_table(rules, [&]<class I, class T>(std::string_view name, const Roster<I, T>& roster) {
        if (name == table && roster.find(id))
            planner.emplace(rules, Eraser(I::tag::noun, roster.find(id).index()));
    });
    if (!planner) return {.patch = Value::object()};
    for_each_table(rules, [&](std::string_view name, const auto& roster) {
        for (const auto& entry : roster) {
            if (!is_listed_in(name, entry) || (name == table && entry.key == id)) continue;
            planner->review(entry, {std::string(name), entry.key, entry.name});
        }
    });
    planner->review(rules.economy, {.table = "economy", .name = "Economy"});
    planner->review(rules.golden_age, {.table = "golden_age", .name = "Golden age"});
    mend_heirs(planner->plan.patch, rules, table, id);
    planner->plan.patch[table][id] = Value();
    return std::move(planner->plan);
}

}  // namespace hexmarch
