#include "core/ai/opinion.h"

#include "core/ai/strength.h"

namespace hexmarch {
namespace {

struct DeedEntry {
    Deed deed{};
    DeedWeights OpinionWeights::*weights = nullptr;
    std::string_view label;
};

constexpr std::array deed_entries{
    DeedEntry{Deed::declared_war, &OpinionWeights::declared_war, "Declared war on us"},
    DeedEntry{Deed::broke_word, &OpinionWeights::broke_word, "Broke their word"},
    DeedEntry{Deed::took_city, &OpinionWeights::took_city, "Took a city of ours"},
    DeedEntry{Deed::seized_civilian, &OpinionWeights::seized_civilian, "Seized our people"},
    DeedEntry{Deed::pillaged, &OpinionWeights::pillaged, "Pillaged our land"},
    DeedEntry{Deed::made_peace, &OpinionWeights::made_peace, "Made peace"},
    DeedEntry{Deed::gave_gift, &OpinionWeights::gave_gift, "Gave us gold"},
    DeedEntry{Deed::traded, &OpinionWeights::traded, "Traded with us"},
    DeedEntry{Deed::made_demand, &OpinionWeights::made_demand, "Made a demand"},
    DeedEntry{Deed::refused_demand, &OpinionWeights::refused_demand, "Refused our demand"},
    DeedEntry{Deed::paid_tribute, &OpinionWeights::paid_tribute, "Paid us tribute"},
};

void add_deeds(Score& score, const Reasoner& reasoner, PlayerId rival, int DeedWeights::*effect) {
    const OpinionWeights& opinion = reasoner.ai.opinion;
    for (const Incident& incident : reasoner.view.memory().incidents) {
        if (reasoner.view.team_of(incident.by) != reasoner.view.team_of(rival)) continue;
        const auto* entry = std::ranges::find(deed_entries, incident.deed, &DeedEntry::deed);
        if (entry == deed_entries.end()) continue;
        const DeedWeights& weights = opinion.*entry->weights;
        const int age = std::max(0, reasoner.view.turn() - incident.turn);
        if (age >= weights.turns || weights.*effect == 0) continue;

        const bool gold = incident.deed == Deed::gave_gift || incident.deed == Deed::paid_tribute;
        const int times =
            std::min(incident.amount / (gold ? opinion.gift_gold : 1), opinion.repeats);
        const std::int64_t fresh = std::int64_t{times} * score.use(weights.*effect);
        score.add(fresh * (score.use(weights.turns) - age) / weights.turns, "{}, on turn {}",
                  entry->label, incident.turn);
    }
}

void add_border_army(Score& score, const Reasoner& reasoner, PlayerId rival) {
    if (const int soldiers = soldiers_at_border(reasoner, rival); soldiers > 1) {
        score.add(-score.use(reasoner.ai.opinion.per_soldier) * (soldiers - 1),
                  "{} soldiers at our borders", soldiers);
    }
}

}  // namespace

Score liking_for(const Reasoner& reasoner, PlayerId rival) {
    const PlayerView& view = reasoner.view;
    const OpinionWeights& weights = reasoner.ai.opinion;
    Score liking = reasoner.blank_score();
    if (const int start = view.starting_opinion(rival).liking; start != 0)
        liking.add(start, "From before the scenario");
    add_deeds(liking, reasoner, rival, &DeedWeights::liking);
    add_border_army(liking, reasoner, rival);
    if (const int treaties = view.relation_with(rival).treaties.size(); treaties > 0)
        liking.add(treaties * liking.use(weights.treaty), "Treaties in force");
    if (!view.me().religion.empty() && view.religion_of(rival) == view.me().religion)
        liking.add(liking.use(weights.same_religion), "The same religion");
    if (const int lead = tech_lead_of(reasoner, rival); lead > 0)
        liking.add(-lead * liking.use(weights.per_tech), "They are close to winning");
    const auto is_common_enemy = [&](PlayerId third) {
        const Relation* theirs =
            view.is_enemy(third) ? view.relation_between(rival, third) : nullptr;
        return theirs && theirs->war;
    };
    if (std::ranges::any_of(view.rivals(), is_common_enemy))
        liking.add(liking.use(weights.common_enemy), "A common enemy");
    return liking;
}

Score trust_in(const Reasoner& reasoner, PlayerId rival) {
    Score trust = reasoner.blank_score();
    trust.add(trust.use(reasoner.ai.opinion.trust), "Any stranger");
    if (const int start = reasoner.view.starting_opinion(rival).trust; start != 0)
        trust.add(start, "From before the scenario");
    add_deeds(trust, reasoner, rival, &DeedWeights::trust);
    add_border_army(trust, reasoner, rival);
    trust.at_least(0);
    trust.at_most(100);
    return trust;
}

int soldiers_at_border(const Reasoner& reasoner, PlayerId rival) {
    const auto is_ours = [&](Tile tile) {
        return tile && reasoner.ground_in_sight(tile).owner == reasoner.view.player();
    };
    return static_cast<int>(std::ranges::count_if(
        reasoner.view.soldiers_in_sight(reasoner.view.team_of(rival)), [&](Tile tile) {
            const Unit& soldier = *reasoner.known.military(tile);
            return is_line_soldier(reasoner.type_of(soldier)) &&
                   reasoner.known.ground(tile).owner != soldier.owner &&
                   (is_ours(tile) ||
                    std::ranges::any_of(reasoner.view.grid().neighbours(tile), is_ours));
        }));
}

bool did_lately(const Reasoner& reasoner, PlayerId rival, Deed deed, int turns) {
    return std::ranges::any_of(reasoner.view.memory().incidents, [&](const Incident& incident) {
        return incident.deed == deed && reasoner.view.turn() < incident.turn + turns &&
               reasoner.view.team_of(incident.by) == reasoner.view.team_of(rival);
    });
}

Opinion explain_opinion(const PlayerView& view, PlayerId rival) {
    const Reasoner reasoner(view, Explain::yes);
    Option liking;
    Option trust;
    liking_for(reasoner, rival).add_to(liking);
    trust_in(reasoner, rival).add_to(trust);
    return {liking.score, trust.score, std::move(liking.terms), std::move(trust.terms)};
}

}  // namespace hexmarch
