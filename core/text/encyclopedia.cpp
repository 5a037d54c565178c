#include "core/text/encyclopedia.h"

#include <cctype>

#include "core/base/text.h"
#include "core/text/encyclopedia_entry.h"
#include "core/text/encyclopedia_guides.h"
#include "core/text/encyclopedia_world.h"

namespace hexmarch {

namespace {

using help::Entry;
using help::escaped;

std::string lowered(std::string text) {
    for (char& letter : text)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

void add_units(std::vector<Article>& all, const Ruleset& rules) {
    for (const UnitTypeId id : rules.units.ids()) {
        const UnitType& type = rules[id];
        Entry(rules, id, "Units", facts_of(rules, id))
            .words("Class", std::array{type.unit_class})
            .number("Sight", type.sight, "tiles")
            .number("Cost", type.cost, "production")
            .number("Price", type.faith_cost, "faith")
            .number("Upkeep", type.upkeep, "gold")
            .link("Needs", type.tech)
            .link("Uses", type.resource)
            .link("Upgrades to", type.upgrade)
            .text("Groups", escaped(names_of(rules, type.groups)))
            .links("Promotions", type.promotions)
            .number("Limit", type.limit, "for each player")
            .text("For sale", type.for_sale ? "" : "no")
            .access(type)
            .add_to(all);
    }
    for (const PromotionId id : rules.promotions.ids()) {
        Entry(rules, id, "Promotions", facts_of(rules, rules[id].effects))
            .words("For", rules[id].classes)
            .text("For the groups", escaped(names_of(rules, rules[id].groups)))
            .links(rules[id].needs_any ? "Comes after one of" : "Comes after", rules[id].needs)
            .available(rules[id].available)
            .add_to(all);
    }
}

void add_buildings(std::vector<Article>& all, const Ruleset& rules, bool wonders) {
    for (const BuildingId id : rules.buildings.ids()) {
        const Building& building = rules[id];
        if (building.wonder != wonders) continue;
        Entry(rules, id, wonders ? "Wonders" : "Buildings", facts_of(rules, id))
            .number("Cost", building.buildable ? building.cost : 0, "production")
            .text("Built", building.automatic   ? "by itself, for nothing"
                           : building.buildable ? ""
                                                : "never; it can only be given")
            .number("Limit", building.limit, "for each player")
            .text("For sale", building.for_sale ? "" : "no")
            .number("Upkeep", building.upkeep, "gold")
            .link("Needs", building.tech)
            .link("Comes after", building.needs)
            .link("Policy", building.policy)
            .words("Site", building.site)
            .link("On or beside", building.beside)
            .access(building)
            .text("Wonder",
                  wonders ? "only one is built; whoever loses the race is paid in gold" : "")
            .add_to(all);
    }
}

void add_learning(std::vector<Article>& all, const Ruleset& rules) {
    for (const EraId id : rules.eras.ids()) {
        Set<TechId> techs;
        for (const TechId tech : rules[id].techs_from_here) techs.set(tech, rules[tech].era == id);
        Entry(rules, id, "Eras", {}).links("Techs", techs).add_to(all);
    }
    for (const TechId id : rules.techs.ids()) {
        const Unlocks unlocks = unlocks_of(rules, id);
        Entry(rules, id, "Techs", facts_of(rules, rules[id].effects))
            .link("Era", rules[id].era)
            .number("Cost", rules[id].cost, "science")
            .links("Needs", rules[id].needs)
            .links("Units", unlocks.units)
            .links("Buildings", unlocks.buildings)
            .links("Improvements", unlocks.improvements)
            .links("Civics", unlocks.civics)
            .links("Reveals", unlocks.resources)
            .links("Clears", unlocks.clearings)
            .add_to(all);
    }
    for (const PolicyId id : rules.policies.ids()) {
        Entry(rules, id, "Policies", facts_of(rules, rules[id].effects))
            .link(rules[id].finisher ? "Comes free with the rest of" : "Tree", rules[id].tree)
            .available(rules[id].available)
            .links("Comes after", rules[id].needs)
            .add_to(all);
    }
    for (const CivicId id : rules.civics.ids()) {
        Entry(rules, id, "Civics", facts_of(rules, id))
            .text("Category", escaped(humanize(rules[id].category)))
            .link("Needs", rules[id].tech)
            .add_to(all);
    }
}

void add_land(std::vector<Article>& all, const Ruleset& rules) {
    for (const TerrainId id : rules.terrains.ids()) {
        const std::string yields = yield_words(rules[id].yields);
        Entry(rules, id, "Land", {yields.empty() ? "Yields nothing" : yields})
            .text("Deep", rules[id].deep ? rules.stats_in_use.contains(Stat::ocean)
                                               ? "only units that can cross the ocean enter it"
                                               : "no ship of these eras can enter it"
                                         : "")
            .number("Defence", rules[id].defense, "percent")
            .add_to(all);
    }
    for (const FeatureId id : rules.features.ids()) {
        if (rules[id].wonder) continue;
        const Cover& cover = rules[id].cover;
        Entry(rules, id, "Land",
              {cover.impassable ? "Impassable" : "Costs " + counted(cover.move_cost, "move")})
            .text(cover.replaces_yields ? "Yields instead" : "Yields", yield_words(cover.yields))
            .number("Defence", cover.defense + (cover.rough ? rules.combat.rough_bonus : 0),
                    "percent")
            .link("Cleared with", rules[id].cleared_with)
            .add_to(all);
    }
    for (const ResourceId id : rules.resources.ids()) {
        const Resource& resource = rules[id];
        const bool luxury = resource.kind == ResourceKind::luxury;
        Facts facts = facts_of(rules, resource.effects);
        facts.insert(facts.begin(),
                     fmt::format("A {} resource{}", key_of(resource.kind),
                                 resource.stockpiled ? ", which is stockpiled" : ""));
        Entry(rules, id, "Resources", facts)
            .number("Happiness", luxury ? rules.happiness.per_luxury : 0, "once improved")
            .text("Yields", yield_words(resource.yields))
            .link("Brought in by", resource.improvement)
            .text("Then also", yield_words(resource.improved_yields))
            .link("Revealed by", resource.revealed_by)
            .habitat("Found on", resource.found_on)
            .add_to(all);
    }
    for (const ImprovementId id : rules.improvements.ids()) {
        Set<UnitTypeId> makers;
        for (const UnitTypeId unit : rules.units.ids())
            makers.set(unit, rules[unit].creates.contains(id));
        Entry(rules, id, "Improvements", facts_of(rules, id))
            .number("Takes", rules[id].buildable && !rules[id].clearing ? rules[id].turns : 0,
                    "turns")
            .links("Made at once by", makers)
            .number("Upkeep", rules[id].upkeep, "gold")
            .link("Needs", rules[id].tech)
            .habitat("Built on", rules[id].built_on)
            .text("By fresh water", rules[id].by_fresh_water ? "on any land" : "")
            .text("Outside your borders", rules[id].abroad ? "on land that nobody owns" : "")
            .access(rules[id])
            .add_to(all);
    }
}

template <class I, class T>
Set<I> unique_entries(const Roster<I, T>& table, CivilizationId civilization) {
    Set<I> own;
    for (const I id : table.ids()) own.set(id, table[id].unique_to == civilization);
    return own;
}

void add_peoples(std::vector<Article>& all, const Ruleset& rules) {
    for (const CivilizationId id : rules.civilizations.ids()) {
        const TraitId trait = rules[id].trait;
        Entry(rules, id, "Civilizations", trait ? facts_of(rules, rules[trait].effects) : Facts())
            .text("Trait", trait ? escaped(rules[trait].name) : "none")
            .uniques(unique_entries(rules.units, id))
            .uniques(unique_entries(rules.buildings, id))
            .uniques(unique_entries(rules.improvements, id))
            .links("Begins with", rules[id].techs)
            .links("Begins with the policies", rules[id].policies)
            .text("Leaders", escaped(fmt::format("{}", fmt::join(rules[id].leaders, ", "))))
            .tiles("Starts near", rules[id].starts_near)
            .tiles("Starts away from", rules[id].starts_away_from)
            .add_to(all);
    }
    for (const SpecialistId id : rules.specialists.ids()) {
        Entry(rules, id, "Specialists",
              {rules[id].yields == Yields() ? "Yields nothing" : yield_words(rules[id].yields)})
            .link("Works toward", rules[id].great_person)
            .number("Points", rules[id].points, "a turn")
            .add_to(all);
    }
    for (const RulerTraitId id : rules.ruler_traits.ids()) {
        Entry(rules, id, "Rulers' traits", facts_of(rules, rules[id].effects)).add_to(all);
    }
    for (const DifficultyId id : rules.difficulties.ids()) {
        Entry(rules, id, "Difficulties", facts_of(rules, rules[id].effects))
            .text("For", rules[id].effects.empty() ? "an even game: the AI has no handicap"
                                                   : "each player that the AI leads")
            .add_to(all);
    }
}

/// Removes the targets of Markdown links and keeps their text.
std::string without_targets(std::string markdown) {
    for (std::size_t at = 0; (at = markdown.find("](", at)) != markdown.npos;)
        markdown.erase(at, std::min(markdown.find(')', at), markdown.size()) + 1 - at);
    return markdown;
}

}  // namespace

std::vector<Article> encyclopedia(const Ruleset& rules) {
    std::vector<Article> all = help::guides(rules);
    add_units(all, rules);
    add_buildings(all, rules, false);
    add_buildings(all, rules, true);
    add_learning(all, rules);
    add_land(all, rules);
    help::add_discoveries(all, rules);
    add_peoples(all, rules);
    help::add_city_states(all, rules);
    help::add_beliefs(all, rules);
    help::add_dilemmas(all, rules);
    return all;
}

std::vector<const Article*> search(std::span<const Article> articles, std::string_view query) {
    std::vector<std::string> words{""};
    for (const char letter : lowered(std::string(query))) {
        letter == ' ' ? words.push_back("") : words.back().push_back(letter);
    }
    const auto holds_all = [&](const std::string& text) {
        const std::string lower = lowered(text);
        return std::ranges::all_of(
            words, [&](const std::string& word) { return lower.find(word) != lower.npos; });
    };
    std::vector<const Article*> found;
    for (const Article& article : articles) {
        if (holds_all(article.title + ' ' + article.section + ' ' +
                      without_targets(article.body))) {
            found.push_back(&article);
        }
    }
    std::ranges::stable_partition(found,
                                  [&](const Article* each) { return holds_all(each->title); });
    std::ranges::stable_partition(found, [&](const Article* each) {
        return lowered(each->title) == lowered(std::string(query));
    });
    return found;
}

}  // namespace hexmarch
