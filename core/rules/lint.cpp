#include "core/rules/lint.h"

#include <algorithm>

#include "core/rules/color.h"
#include "core/rules/effect_lint.h"
#include "core/rules/sections.h"

namespace hexmarch {
namespace {

class Linter {
public:
    Linter(const Ruleset& rules, const Cursor& source) : rules_(rules), source_(source) {}

    std::vector<Error> run() {
        land();
        units();
        buildings();
        policies();
        constants();
        chains("techs", rules_.techs, [](const Tech& tech) { return tech.needs; });
        chains("promotions", rules_.promotions, [](const Promotion& p) { return p.needs; });
        for_each_table(rules_,
                       [&](std::string_view table, const auto& roster) { effects(table, roster); });
        replacements("buildings", rules_.buildings);
        replacements("improvements", rules_.improvements);
        replacements("units", rules_.units);
        peoples();
        art();
        return std::move(errors_);
    }

private:
    template <AnyId I>
    static Set<I> set_of(I id) {
        return id ? Set<I>{id} : Set<I>{};
    }

    template <class Entry>
    Cursor table_of(std::string_view section, const Entry& entry) const {
        if constexpr (std::same_as<Entry, Building>) {
            if (entry.wonder) section = "wonders";
        }
        return source_[section];
    }

    template <class Entry>
    void require(bool holds, std::string_view section, const Entry& entry, std::string_view cause) {
        if (!holds)
            errors_.push_back(table_of(section, entry)[entry.key].error(std::string(cause)));
    }

    template <class Entry>
    void color(std::string_view section, const Entry& entry) {
        require(parse_color(entry.color).has_value(), section, entry,
                "needs a color such as \"#4a90d9\"");
    }

    /// Reports each entry that depends on itself, and each that depends on such an entry.
    template <class I, class T, class Needs>
    void chains(std::string_view section, const Roster<I, T>& roster, Needs needs_of) {
        // Whatever needs only what can be reached can be reached. The rest is in or after a cycle.
        std::vector<std::vector<I>> followers(roster.size());
        std::vector<int> lacking;
        std::vector<I> reached;
        for (const I id : roster.ids()) {
            const Set<I> needs = needs_of(roster[id]);
            for (const I need : needs) followers[need.index()].push_back(id);
            lacking.push_back(needs.size());
            if (needs.empty()) reached.push_back(id);
        }
        for (std::size_t i = 0; i < reached.size(); ++i) {
            for (const I next : followers[reached[i].index()]) {
                if (--lacking[next.index()] == 0) reached.push_back(next);
            }
        }
        SmallMap<I, Set<I>> led_to;
        for (const I id : roster.ids()) {
            if (lacking[id.index()] > 0) led_to[id] = all_after(id, followers);
        }
        const auto cyclic = [](const auto& one) { return one.second.contains(one.first); };
        for (const auto& one : led_to) {
            require(!cyclic(one), section, roster[one.first],
                    "is part of a cycle: it leads to itself");
        }
        for (const auto& stuck : led_to | std::views::filter(std::not_fn(cyclic))) {
            const auto cause = std::ranges::find_if(led_to, [&](const auto& one) {
                return cyclic(one) && one.second.contains(stuck.first);
            });
            require(false, section, roster[stuck.first],
                    fmt::format("can never be reached: it waits on \"{}\", which is in a cycle",
                                roster[cause->first].key));
        }
    }

    template <class I>
    static Set<I> all_after(I start, const std::vector<std::vector<I>>& followers) {
        Set<I> found;
        for (std::vector<I> open{start}; !open.empty();) {
            const I id = open.back();
            open.pop_back();
            for (const I next : followers[id.index()]) {
                if (!found.contains(next)) open.push_back(next);
                found.insert(next);
            }
        }
        return found;
    }

    template <class I, class T>
    void replacements(std::string_view section, const Roster<I, T>& roster) {
        for (const I id : roster.ids()) {
            const T& entry = roster[id];
            if (!entry.replaces || !entry.unique_to) continue;
            const T& replaced = roster[entry.replaces];
            require(!replaced.unique_to, section, entry,
                    "it cannot replace what is itself unique to a civilization");
            const I first = version_for(rules_, entry.unique_to, entry.replaces);
            require(replaced.unique_to || first == id, section, entry,
                    fmt::format("its civilization already replaces \"{}\" with \"{}\"",
                                replaced.key, first ? roster[first].key : ""));
            if constexpr (std::same_as<T, UnitType>) {
                require(entry.sails == replaced.sails && entry.civilian() == replaced.civilian(),
                        section, entry,
                        "it must sail and fight if the unit that it replaces does, and only then");
            }
        }
    }

