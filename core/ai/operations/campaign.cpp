// Which city to take, and whether to go to war for it.

#include "core/ai/aims.h"
#include "core/ai/conquest.h"
#include "core/ai/operations/chart.h"
#include "core/ai/operations/force.h"
#include "core/ai/operations/operations.h"
#include "core/ai/opinion.h"
#include "core/base/text.h"

namespace hexmarch::operations {
namespace {

/// How much the player would like a war with a rival; above 0 it wants one. It counts on the power
/// of `recruits` too.
Score appetite_for(const Reasoner& reasoner, PlayerId rival, Balance balance,
                   std::int64_t recruits) {
    const PlayerView& view = reasoner.view;
    const WarWeights& weights = reasoner.ai.war;
    Score appetite = reasoner.blank_score();
    if (view.is_enemy(rival)) {
        appetite.add(appetite.use(weights.at_war), "Already at war");
        return appetite;
    }

    balance.ours += recruits;
    appetite.add(balance.percent(), "Our army, in percent of theirs");
    if (appetite.total() > 2 * weights.odds_percent)
        appetite.at_most(2 * appetite.use(weights.odds_percent));
    if (const int lead = tech_lead_of(reasoner, rival); lead > 0)
        appetite.add(appetite.use(weights.per_tech) * lead, "Their lead in the last techs");
    if (const auto lead = balance.cities - std::ssize(view.holdings().cities); lead > 0)
        appetite.add(appetite.use(weights.per_city) * lead, "Their lead in cities");
    appetite.scale(appetite.use(reasoner.personality.aggression), 100, "Aggression");
    appetite.add(-appetite.use(weights.odds_percent), "The odds that it needs");
    if (!view.is_minor(rival) && is_warlord(reasoner)) {
        const ConquestWeights& conquest = reasoner.ai.conquest;
        appetite.add(appetite.use(conquest.zeal), "Bent on conquest");
        appetite.add(
            appetite.use(conquest.zeal_per_vassal) * bloc_of(reasoner, view.player()).vassals(),
            "Its vassals");
    }

    const std::int64_t liking = appetite.use(liking_for(reasoner, rival));
    appetite.add(-liking * appetite.use(weights.grudge_percent) / 100, "A liking of {}", liking);
    if (view.is_minor(rival)) {
        appetite.add(-appetite.use(reasoner.ai.city_states.conquest) *
                         (1 + view.protectors_of(rival).size()),
                     "A city-state, and its protectors");
    }
    const Relation& relation = view.relation_with(rival);
    int ties = relation.treaties.size() + (relation.has(Treaty::defensive_pact) ? 2 : 0);
    for (const PlayerId third : view.rivals()) {
        const Relation* theirs = third == rival ? nullptr : view.relation_between(rival, third);
        if (!theirs || view.is_enemy(third)) continue;
        ties += theirs->has(Treaty::defensive_pact) || theirs->vassal ? 2 : theirs->war ? -2 : 0;
    }
    appetite.add(-ties * appetite.use(weights.per_treaty), "Their treaties, allies and other wars");
    appetite.bound();
    return appetite;
}

void add_capital(Score& score, const Reasoner& reasoner) {
    if (!reasoner.rules.victory.capitals) return;
    score.add(score.use(reasoner.ai.war.capital), "A capital");
    if (reasoner.view.living_teams() == 2)
        score.add(score.use(reasoner.ai.war.last_capital), "It would win the game");
}

/// Adds to the score if the chart puts the city on a coast, and on other land than all of the
/// player's.
void add_overseas(Score& score, const Reasoner& reasoner, Tile city) {
    const ChartedRegion* land = land_of(reasoner.view.memory().chart, city);
    const ChartedRegion* sea = sea_of(reasoner.view.memory().chart, city);
    const auto has_ours = [&](const ChartedRegion& region) {
        return std::ranges::any_of(region.cities, [&](Tile at) {
            return reasoner.known.city_owner(at) == reasoner.view.player();
        });
    };
    if (land && sea && has_ours(*sea) && !has_ours(*land))
        score.add(score.use(reasoner.ai.war.overseas), "The sea shields us from them");
}

class WarCouncil {
public:
    explicit WarCouncil(const Reasoner& reasoner)
        : reasoner_(reasoner),
          view_(reasoner.view),
          weights_(reasoner.ai.war),
          cities_(view_.known_cities()),
          rivals_(view_.rivals()),
          quarry_(aims_of(view_).quarry) {}

