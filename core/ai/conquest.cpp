#include "core/ai/conquest.h"

namespace hexmarch {
namespace {

/// The cities that the bloc has taken from the player, if the last fell in this war.
int cities_lost_to(const Reasoner& reasoner, const Bloc& bloc, int since) {
    std::int64_t lost = 0;
    for (const Incident& incident : reasoner.view.memory().incidents) {
        if (incident.deed == Deed::took_city && incident.turn >= since &&
            bloc.teams.contains(reasoner.view.team_of(incident.by)))
            lost += incident.amount;
    }
    return bounded(lost);
}

}  // namespace

Bloc bloc_of(const Reasoner& reasoner, PlayerId member) {
    const PlayerView& view = reasoner.view;
    std::vector<PlayerId> known = view.rivals();
    known.push_back(view.player());
    const auto serves = [&](PlayerId vassal, PlayerId master) {
        const Relation* relation = view.team_of(vassal) == view.team_of(master)
                                       ? nullptr
                                       : view.relation_between(vassal, master);
        return relation && relation->vassal == view.team_of(vassal);
    };
    const auto master =
        std::ranges::find_if(known, [&](PlayerId other) { return serves(member, other); });
    const PlayerId head = master == known.end() ? member : *master;
    Bloc bloc{view.team_of(head), {view.team_of(head)}};
    for (const PlayerId other : known) {
        if (serves(other, head)) bloc.teams.insert(view.team_of(other));
    }
    return bloc;
}

Balance balance_with(const Reasoner& reasoner, const Bloc& bloc) {
    const std::vector<KnownCity> cities = reasoner.view.known_cities();
    Balance sum;
    for (const PlayerId member : reasoner.view.rivals()) {
        if (!bloc.teams.contains(reasoner.view.team_of(member))) continue;
        const Balance one = balance_with(reasoner, member, cities);
        sum = {one.ours, sum.theirs + one.theirs, sum.cities + one.cities,
               std::min(sum.distance, one.distance)};
    }
    return sum;
}

bool is_warlord(const Reasoner& reasoner) {
    const PlayerView& view = reasoner.view;
    if (!reasoner.rules.victory.counts_vassals() || view.kind().minor ||
        reasoner.personality.aggression == 0)
        return false;
    const Bloc own = bloc_of(reasoner, view.player());
    if (own.head != view.me().team) return false;
    return reasoner.personality.aggression >= reasoner.ai.conquest.aggression ||
           own.vassals() > 0 || std::ranges::any_of(view.cities(), [&](const City& city) {
               return city.capital_of && !view.is_ally(city.capital_of) &&
                      !view.is_minor(city.capital_of);
           });
}

int cities_besieged_by(const Reasoner& reasoner, const Set<TeamId>& teams) {
    const PlayerView& view = reasoner.view;
    const auto theirs = [&](const Unit* enemy) {
        return teams.contains(view.team_of(enemy->owner));
    };
    return static_cast<int>(std::ranges::count_if(view.cities(), [&](const City& city) {
        return city.hp < city_health &&
               std::ranges::any_of(reasoner.enemies_near(city.at, reasoner.ai.goals.civil.doorstep),
                                   theirs);
    }));
}

Score plight_before(const Reasoner& reasoner, PlayerId rival) {
    const PlayerView& view = reasoner.view;
    const ConquestWeights& weights = reasoner.ai.conquest;
    const Bloc bloc = bloc_of(reasoner, rival);
    const int since = view.relation_with(rival).war_since;
    const int lost = cities_lost_to(reasoner, bloc, since);
    const int besieged = cities_besieged_by(reasoner, bloc.teams);
    Score plight = reasoner.blank_score();
    // Only a proven conqueror is feared before a city has fallen.
    const bool awed = bloc.vassals() >= (besieged > 0 ? 1 : std::max(1, weights.awe));
    if (lost == 0 && !awed) return plight;

    if (lost > 0) {
        const std::int64_t kept = std::ssize(view.holdings().cities);
        plight.add(std::int64_t{plight.use(weights.all_cities)} * lost / (lost + kept),
                   "Cities lost");
        if (std::ranges::count(view.cities(), view.player(), &City::capital_of) == 0)
            plight.add(plight.use(weights.capital), "Our capital has fallen");
    }
    plight.add(plight.use(weights.per_siege) * besieged, "Cities under attack");
    const int shortfall = std::clamp(100 - balance_with(reasoner, bloc).percent(), -100, 100);
    plight.add(weighted(shortfall, plight.use(weights.odds)), "Their army against ours");
    plight.add(plight.use(weights.per_vassal) * bloc.vassals(), "Others have submitted");
    plight.add(-weighted(plight.use(weights.pride), plight.use(reasoner.personality.aggression)),
               "Pride");
    return plight;
}

}  // namespace hexmarch
