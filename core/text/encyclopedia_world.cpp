#include "core/text/encyclopedia_world.h"

#include <boost/algorithm/string/replace.hpp>

#include "core/text/encyclopedia_entry.h"
#include "core/text/markup.h"

namespace hexmarch::help {
namespace {

std::string_view worth_of_belief(BeliefKind kind) {
    switch (kind) {
        case BeliefKind::pantheon: return "a pantheon, bought with faith. It serves you alone";
        case BeliefKind::founder:
            return "a founder belief, chosen as you found a religion. It serves you alone";
        case BeliefKind::follower:
            return "a follower belief, chosen as you found or enhance a religion. It serves "
                   "everyone whose state religion that is";
        case BeliefKind::enhancer: break;
    }
    return "an enhancer belief, chosen as you enhance your religion. It serves you alone";
}

std::string_view occasion_of(DilemmaCause cause) {
    switch (cause) {
        case DilemmaCause::succession: return "as a ruler dies";
        case DilemmaCause::unrest: return "as a city falls into unrest";
        case DilemmaCause::any_turn: break;
    }
    return "now and then";
}

/// A dilemma's words as Markdown, with a blank in italics wherever a game would put a name.
std::string with_blanks(std::string_view text) {
    std::string markdown = escaped(markup_plain(text));
    boost::replace_all(markdown, "{ruler}", "*(ruler)*");
    boost::replace_all(markdown, "{heir}", "*(heir)*");
    boost::replace_all(markdown, "{city}", "*(city)*");
    return markdown;
}

void add_natural_wonder(std::vector<Article>& all, const Ruleset& rules, FeatureId id) {
    const Feature& wonder = rules[id];
    Entry(rules, id, "Natural wonders",
          {wonder.cover.impassable ? "Impassable"
                                   : "Costs " + counted(wonder.cover.move_cost, "move")})
        .text(wonder.cover.replaces_yields ? "Yields instead" : "Yields",
              yield_words(wonder.cover.yields))
        .text("Fresh water", wonder.fresh_water ? "for the tiles beside it" : "")
        .list("For everyone who finds it", facts_of(rules, wonder.effects))
        .list("For the first to find it", facts_of(rules, wonder.first_finder))
        .link("Soldiers who begin a turn beside it gain", wonder.blessing)
        .links("Found on", wonder.terrains)
        .add_to(all);
}

}  // namespace

bool has_ruins(const Ruleset& rules) {
    return rules.ruins && rules.ruin_rewards.size() > 0;
}

bool has_dilemmas(const Ruleset& rules) {
    return rules.people.enabled && rules.court.dilemma_every > 0 && rules.dilemmas.size() > 0;
}

void add_discoveries(std::vector<Article>& all, const Ruleset& rules) {
    for (const FeatureId id : rules.features.ids()) {
        if (rules[id].wonder) add_natural_wonder(all, rules, id);
    }
    if (!has_ruins(rules)) return;
    int weights = 0;
    for (const RuinReward& reward : rules.ruin_rewards) weights += reward.weight;
    for (const RuinRewardId id : rules.ruin_rewards.ids()) {
        Entry(rules, id, "Rewards of ruins", facts_of(rules, rules[id].effects))
            .link("Found in", rules.ruins)
            .text("Weight in the draw", fmt::format("{} of {}", rules[id].weight, weights))
            .available(rules[id].available)
            .add_to(all);
    }
}

void add_city_states(std::vector<Article>& all, const Ruleset& rules) {
    for (const PlayerKindId id : rules.player_kinds.ids()) {
        const PlayerKind& kind = rules[id];
        if (!kind.minor) continue;
        Facts friends = facts_of(rules, kind.for_friends);
        Facts ally = facts_of(rules, kind.for_ally);
        if (kind.unit_rate > 0) {
            friends.push_back(fmt::format("A soldier about every {} turns", 100 / kind.unit_rate));
            ally.emplace_back("Soldiers twice as often");
        }
        Set<CityStateId> named;
        for (const CityStateId state : rules.city_states.ids())
            named.set(state, rules[state].kind == id);
        Entry(rules, id, "City-states", {})
            .list(fmt::format("For a friend, from {} influence", rules.influence.friend_at),
                  friends)
            .list(fmt::format("For its ally besides, from {}", rules.influence.ally_at), ally)
            .list("For itself", facts_of(rules, kind.effects))
            .text("Of this kind", escaped(names_of(rules, named)))
            .paragraph("See [how to win their favour](help:page/city_states).")
            .add_to(all);
    }
}

void add_beliefs(std::vector<Article>& all, const Ruleset& rules) {
    for (const BeliefKind kind : enum_values<BeliefKind>) {
        for (const BeliefId id : rules.beliefs.ids()) {
            if (rules[id].kind != kind) continue;
            Entry(rules, id, humanize(key_of(kind)) + " beliefs",
                  facts_of(rules, rules[id].effects))
                .text("Kind", worth_of_belief(kind))
                .available(rules[id].available)
                .paragraph("Only one player can choose it. See [Religion](help:page/religion).")
                .add_to(all);
        }
    }
}

void add_dilemmas(std::vector<Article>& all, const Ruleset& rules) {
    if (!has_dilemmas(rules)) return;
    for (const DilemmaId id : rules.dilemmas.ids()) {
        const Dilemma& dilemma = rules[id];
        Entry entry(rules, id, "Dilemmas", {});
        entry.paragraph(with_blanks(dilemma.text))
            .text("Arises", occasion_of(dilemma.cause))
            .available(dilemma.available);
        for (const DilemmaOption& option : dilemma.options) {
            const std::string outcome = outcome_words(rules, option.effects, option.turns);
            entry.paragraph(fmt::format("- **{}:** {}", with_blanks(option.text),
                                        outcome.empty() ? "nothing changes" : escaped(outcome)));
        }
        entry.add_to(all);
    }
}

}  // namespace hexmarch::help