    Options options() && {
        // It starts no second war while an enemy is in reach.
        for (const PlayerId rival : rivals_) {
            if (view_.is_enemy(rival)) weigh(rival);
        }
        const bool busy = !options_.empty();
        for (const PlayerId rival : rivals_) {
            const bool due = view_.turn() >= weights_.first_turn || quarry_.contains(rival);
            if (!busy && due && !view_.is_enemy(rival)) weigh(rival);
        }
        for (const CityStateTie& tie : view_.me().abroad.city_states) {
            const bool due = view_.turn() >= weights_.first_turn || quarry_.contains(tie.with);
            if (!busy && due && tie.favour == Favour::neutral && view_.is_alive(tie.with))
                weigh(tie.with);
        }
        if (!options_.empty()) {
            options_.insert(options_.begin(),
                            {"stay_home", empire::indifference,
                             reasoner_.say("a campaign must promise more than this")});
        }
        return std::move(options_);
    }

private:
    const City& nearest_own(Tile tile) const {
        return view_[std::ranges::min(view_.holdings().cities, {}, [&](CityId id) {
            return reasoner_.distance(view_[id].at, tile);
        })];
    }

    int steps_to(Tile tile) const {
        int steps = view_.holdings().cities.empty()
                        ? std::numeric_limits<int>::max()
                        : reasoner_.distance(nearest_own(tile).at, tile);
        if (!view_.holdings().cities.empty()) return steps;
        for (const Unit& unit : view_.units())
            steps = std::min(steps, reasoner_.distance(unit.at, tile));
        return steps;
    }

    bool is_capital(Tile city) const {
        const CitySighting* seen = sighting_of(reasoner_, city);
        return seen && seen->capital_of && !view_.is_minor(seen->capital_of);
    }

    void weigh(PlayerId rival) {
        std::vector<std::pair<int, Tile>> targets;
        const int radius = weights_.radius * (view_.is_enemy(rival) || rivals_.size() == 1 ? 2 : 1);
        for (const KnownCity& city : cities_) {
            if (view_.team_of(city.owner) != view_.team_of(rival)) continue;
            if (const int steps = steps_to(city.at); steps <= radius || quarry_.contains(rival))
                targets.emplace_back(steps, city.at);
        }
        if (targets.empty() ||
            (!view_.is_enemy(rival) && !view_.check(order::DeclareWar{view_.team_of(rival)})))
            return;
        std::ranges::sort(targets);
        const Balance balance = balance_with(reasoner_, rival, cities_);
        for (int weighed = 0; const auto& [steps, city] : targets) {
            if (was_given_up(reasoner_, city, OperationKind::take_city)) continue;
            if (weighed++ < weights_.targets || is_capital(city))
                options_.push_back(weigh(rival, balance, city, steps));
        }
    }

    /// The turns in which its cities could raise so many soldiers.
    int turns_to_raise(int soldiers) {
        if (soldiers == 0) return 0;
        if (!production_) {
            production_ = 0;
            for (const CityAccount& account : view_.ledger().cities)
                production_ = bounded(std::int64_t{*production_} + account.yields.production);
        }
        int cost = 0;
        for (const UnitType& type : reasoner_.rules.units) {
            if (is_line_soldier(type) && !type.resource && view_.knows(type.tech))
                cost = std::max(cost, type.cost);
        }
        return weighted(cost, soldiers, std::max(1, *production_));
    }

    Option weigh(PlayerId rival, const Balance& balance, Tile city, int steps) {
        Operation campaign = new_operation(reasoner_, OperationKind::take_city, city);
        campaign.against = reasoner_.known.city_owner(city);
        campaign.wanted = power_to_take(reasoner_, city);
        const Soldiers army = recruits_for(reasoner_, campaign);
        const int lacking = std::max(0, campaign.wanted - power_of(reasoner_.rules, army));
        const int one = soldier_power(reasoner_, view_.player());
        const int recruits = (lacking + one - 1) / one;
        const std::string facts = reasoner_.say(
            "{} of {}, {} away, takes a power of {}; {} could march", city, rival,
            counted(steps, "tile"), campaign.wanted, counted(std::ssize(army), "soldier"));
        const auto ruled_out = [&](std::string_view cause) {
            return Option{"take_city", 0, reasoner_.say("{}; but {}", facts, cause), city};
        };
        if (campaign.wanted > weighted(one, reasoner_.ai.operations.largest_army, 1))
            return ruled_out("that is too large an army");
        if (army.empty() || recruits > weighted(weights_.soldiers, reasoner_.personality.army))
            return ruled_out("it would have to raise too many more");

        Score score = appetite_for(reasoner_, rival, balance, lacking);
        if (quarry_.contains(rival)) score.add(score.use(weights_.last_capital), "An objective");
        if (is_capital(city)) add_capital(score, reasoner_);
        score.add(-score.use(weights_.per_step) * steps, "Distance {}", steps);
        add_overseas(score, reasoner_, city);
        // The ledger and the route are dear, and can only lower the score.
        if (score.total() > 0) {
            const int turns = turns_to_raise(recruits);
            if (2 * turns > reasoner_.ai.operations.raise_turns && !quarry_.contains(rival))
                return ruled_out("the army would take too long to raise");
            if (turns > 0)
                score.add(-std::int64_t{score.use(weights_.per_turn)} * turns,
                          "{} turns to raise the army", turns);
        }
        if (score.total() > 0) {
            const auto route = plan_route(reasoner_, *army.front(), city, campaign.against);
            if (!route) return ruled_out("there is no way there");
            if (std::ranges::any_of(*route, [&](Tile tile) { return reasoner_.is_water(tile); }))
                campaign.kind = OperationKind::landing;
        }
        score.add(empire::indifference, "The score of staying at home");
        score.at_least(1);
        score.at_most(1000);
        return planned(key_of(campaign.kind), score, facts, campaign);
    }

