#include "core/rules/lint.h"

#include <algorithm>

#include "core/base/text.h"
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
        city_states();
        discoveries();
        dilemmas();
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
        if constexpr (std::same_as<Entry, Feature>) {
            if (entry.wonder) section = "natural_wonders";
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

    void city_states() {
        const Cursor kinds = source_["player_kinds"];
        for (const PlayerKind& kind : rules_.player_kinds) {
            require(kind.realm || !kind.minor, "player_kinds", kind, "a city-state needs a realm");
            const Cursor entry = kinds[kind.key];
            effect_list(entry, kind.for_friends, EffectHolder::empire, "for_friends");
            effect_list(entry, kind.for_ally, EffectHolder::empire, "for_ally");
            require(
                !has_gift(kind.effects) && !has_gift(kind.for_friends) && !has_gift(kind.for_ally),
                "player_kinds", kind, "its effects must be lasting ones, and no gifts");
        }
        for (const CityState& state : rules_.city_states) {
            require(rules_[state.kind].minor, "city_states", state, "its kind must be minor");
        }
        if (rules_.influence.friend_at > rules_.influence.ally_at) {
            errors_.push_back(source_["influence"].error("friend_at is above ally_at"));
        }
    }

    void discoveries() {
        for (const Feature& feature : rules_.features) {
            const bool plain =
                feature.effects.empty() && feature.first_finder.empty() && !feature.blessing;
            require(feature.wonder || plain, "features", feature,
                    "only a natural wonder has effects or a blessing");
            if (!feature.wonder) continue;
            require(!feature.cleared_with, "features", feature,
                    "a natural wonder cannot be cleared");
            require(are_gifts(feature.first_finder), "features", feature,
                    "the first finder can only be given gifts");
            effect_list(table_of("features", feature)[feature.key], feature.first_finder,
                        EffectHolder::empire, "first_finder");
        }
        for (const RuinReward& reward : rules_.ruin_rewards) {
            require(!reward.effects.empty() && are_gifts(reward.effects), "ruin_rewards", reward,
                    "it needs effects, and all must be gifts");
        }
    }

    void dilemmas() {
        const auto is_free = [](const DilemmaOption& option) {
            return std::ranges::none_of(option.effects, [](const Effect& effect) {
                return effect.stat == Stat::free_gold && effect.amount < 0;
            });
        };
        for (const Dilemma& dilemma : rules_.dilemmas) {
            require(dilemma.options.size() >= 2 && std::ranges::any_of(dilemma.options, is_free),
                    "dilemmas", dilemma, "it needs two options, and one that costs no gold");
            for (std::size_t i = 0; i < dilemma.options.size(); ++i) {
                const DilemmaOption& option = dilemma.options[i];
                effect_list(source_["dilemmas"][dilemma.key]["options"][i], option.effects,
                            EffectHolder::empire);
                require(option.turns > 0 || are_gifts(option.effects), "dilemmas", dilemma,
                        "an option with lasting effects needs turns");
            }
        }
        if (rules_.unrest.restless_at > rules_.unrest.unrest_at) {
            errors_.push_back(source_["unrest"].error("restless_at is above unrest_at"));
        }
    }

    static bool has_gift(const Effects& effects) {
        return std::ranges::any_of(effects, is_gift, &Effect::stat);
    }
    static bool are_gifts(const Effects& effects) {
        return std::ranges::all_of(effects, is_gift, &Effect::stat);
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
        if (const PaceRules& pace = rules_.pace;
            !pace.speed.empty() && !pace.speeds.contains(pace.speed)) {
            std::vector<std::string_view> speeds;
            for (const auto& [name, percent] : pace.speeds) speeds.push_back(name);
            errors_.push_back(
                source_["pace"]["speed"].error(unknown_name("speed", pace.speed, speeds)));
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

    void effect_list(const Cursor& owner, const Effects& effects, EffectHolder holder,
                     std::string_view key = "effects") {
        for (std::size_t i = 0; i < effects.size(); ++i) {
            if (const std::string_view fault = fault_of(rules_, effects[i], holder);
                !fault.empty()) {
                errors_.push_back(owner[key][i].error(std::string(fault)));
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
