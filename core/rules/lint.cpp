#include "core/rules/lint.h"

#include <algorithm>

#include "core/rules/color.h"

namespace hexmarch {
namespace {

/// Whether the game ever reads this statistic anywhere that an effect of this scope applies.
bool is_read_in(Stat stat, Scope scope) {
    using enum Stat;
    constexpr Set anywhere{
        gold, science, culture, faith, happiness, great_person_points, diffusion_in, diffusion_out};

    if (anywhere.contains(stat)) return true;
    if (stat < happiness) return scope != Scope::empire;
    return scope == Scope::empire || (stat >= strength && scope == Scope::local);
}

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
        effects("techs", rules_.techs, false);
        effects("units", rules_.units, true);
        effects("promotions", rules_.promotions, true);
        effects("buildings", rules_.buildings, true);
        effects("policies", rules_.policies, false);
        effects("civics", rules_.civics, false);
        effects("traits", rules_.traits, false);
        effects("ruler_traits", rules_.ruler_traits, false);
        effects("difficulties", rules_.difficulties, false);
        for (const Civilization& civilization : rules_.civilizations) {
            color("civilizations", civilization);
        }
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
    void require(bool holds, std::string_view section, const Entry& entry, std::string cause) {
        if (!holds) errors_.push_back(table_of(section, entry)[entry.key].error(std::move(cause)));
    }

    template <class Entry>
    void color(std::string_view section, const Entry& entry) {
        require(parse_color(entry.color).has_value(), section, entry,
                "needs a color such as \"#4a90d9\"");
    }

    /// Reports each entry that depends on itself, and each that depends on such an entry.
    template <class I, class T, class Needs>
    void chains(std::string_view section, const Roster<I, T>& roster, Needs needs_of) {
        std::vector<Set<I>> all_needs;
        for (const T& entry : roster) all_needs.push_back(needs_of(entry));
        for (const I via : roster.ids()) {
            for (Set<I>& needs : all_needs) {
                if (needs.contains(via)) needs = needs | all_needs[via.index()];
            }
        }
        const auto cyclic = [&](I id) { return all_needs[id.index()].contains(id); };
        for (const I id : roster.ids()) {
            require(!cyclic(id), section, roster[id], "is part of a cycle: it leads to itself");
        }
        for (const I id : roster.ids()) {
            const Set<I>& needs = all_needs[id.index()];
            if (const auto stuck = std::ranges::find_if(needs, cyclic);
                stuck != needs.end() && !cyclic(id)) {
                require(false, section, roster[id],
                        fmt::format("can never be reached: it waits on \"{}\", which is in a cycle",
                                    roster[*stuck].key));
            }
        }
    }

    void land() {
        std::string taken = "x";  // "x" is reserved for void.
        for (const Terrain& terrain : rules_.terrains) {
            const std::string& symbol = terrain.symbol;
            require(symbol.size() == 1 && taken.find(symbol) == std::string::npos, "terrains",
                    terrain, "needs a one-letter symbol of its own, other than x");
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
        effect_list(source_["economy"], rules_.economy.effects, false);
        effect_list(source_["golden_age"], rules_.golden_age.effects, false);
    }

    template <class I, class T>
    void effects(std::string_view section, const Roster<I, T>& roster, bool has_place) {
        for (const T& entry : roster) {
            effect_list(table_of(section, entry)[entry.key], entry.effects, has_place);
        }
    }

    void effect_list(const Cursor& owner, const Effects& effects, bool has_place) {
        for (std::size_t i = 0; i < effects.size(); ++i) {
            if (const char* fault = fault_of(effects[i], has_place)) {
                errors_.push_back(owner["effects"][i].error(fault));
            }
        }
    }

    const char* fault_of(const Effect& effect, bool has_place) const {
        const Stat stat = effect.stat;
        const bool diffusion = stat == Stat::diffusion_in || stat == Stat::diffusion_out;
        if (diffusion != (effect.op == EffectOp::multiply)) {
            return "the diffusion statistics, and no others, take the operation \"multiply\"";
        }
        if (diffusion && effect.amount < 0) return "a factor cannot be negative";
        if (is_gift(stat) && (effect.amount < 1 || effect.amount > 20)) {
            return "a gift's amount is 1 to 20";
        }
        if (stat == Stat::free_units && !effect.where.unit) return "\"where\" must name the unit";
        if (stat == Stat::free_building &&
            (!effect.where.building || rules_[effect.where.building].wonder)) {
            return "\"where\" must name a building that is no wonder";
        }
        if (stat == Stat::new_unit_promotion && !effect.where.promotion) {
            return "\"where\" must name the promotion";
        }
        if (!is_gift(stat) && !is_read_in(stat, effect.scope)) {
            return "this statistic is never read in this scope, so the effect would do nothing";
        }
        if (!has_place && effect.scope == Scope::local && !is_gift(stat)) {
            return "this has no place of its own: the scope is capital, cities or empire";
        }
        return nullptr;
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
