#include "core/text/encyclopedia.h"

#include <cctype>

#include "core/base/embedded.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/rules/load.h"
#include "core/text/facts.h"

namespace hexmarch {

namespace {

/// Escapes Markdown characters, so that a ruleset's names show as plain text.
std::string escaped(std::string_view text) {
    std::string out;
    for (const char letter : text) {
        if (std::string_view("\\`*_[]<>|#&!~").find(letter) != text.npos) out += '\\';
        out += letter;
    }
    return out;
}

std::string lowered(std::string text) {
    for (char& letter : text)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

/// Each {path.to.rule} becomes that rule's value.
std::string filled(std::string text, const Value& rules) {
    for (std::size_t at = text.find('{'); at != text.npos; at = text.find('{', at + 1)) {
        const std::size_t length = text.find('}', at) - at;
        const Value* value = &rules;
        const std::string path = text.substr(at + 1, length - 1);
        for (std::size_t from = 0; value && from < path.size();) {
            const std::size_t dot = std::min(path.find('.', from), path.size());
            value = value->find(path.substr(from, dot - from));
            from = dot + 1;
        }
        const std::string* word = value ? value->as<std::string>() : nullptr;
        if (value) text.replace(at, length + 1, escaped(word ? *word : json_line(*value)));
    }
    return text;
}

/// One generated entry: what the thing does, then a table of its particulars.
class Entry {
public:
    template <AnyId I>
    Entry(const Ruleset& rules, I id, std::string section, const Facts& facts)
        : rules_(rules), article_{article_key(rules, id), std::move(section), rules[id].name} {
        for (const std::string& fact : facts) article_.body += "- " + escaped(fact) + '\n';
    }

    Entry& text(std::string_view label, std::string_view markdown) {
        if (!markdown.empty()) article_.body += fmt::format("\n**{}:** {}\n", label, markdown);
        return *this;
    }
    Entry& number(std::string_view label, int amount, std::string_view unit) {
        return text(label, amount == 0 ? "" : fmt::format("{} {}", amount, unit));
    }
    template <AnyId I>
    Entry& link(std::string_view label, I id) {
        return id ? links(label, std::array{id}) : *this;
    }
    Entry& links(std::string_view label, const auto& ids) {
        std::vector<std::string> all;
        all.reserve(static_cast<std::size_t>(ids.size()));
        for (const auto id : ids) {
            all.push_back(
                fmt::format("[{}](<help:{}>)", escaped(rules_[id].name), article_key(rules_, id)));
        }
        return text(label, fmt::format("{}", fmt::join(all, ", ")));
    }
    Entry& words(std::string_view label, const auto& enums) {
        std::vector<std::string> all;
        all.reserve(static_cast<std::size_t>(enums.size()));
        for (const auto each : enums) all.push_back(humanize(key_of(each)));
        return text(label, fmt::format("{}", fmt::join(all, ", ")));
    }
    Entry& habitat(std::string_view label, const Habitat& where) {
        return links(label, where.terrains)
            .links("Under", where.features)
            .text("On hills", where.hills ? "yes" : "");
    }
    void add_to(std::vector<Article>& all) { all.push_back(std::move(article_)); }

private:
    const Ruleset& rules_;
    Article article_;
};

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
            .link("Raised by barbarians in place of", type.replaces)
            .add_to(all);
    }
    for (const PromotionId id : rules.promotions.ids()) {
        Entry(rules, id, "Promotions", facts_of(rules, rules[id].effects))
            .words("For", rules[id].classes)
            .links("Comes after", rules[id].needs)
            .add_to(all);
    }
}

void add_buildings(std::vector<Article>& all, const Ruleset& rules, bool wonders) {
    for (const BuildingId id : rules.buildings.ids()) {
        const Building& building = rules[id];
        if (building.wonder != wonders) continue;
        Entry(rules, id, wonders ? "Wonders" : "Buildings", facts_of(rules, id))
            .number("Cost", building.cost, "production")
            .number("Upkeep", building.upkeep, "gold")
            .link("Needs", building.tech)
            .link("Comes after", building.needs)
            .link("Policy", building.policy)
            .words("Site", building.site)
            .link("On or beside", building.beside)
            .text("Wonder",
                  wonders ? "only one is built; whoever loses the race is paid in gold" : "")
            .add_to(all);
    }
}

void add_learning(std::vector<Article>& all, const Ruleset& rules) {
    for (const TechId id : rules.techs.ids()) {
        const Unlocks unlocks = unlocks_of(rules, id);
        Entry(rules, id, "Techs", facts_of(rules, rules[id].effects))
            .words("Era", std::array{rules[id].era})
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
            .text("Deep", rules[id].deep ? "no ship of these eras can enter it" : "")
            .add_to(all);
    }
    for (const FeatureId id : rules.features.ids()) {
        const Cover& cover = rules[id].cover;
        Entry(rules, id, "Land",
              {cover.impassable ? "Impassable" : "Costs " + counted(cover.move_cost, "move")})
            .text(cover.replaces_yields ? "Yields instead" : "Yields", yield_words(cover.yields))
            .number("Defence", cover.rough ? rules.combat.rough_bonus : 0, "percent")
            .link("Cleared with", rules[id].cleared_with)
            .add_to(all);
    }
    for (const ResourceId id : rules.resources.ids()) {
        const Resource& resource = rules[id];
        const bool luxury = resource.kind == ResourceKind::luxury;
        Entry(rules, id, "Resources", {fmt::format("A {} resource", key_of(resource.kind))})
            .number("Happiness", luxury ? rules.happiness.per_luxury : 0, "once improved")
            .text("Yields", yield_words(resource.yields))
            .link("Brought in by", resource.improvement)
            .text("Then also", yield_words(resource.improved_yields))
            .link("Revealed by", resource.revealed_by)
            .habitat("Found on", resource.found_on)
            .add_to(all);
    }
    for (const ImprovementId id : rules.improvements.ids()) {
        Entry(rules, id, "Improvements", facts_of(rules, id))
            .number("Takes", rules[id].turns, "turns")
            .number("Upkeep", rules[id].upkeep, "gold")
            .link("Needs", rules[id].tech)
            .habitat("Built on", rules[id].built_on)
            .add_to(all);
    }
}

void add_peoples(std::vector<Article>& all, const Ruleset& rules) {
    for (const CivilizationId id : rules.civilizations.ids()) {
        const TraitId trait = rules[id].trait;
        Entry(rules, id, "Civilizations", trait ? facts_of(rules, rules[trait].effects) : Facts())
            .text("Trait", trait ? escaped(rules[trait].name) : "none")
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
    std::vector<Article> all;
    const Value numbers = resolved_rules(rules);
    // A page's file is named like "2_name.md", where the number sets its order. It starts with its
    // title as a heading.
    for (const auto& [file, text] : embedded_help()) {
        const std::size_t name = file.find('_') + 1;
        const std::size_t body = text.find('\n');
        all.push_back({fmt::format("page/{}", file.substr(name, file.rfind('.') - name)), "Guides",
                       std::string(text.substr(2, body - 2)),
                       filled(std::string(text.substr(body + 1)), numbers)});
    }
    add_units(all, rules);
    add_buildings(all, rules, false);
    add_buildings(all, rules, true);
    add_learning(all, rules);
    add_land(all, rules);
    add_peoples(all, rules);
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
    return found;
}

}  // namespace hexmarch