    const Reasoner& reasoner_;
    const PlayerView& view_;
    const WarWeights& weights_;
    const std::vector<KnownCity> cities_;
    const std::vector<PlayerId> rivals_;
    const Set<PlayerId> quarry_;
    std::optional<int> production_;
    Options options_;
};

bool has_come_for_war(const Reasoner& reasoner, const Operation& operation) {
    const bool hostile = is_campaign(operation) || operation.kind == OperationKind::raid;
    if (!hostile || !operation.against || reasoner.view.is_enemy(operation.against) ||
        !reasoner.view.has_met(operation.against))
        return false;
    return operation.stage == OperationStage::engage ||
           (operation.stage != OperationStage::raise && waits_at_border(reasoner, operation) &&
            is_gathered(reasoner, operation));
}

/// An army that has drawn up around a city will attack it, and the first blow counts for much.
Options strike_first(const Reasoner& reasoner, const Operation& defence) {
    const PlayerId rival = defence.against;
    if (defence.kind != OperationKind::defend || is_ordered(defence) || !rival ||
        reasoner.view.is_enemy(rival) || !reasoner.view.has_met(rival) ||
        reasoner.personality.aggression == 0)
        return {};
    const auto soldiers = std::ranges::count_if(
        reasoner.view.soldiers_in_sight(reasoner.view.team_of(rival)), [&](Tile tile) {
            return reasoner.distance(tile, defence.goal) <= reasoner.ai.goals.civil.doorstep &&
                   reasoner.known.ground(tile).owner != reasoner.known.occupier(tile);
        });
    const order::DeclareWar order{reasoner.view.team_of(rival)};
    if (soldiers < reasoner.ai.war.strike_first || defence.force.empty() ||
        !reasoner.view.check(order))
        return {};
    Score score = reasoner.blank_score();
    score.add(empire::indifference, "The score of waiting");
    score.add(1 + soldiers - score.use(reasoner.ai.war.strike_first),
              "Their soldiers at the gates");
    return {scored("declare_war", score,
                   reasoner.say("on {}: {} of theirs stand before {}, and it strikes first", rival,
                                counted(soldiers, "soldier"), defence.goal),
                   defence.goal, {order})};
}

}  // namespace

Options plan_campaign(const Reasoner& reasoner) {
    bool just_ended = false;
    for (const Operation& operation : reasoner.view.memory().operations) {
        if (!is_campaign(operation)) continue;
        if (operation.is_running() && !operation.directive) return {};
        just_ended |= !operation.is_running() && operation.stage_since + 1 >= reasoner.view.turn();
    }
    const bool due = just_ended || reasoner.is_due(reasoner.ai.war.council_turns);
    if (!due || reasoner.personality.army == 0 || is_home_short_of_soldiers(reasoner)) return {};
    return WarCouncil(reasoner).options();
}

Options declare_war(const Reasoner& reasoner) {
    for (const Operation& operation : reasoner.operations()) {
        if (Options first = strike_first(reasoner, operation); !first.empty()) return first;
        if (!has_come_for_war(reasoner, operation)) continue;
        const PlayerId rival = operation.against;
        const order::DeclareWar order{reasoner.view.team_of(rival)};
        if (!reasoner.view.check(order)) continue;

        const Balance balance = balance_with(reasoner, rival, reasoner.view.known_cities());
        Score score = appetite_for(reasoner, rival, balance, 0);
        score.add(score.use(reasoner.ai.war.odds_percent) / 2, "The army has arrived");
        if (const CitySighting* seen = sighting_of(reasoner, operation.goal);
            seen && seen->capital_of && !reasoner.view.is_minor(seen->capital_of))
            add_capital(score, reasoner);
        add_overseas(score, reasoner, operation.goal);
        score.add(empire::indifference, "The score of calling it off");
        if (is_ordered(operation) || aims_of(reasoner.view).quarry.contains(rival))
            score.set(1000, "The scenario calls for it");
        score.at_least(1);
        score.at_most(1000);

        Option retreat = ending(reasoner, operation, Setback::odds_turned,
                                reasoner.say("a war must promise more than this"));
        retreat.goal = "call_off";
        return {std::move(retreat),
                scored("declare_war", score,
                       reasoner.say("on {}: {} have come for {}, and our army is {}% of what they "
                                    "are known to have",
                                    rival, counted(std::ssize(operation.force), "unit"),
                                    operation.goal, balance.percent()),
                       operation.goal, {order})};
    }
    return {};
}

}  // namespace hexmarch::operations