    void peoples() {
        for (const Civilization& civilization : rules_.civilizations) {
            color("civilizations", civilization);
            require(civilization.second_color.empty() || parse_color(civilization.second_color),
                    "civilizations", civilization, "its second_color must be like \"#4a90d9\"");
        }
        for (const PlayerKind& kind : rules_.player_kinds) {
            require(kind.realm || !kind.takes_cities, "player_kinds", kind,
                    "it needs a realm to take cities");
        }
        if (!rules_.usual_kind || !rules_.barbarian_kind) {
            errors_.push_back(source_["player_kinds"].error(
                "one kind must have a realm, and one must have none"));
        } else {
            const PlayerKind& kind = rules_[rules_.barbarian_kind];
            require(!kind.clears_camps, "player_kinds", kind,
                    "the first kind without a realm is the barbarians', who cannot clear their own "
                    "camps");
        }
    }

    void art() {
        std::size_t bytes = 0;
        for_each_table(rules_, [&](std::string_view table, const auto& roster) {
            for (const auto& entry : roster) {
                const Icon icon = icon_of(entry);
                if (icon && !icon->stock && is_listed_in(table, entry)) bytes += icon->bytes.size();
            }
        });
        if (bytes > max_art_bytes) {
            errors_.push_back(source_.error(
                fmt::format("the icons take {} bytes together; the limit is {} (16 MiB)", bytes,
                            max_art_bytes)));
        }
    }

    void land() {
        std::string taken = "x";  // "x" is reserved for void.
        for (const Terrain& terrain : rules_.terrains) {
            const std::string& symbol = terrain.symbol;
            require(
                symbol.empty() || (symbol.size() == 1 && taken.find(symbol) == std::string::npos),
                "terrains", terrain, "needs a one-letter symbol of its own, other than x");
            taken += symbol;
            color("terrains", terrain);
        }
        if (std::ranges::count_if(rules_.improvements, &Improvement::road) != 1) {
            errors_.push_back(source_["improvements"].error("exactly one must be the road"));
        }
        for (const Resource& resource : rules_.resources) {
            require(!resource.improvement || rules_[resource.improvement].water == resource.water,
                    "resources", resource, "it and its improvement must both be on land or water");
        }
    }

    void units() {
        for (const UnitType& unit : rules_.units) {
            require(unit.civilian() == (unit.strength == 0), "units", unit,
                    "a civilian has strength 0, and any other unit more");
            require((unit.ranged > 0) == (unit.range > 0), "units", unit,
                    "ranged and range go together");
            require(!unit.civilian() || unit.ranged == 0, "units", unit, "a civilian cannot shoot");
            require(!rules_.buildings.find(unit.key), "units", unit, "a building has the same id");
            require(!unit.upgrade || (rules_[unit.upgrade].sails == unit.sails &&
                                      rules_[unit.upgrade].civilian() == unit.civilian()),
                    "units", unit, "an upgrade cannot change whether it sails or fights");
        }
        chains("units", rules_.units, [](const UnitType& unit) { return set_of(unit.upgrade); });
    }

    void buildings() {
        chains("buildings", rules_.buildings, [](const Building& b) { return set_of(b.needs); });
        for (const Building& building : rules_.buildings) {
            require(!building.wins || building.wins == Victory::science ||
                        building.wins == Victory::culture,
                    "buildings", building, "a project wins by science or by culture");
        }
    }

    void policies() {
        chains("policies", rules_.policies,
               [](const Policy& policy) { return policy.needs | set_of(policy.tree); });
        for (const Policy& policy : rules_.policies) {
            require(policy.tree ? !rules_[policy.tree].tree : !policy.finisher, "policies", policy,
                    "its tree must name an opener");
        }
    }

    void constants() {
        if (rules_.barbarians.spawn_min > rules_.barbarians.spawn_max) {
            errors_.push_back(source_["barbarians"].error("spawn_min is above spawn_max"));
        }
        if (rules_.combat.damage_min >= rules_.combat.damage_max) {
            errors_.push_back(source_["combat"].error("damage_min must be below damage_max"));
        }
        if (rules_.people.rulers.names.empty()) {
            errors_.push_back(source_["people"].error("rulers need at least one name"));
        }
        effect_list(source_["economy"], rules_.economy.effects, EffectHolder::empire);
        effect_list(source_["golden_age"], rules_.golden_age.effects, EffectHolder::empire);
    }

    template <class I, class T>
    void effects(std::string_view section, const Roster<I, T>& roster) {
        if constexpr (requires(T entry) { entry.effects; }) {
            for (const T& entry : roster) {
                if (entry.effects.empty() || !is_listed_in(section, entry)) continue;
                effect_list(source_[section][entry.key], entry.effects, holder_in(section));
            }
        }
    }

    void effect_list(const Cursor& owner, const Effects& effects, EffectHolder holder) {
        for (std::size_t i = 0; i < effects.size(); ++i) {
            if (const std::string_view fault = fault_of(rules_, effects[i], holder);
                !fault.empty()) {
                errors_.push_back(owner["effects"][i].error(std::string(fault)));
            }
        }
    }

    const Ruleset& rules_;
    const Cursor& source_;
    std::vector<Error> errors_;
};

}  // namespace

std::vector<Error> lint_rules(const Ruleset& rules, const Cursor& source) {
    return Linter(rules, source).run();
}

}  // namespace hexmarch
