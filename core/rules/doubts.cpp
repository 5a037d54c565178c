#include "core/rules/doubts.h"

#include "core/base/text.h"
#include "core/rules/effect_lint.h"
#include "core/rules/sections.h"

namespace hexmarch {
namespace {

/// Why an effect that is sound in itself does nothing on this entry; empty if it does something.
template <class Entry>
std::string_view idleness_of(const Effect& effect, std::string_view table, const Entry& entry) {
    if (is_gift(effect.stat)) {
        if constexpr (std::same_as<Entry, UnitType>) {
            return entry.can(Ability::bestow)
                       ? ""
                       : "a unit gives gifts only if it has the ability to bestow them";
        }
        constexpr auto givers = std::to_array<std::string_view>(
            {"techs", "policies", "beliefs", "natural_wonders", "ruin_rewards"});
        const bool given =
            holder_in(table) == EffectHolder::building || std::ranges::count(givers, table) > 0;
        return given ? "" : "only techs, policies, buildings, units, beliefs and finds give gifts";
    }
    if (holder_in(table) == EffectHolder::unit) {
        const bool read = effect.stat >= Stat::strength ||
                          effect.stat == Stat::great_person_points || effect.scope == Scope::itself;
        return read ? "" : "a unit's effects change only that unit";
    }
    const bool of_unit = effect.stat >= Stat::strength && effect.scope == Scope::local;
    return of_unit ? "an effect on units needs the scope empire there" : "";
}

class Doubter {
public:
    explicit Doubter(const Ruleset& rules) : rules_(rules) {}

    template <class Entry>
    void review(std::string_view table, const Entry& entry) {
        const auto doubt = [&](const std::string& message) {
            found.push_back({std::string(table), entry.key, message});
        };
        if constexpr (requires { entry.effects; }) {
            for (int number = 1; const Effect& effect : entry.effects) {
                const std::string_view why = idleness_of(effect, table, entry);
                if (!why.empty())
                    doubt(fmt::format("effect {} of {} does nothing: {}", number, entry.name, why));
                ++number;
            }
        }
        if constexpr (requires { entry.unique_to; }) {
            // A unit that is nobody's own replaces the other for the barbarians.
            if (!std::same_as<Entry, UnitType> && entry.replaces && !entry.unique_to) {
                doubt(fmt::format("{} replaces {} for nobody, as it is unique to no civilization",
                                  entry.name, rules_[entry.replaces].name));
            }
        }
        for (const std::string& message : particular(entry)) doubt(message);
    }

    std::vector<RuleDoubt> found;

private:
    using Messages = std::vector<std::string>;

    Messages particular(const auto&) const { return {}; }

    Messages particular(const Era& era) const {
        const EraId id = rules_.eras.find(era.key);
        if (std::ranges::count(rules_.techs, id, &Tech::era) > 0) return {};
        return {fmt::format("the era {} has no tech, so nobody ever reaches it", era.name)};
    }

    Messages particular(const Tech& tech) const {
        for (const TechId need : tech.needs) {
            if (rules_[need].era <= tech.era) continue;
            return {
                fmt::format("{} needs {}, which is of a later era", tech.name, rules_[need].name)};
        }
        return {};
    }

    Messages particular(const UnitType& unit) const {
        if (!unit.replaces || unit.unique_to || unit.barbarian) return {};
        return {
            fmt::format("{} is unique to no civilization, so all can build it and it replaces {} "
                        "only for the barbarians",
                        unit.name, rules_[unit.replaces].name)};
    }

    Messages particular(const Building& building) const {
        const CivilizationId owner =
            building.needs ? rules_[building.needs].unique_to : CivilizationId();
        if (!owner || !building.unique_to || building.unique_to == owner) return {};
        return {fmt::format("{} can never be built: it needs {}, which only {} has", building.name,
                            rules_[building.needs].name, rules_[owner].name)};
    }

    const Ruleset& rules_;
};

}  // namespace

std::vector<RuleDoubt> doubts_about(const Ruleset& rules) {
    Doubter doubter(rules);
    for_each_table(rules, [&](std::string_view table, const auto& roster) {
        for (const auto& entry : roster) {
            if (is_listed_in(table, entry)) doubter.review(table, entry);
        }
    });
    return std::move(doubter.found);
}

}  // namespace hexmarch
