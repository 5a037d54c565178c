#include "core/view/legal_orders.h"

namespace hexmarch {
namespace {

void add_dealings(const PlayerView& view, PlayerId rival, std::vector<Order>& orders) {
    const TeamId team = view.team_of(rival);
    const Relation& relation = view.relation_with(rival);
    if (relation.war) {
        orders.emplace_back(order::Propose{rival, {.peace = true}});
        return;
    }
    orders.emplace_back(order::DeclareWar{team});
    for (const Treaty treaty : enum_values<Treaty>) {
        orders.push_back(relation.has(treaty) ? Order(order::Cancel{team, {treaty}})
                                              : order::Propose{rival, {.treaties = {treaty}}});
    }
    orders.emplace_back(order::Cancel{team, {}, true});
    for (const Goods& goods : {Goods{.embassy = true}, Goods{.submission = true}}) {
        orders.emplace_back(order::Propose{rival, {.give = goods}});
        orders.emplace_back(order::Propose{rival, {.take = goods}});
    }
}

void add_errands(const PlayerView& view, const Unit& own, std::vector<Order>& orders) {
    const PlayerId landlord = view.known().ground(own.at).owner;
    if (landlord && view.is_minor(landlord)) orders.emplace_back(order::GiveUnit{own.id});
    const bool paves = view.can_make(own.type, view.rules().road);
    for (const Unit& other : view.units()) {
        if (view.rules().movement.swapping && view.grid().distance(own.at, other.at) == 1) {
            orders.emplace_back(order::Swap{own.id, other.id});
        }
    }
    for (const City& city : view.cities()) {
        if (paves) orders.emplace_back(order::RoadTo{own.id, city.at});
    }
}

void add_courtship(const PlayerView& view, const CityStateTie& tie, std::vector<Order>& orders) {
    constexpr int spare_influence = 10;  // Or the favour would lapse in a turn.
    if (view.is_enemy(tie.with)) {
        orders.emplace_back(order::Propose{tie.with, {.peace = true}});
        return;
    }
    orders.emplace_back(order::DeclareWar{view.team_of(tie.with)});
    orders.emplace_back(order::Protect{tie.with, tie.protects});
    for (const Favour favour : {Favour::friendly, Favour::allied}) {
        if (favour > tie.favour)
            orders.emplace_back(
                order::GiveGold{tie.with, view.gold_for(tie, favour, spare_influence)});
    }
}

}  // namespace

std::vector<Order> conceivable_orders(const PlayerView& view, const Unit& own) {
    const Ruleset& rules = view.rules();
    const UnitId id = own.id;
    std::vector<Order> orders{order::Pillage{id}, order::FoundCity{id}, order::Upgrade{id},
                              order::UseAbility{id}, order::Disband{id}};
    int farthest = 0;
    for (const Stop& stop : view.walker(own).reach()) {
        if (stop.at != own.at) orders.emplace_back(order::Move{id, stop.at});
        farthest = std::max(farthest, view.grid().distance(own.at, stop.at));
    }
    for (const Tile tile :
         view.grid().within(own.at, farthest + std::max(1, view.attack_range(own)))) {
        if (view.shows_enemy(tile)) orders.emplace_back(order::Attack{id, tile});
    }
    for (const Stance stance : enum_values<Stance>) orders.emplace_back(order::Hold{id, stance});
    add_errands(view, own, orders);
    for (const Role role : enum_values<Role>) {
        if (role != own.role && view.suits(own, role)) orders.emplace_back(order::Assign{id, role});
    }
    for (const ImprovementId job : rules.improvements.ids()) {
        const bool worker = rules[own.type].can(Ability::improve);
        if (worker || view.can_make(own.type, job)) orders.emplace_back(order::Build{id, job});
    }
    if (own.experience >= view.experience_needed(own)) {
        for (const PromotionId promotion : rules.promotions.ids())
            orders.emplace_back(order::Promote{id, promotion});
    }
    return orders;
}

std::vector<Order> conceivable_orders(const PlayerView& view, const City& own) {
    const Ruleset& rules = view.rules();
    const CityId id = own.id;
    std::vector<Order> orders{order::Raze{id, own.razing}};
    const auto add_item = [&](Item item, TechId tech) {
        if (!view.knows(tech)) return;
        orders.emplace_back(order::SetQueue{id, {item}});
        orders.emplace_back(order::Buy{id, item});
    };
    for (const UnitTypeId unit : rules.units.ids()) add_item({unit}, rules[unit].tech);
    for (const BuildingId building : rules.buildings.ids())
        add_item({.building = building}, rules[building].tech);
    if (own.puppet) orders.emplace_back(order::Annex{id});
    for (const BuildingId building : own.buildings) {
        if (rules.economy.sale_percent > 0) orders.emplace_back(order::SellBuilding{id, building});
    }
    for (const Focus focus : enum_values<Focus>) {
        if (focus != own.focus) orders.emplace_back(order::SetFocus{id, focus});
    }
    for (const SpecialistId specialist : rules.specialists.ids()) {
        const int count = value_at(own.specialists, specialist);
        orders.emplace_back(order::SetSpecialists{id, specialist, count + 1});
        if (count > 0) orders.emplace_back(order::SetSpecialists{id, specialist, count - 1});
    }
    for (const Tile tile : view.grid().within(
             own.at, std::max(rules.cities.work_radius, rules.cities.defense.range))) {
        if (!view.known().sees(tile)) continue;
        if (view.shows_enemy(tile)) orders.emplace_back(order::Bombard{id, tile});
        const bool locked = std::ranges::count(own.locked, tile) > 0;
        orders.push_back(view.known().ground(tile).owner || locked
                             ? Order(order::LockTile{id, tile, locked})
                             : order::BuyTile{id, tile});
    }
    return orders;
}

std::vector<Order> conceivable_orders(const PlayerView& view) {
    const Ruleset& rules = view.rules();
    const Player& me = view.me();
    std::vector<Order> orders{order::AdoptReligion{}};
    for (const TechId tech : rules.techs.ids()) {
        if (!view.can_research(tech)) continue;
        orders.emplace_back(order::Research{tech});
        if (me.free_techs > 0) orders.emplace_back(order::TakeFreeTech{tech});
    }
    for (const UnitTypeId unit : rules.units.ids()) {
        if (me.free_great_people > 0) orders.emplace_back(order::TakeGreatPerson{unit});
    }
    for (const PolicyId policy : rules.policies.ids()) {
        if (view.can_adopt(policy)) orders.emplace_back(order::AdoptPolicy{policy});
    }
    for (const CivicId civic : rules.civics.ids())
        orders.emplace_back(order::AdoptCivic{civic, me.civics.contains(civic)});
    for (const City& city : view.cities()) {
        const Order adopt = order::AdoptReligion{city.religion};
        if (std::ranges::find(orders, adopt) == orders.end()) orders.push_back(adopt);
    }
    for (const Proposal& proposal : view.proposals()) {
        for (const bool accept : {false, true})
            orders.emplace_back(order::Answer{proposal.id, accept});
    }
    if (const OpenChoice* open = view.open_choice()) {
        for (int option = 0; option < std::ssize(open->choice.options); ++option)
            orders.emplace_back(order::Choose{option});
    }
    for (const BeliefId belief : view.open_beliefs())
        orders.emplace_back(order::AdoptBelief{belief});
    for (const CityStateTie& tie : me.abroad.city_states) add_courtship(view, tie, orders);
    for (const PlayerId rival : view.rivals()) add_dealings(view, rival, orders);
    return orders;
}

std::vector<Order> legal_among(const PlayerView& view, std::vector<Order> orders) {
    std::erase_if(orders, [&](const Order& order) { return !view.check(order); });
    return orders;
}

}  // namespace hexmarch
