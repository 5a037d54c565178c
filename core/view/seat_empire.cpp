// A seat's view of its cities, its research and its rivals.

#include "core/model/land.h"
#include "core/rules/victories.h"
#include "core/sim/diplomacy/diplomacy.h"
#include "core/sim/economy/cities.h"
#include "core/sim/economy/citizens.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/resources.h"
#include "core/sim/map/borders.h"
#include "core/sim/requirements.h"
#include "core/sim/society/census.h"
#include "core/sim/society/court.h"
#include "core/sim/society/great_people.h"
#include "core/sim/society/happiness.h"
#include "core/sim/society/society.h"
#include "core/sim/story/victory.h"
#include "core/text/event_words.h"
#include "core/view/seat_view.h"

namespace hexmarch {
namespace {

int turns_for(std::int64_t amount, std::int64_t each) {
    return static_cast<int>(std::max<std::int64_t>(1, (amount + each - 1) / each));
}

template <class Rule>
Breakdown explained(Rule rule) {
    Breakdown why;
    rule(&why);
    return why;
}

const CityAccount& entry_for(const Ledger& ledger, const City& city) {
    return *std::ranges::find(ledger.cities, city.id, &CityAccount::city);
}

Set<BuildingId> queued_buildings(const City& city) {
    Set<BuildingId> queued;
    for (const Item item : city.queue) {
        if (item.building) queued.insert(item.building);
    }
    return queued;
}

/// Whether a person would look for it in this city's list, even if it is barred for now.
bool is_on_offer(const Game& game, const City& city, UnitTypeId id) {
    const UnitType& type = game.rules()[id];
    const Player& owner = game[city.owner];
    if (own_version(game, city.owner, id) != id || (type.obsolete && knows(owner, type.obsolete)))
        return false;
    if (type.faith_cost > 0) return !owner.religion.empty();
    const bool outdated = !type.obsolete && type.upgrade &&
                          knows(owner, game.rules()[type.upgrade].tech) &&
                          !can_build(game, city, {id});
    return type.cost > 0 && !type.barbarian && knows(owner, type.tech) && !outdated &&
           (!type.sails || is_coastal(game.state(), city.at));
}

bool is_on_offer(const Game& game, const City& city, BuildingId id) {
    const Building& building = game.rules()[id];
    if ((city.buildings | queued_buildings(city)).contains(id)) return false;
    if (!building.buildable || own_version(game, city.owner, id) != id) return false;
    if (building.obsolete && knows(game[city.owner], building.obsolete)) return false;
    if (building.wins) return can_attempt(game, city.owner, id).has_value();
    return knows(game[city.owner], building.tech) && has_site_for(game, city, id) &&
           !(building.wonder && is_wonder_taken(game, id));
}

}  // namespace

CityReport SeatView::report(const City& own) const {
    const CityAccount& account = entry_for(ledger_, own);
    CityReport report{.citizens = account.citizens,
                      .yields = account.yields,
                      .surplus = account.food_surplus,
                      .food_needed = food_to_grow(game(), own),
                      .workable = workable_tiles(game(), own),
                      .tile_price = tile_price(game(), own)};
    if (report.surplus > 0) {
        report.growth_turns = turns_for(report.food_needed - own.food, report.surplus);
    }
    for (const Tile tile : grid().within(own.at, rules().cities.work_radius)) {
        if (is_claimable(game(), tile, player())) report.for_sale.push_back(tile);
    }
    return report;
}

Breakdown SeatView::unrest_figure(const City& own) const {
    return explained([&](Breakdown* why) { unrest(game(), own, why); });
}

int SeatView::specialist_places(const City& own, SpecialistId specialist) const {
    return hexmarch::specialist_places(game(), own, specialist);
}

BuildOffer SeatView::offer(const City& own, Item item) const {
    BuildOffer offer{.item = item,
                     .cost = item_cost(game(), own, item),
                     .progress = value_at(own.progress, item),
                     .price = purchase_price(game(), own, item),
                     .faith = is_bought_with_faith(rules(), item)};
    const int production = entry_for(ledger_, own).yields.production;
    const int first = build_rate(game(), own, item, production + own.production);
    const int left = offer.cost - offer.progress - first;
    if (const int rate = build_rate(game(), own, item, production); left <= 0 || rate > 0) {
        offer.turns = left <= 0 ? 1 : 1 + turns_for(left, rate);
    }
    return offer;
}

std::vector<BuildOffer> SeatView::offers(const City& own) const {
    std::vector<BuildOffer> all;
    const auto add = [&](Item item) {
        all.push_back(offer(own, item));
        const Allowed<> able = hexmarch::can_build(game(), own, item, queued_buildings(own));
        if (!able) all.back().barred = able.error();
    };
    for (const UnitTypeId id : rules().units.ids()) {
        if (is_on_offer(game(), own, id)) add({id});
    }
    for (const BuildingId id : rules().buildings.ids()) {
        if (is_on_offer(game(), own, id)) add({.building = id});
    }
    return all;
}

order::SetQueue SeatView::queue_order(const City& own, const std::vector<Item>& items) const {
    order::SetQueue order{own.id};
    Set<BuildingId> ahead;
    for (const Item item : items) {
        if (!can_queue(game(), own, item, ahead)) continue;
        order.items.push_back(item);
        if (item.building) ahead.insert(item.building);
    }
    return order;
}

Breakdown SeatView::income_figure(Yield yield) const {
    return explained([&](Breakdown* why) { hexmarch::income(game(), ledger_, yield, why); });
}

Breakdown SeatView::research_figure(TechId tech) const {
    return hexmarch::research_figure(game(), player(), tech);
}

Breakdown SeatView::happiness_figure() const {
    return explained([&](Breakdown* why) { hexmarch::happiness(game(), player(), why); });
}

Breakdown SeatView::policy_cost_figure() const {
    return explained([&](Breakdown* why) { policy_cost(game(), player(), why); });
}

std::optional<int> SeatView::turns_to_policy() const {
    const int rate = income(ledger_, Yield::culture);
    if (rate <= 0) return {};
    return turns_for(policy_cost(game(), player()) - me().culture, rate);
}

Breakdown SeatView::score_figure() const {
    return explained([&](Breakdown* why) { score(game(), player(), why); });
}

Breakdown SeatView::acts_figure() const {
    return explained([&](Breakdown* why) { acts_left(game(), player(), why); });
}

Breakdown SeatView::approval_figure(Occupation group) const {
    return explained([&](Breakdown* why) { approval(game(), player(), group, why); });
}

Breakdown SeatView::resource_figure(ResourceId resource) const {
    return explained([&](Breakdown* why) { spare_resource(game(), player(), resource, why); });
}

std::vector<GreatPersonProgress> SeatView::great_people() const {
    std::vector<GreatPersonProgress> all;
    for (const UnitTypeId id : rules().units.ids()) {
        if (!rules()[id].great || own_version(game(), player(), id) != id) continue;
        const bool prophet = rules()[id].can(Ability::found_religion);
        all.push_back(
            {id, prophet ? me().faith : value_at(me().great_points, id),
             great_person_cost(game(), player(), id),
             prophet ? income(ledger_, Yield::faith) : great_person_rate(game(), ledger_, id)});
    }
    return all;
}

std::vector<TechId> SeatView::research_plan() const {
    std::vector<TechId> plan;
    if (me().researching) plan.push_back(me().researching);
    plan.insert(plan.end(), me().research_queue.begin(), me().research_queue.end());
    return plan;
}

std::vector<TechId> SeatView::plan_toward(TechId goal, std::vector<TechId> plan) const {
    const std::size_t kept = plan.size();
    Set<TechId> had = me().techs;
    for (const TechId tech : plan) had.insert(tech);
    Set<TechId> wanted = Set{goal} - had;
    for (Set<TechId> before; before != wanted;) {
        before = wanted;
        for (const TechId tech : before) wanted = wanted | (rules()[tech].needs - had);
    }
    // Add the cheapest tech whose prerequisites are met, until all are planned.
    const std::size_t count = kept + static_cast<std::size_t>(wanted.size());
    while (plan.size() < count) {
        const TechId next = std::ranges::min(wanted - had, {}, [&](TechId tech) {
            return std::pair(!had.contains_all(rules()[tech].needs), rules()[tech].cost);
        });
        plan.push_back(next);
        had.insert(next);
    }
    return plan;
}

std::vector<int> SeatView::plan_turns(const std::vector<TechId>& plan) const {
    const std::int64_t science = Hundredths::whole(income(ledger_, Yield::science)).count;
    std::vector<int> turns;
    if (science <= 0) return turns;
    std::int64_t needed = -me().science.count;
    for (const TechId tech : plan) {
        const std::int64_t left =
            Hundredths::whole(rules()[tech].cost).count - value_at(me().progress, tech).count;
        const int speed = 100 + diffusion_bonus(game(), player(), tech);
        needed += (left * 100 + speed - 1) / speed;
        // A turn finishes one tech at most.
        turns.push_back(std::max(turns_for(needed, science), turns.empty() ? 1 : turns.back() + 1));
    }
    return turns;
}

std::vector<Deal> SeatView::deals_with(PlayerId met) const {
    std::vector<Deal> deals;
    std::ranges::copy_if(game().state().deals, std::back_inserter(deals), [&](const Deal& deal) {
        return Set{deal.from, deal.to} == Set{player(), met};
    });
    return deals;
}

std::optional<Terms> SeatView::offer_to(PlayerId met) const {
    for (const Proposal& proposal : game().state().proposals) {
        if (proposal.from == player() && proposal.to == met) return proposal.terms;
    }
    return {};
}

std::string SeatView::describe(const Event& event) const {
    return event_words(board_, event, {player()});
}

std::string SeatView::describe_consequence(const Event& event) const {
    return consequence_words(board_, event, {player()});
}

std::string SeatView::describe(PlayerId from, PlayerId to, const Terms& terms) const {
    return terms_words(board_, from, to, terms);
}

Allowed<Consequences> SeatView::consequences(const Order& order) const {
    return consequences_of(game(), player(), order);
}

std::vector<VictoryProgress> SeatView::victories() const {
    const VictoryRules& on = rules().victory;
    std::vector<VictoryProgress> all;
    if (on.capitals) {
        const int held =
            static_cast<int>(std::ranges::count_if(board_.cities, [&](const City& seen) {
                return seen.capital_of && !is_minor(seen.capital_of) &&
                       counts_for(game(), team_of(seen.owner)) == me().team;
            }));
        all.push_back({Victory::capitals, held, std::max(held, state().players)});
    }
    if (can_be_won(rules(), Victory::science)) {
        all.push_back({Victory::science, me().techs.size(), static_cast<int>(rules().techs.size()),
                       project_of(rules(), Victory::science)});
    }
    if (can_be_won(rules(), Victory::culture)) {
        all.push_back({Victory::culture, finished_trees(), on.culture_trees,
                       project_of(rules(), Victory::culture)});
    }
    if (on.score) all.push_back({Victory::score, turn(), on.turn_limit});
    return all;
}

}  // namespace hexmarch
