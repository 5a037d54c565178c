#include "core/ai/aims.h"
#include "core/ai/empire.h"
#include "core/ai/operations/force.h"
#include "core/ai/outlook.h"
#include "core/ai/sites.h"
#include "core/ai/strength.h"

namespace hexmarch::empire {
namespace {

Option assign(const Unit& unit, Role role, Tile target, int score, std::string why) {
    return {std::string(key_of(role)),
            std::max(1, score),
            std::move(why),
            target ? target : unit.at,
            {order::Assign{unit.id, role, target}}};
}

bool is_filled(const Reasoner& reasoner, Role role, Tile target) {
    return std::ranges::any_of(reasoner.view.units(), [&](const Unit& unit) {
        return unit.role == role && unit.target == target;
    });
}

bool is_explorer_by_trade(const UnitType& type) {
    return type.sails || type.unit_class == UnitClass::recon;
}

/// Whether a soldier can still be spared for a first look at the world.
bool is_time_of_discovery(const Reasoner& reasoner) {
    return reasoner.view.turn() < reasoner.ai.posts.discovery_turns &&
           !operations::is_home_short_of_soldiers(reasoner);
}

/// Whether a garrison has gone off with an army, so that its city needs another.
bool is_on_campaign(const Reasoner& reasoner, const Unit& garrison) {
    const Operation* operation = reasoner.operation_of(garrison.id);
    return operation &&
           (operation->kind != OperationKind::defend || operations::is_ordered(*operation));
}

/// Whether another garrison has taken its post while it was away.
bool is_replaced(const Reasoner& reasoner, const Unit& garrison) {
    const Unit* there = reasoner.known.military(garrison.target);
    return there && there->id != garrison.id && there->role == Role::garrison &&
           there->target == garrison.target && !reasoner.operation_of(there->id);
}

/// Whether the purpose of the unit's role no longer exists.
bool has_lapsed(const Reasoner& reasoner, const Unit& unit) {
    const PlayerId landlord = unit.target ? reasoner.known.city_owner(unit.target) : PlayerId();
    if (!reasoner.view.suits(unit, unit.role)) return true;
    switch (unit.role) {
        case Role::none: return true;
        case Role::settler: return unit.target && !is_free_site(reasoner.view, unit.target);
        case Role::explorer:
            return !is_explorer_by_trade(reasoner.type_of(unit)) && !is_time_of_discovery(reasoner);
        case Role::garrison: return landlord != unit.owner || is_replaced(reasoner, unit);
        case Role::escort:
            return !reasoner.operation_of(unit.id) || !unit.target ||
                   !is_filled(reasoner, Role::settler, unit.target);
        case Role::attacker: return true;  // An operation does that work.
        default: return false;
    }
}

Option settle_at(const Reasoner& reasoner, const Unit& settler, const CitySite& site) {
    const SiteWeights& weights = reasoner.ai.sites;
    const int steps = reasoner.distance(settler.at, site.at);
    Score score = reasoner.blank_score();
    score.use(weights.resource);
    score.use(weights.new_luxury);
    score.use(weights.river);
    score.use(weights.coast);
    score.use(weights.unknown);
    score.add(site.worth + weights.per_step * steps, "Its value on the settle layer");
    score.add(-score.use(weights.per_step) * steps, "Distance {}", steps);
    score.rank(100);
    score.at_least(1);
    return scored(std::string(key_of(Role::settler)), score,
                  reasoner.say("{}: the land at {}, less the way there, is worth {}", settler,
                               site.at, site.worth),
                  site.at, {order::Assign{settler.id, Role::settler, site.at}});
}

Options sites_for(const Reasoner& reasoner, const Unit& settler) {
    const PlayerView& view = reasoner.view;
    if (view.holdings().cities.empty() && is_free_site(view, settler.at)) {
        return {assign(settler, Role::settler, settler.at, 1000,
                       reasoner.say("{}: the first city cannot wait", settler))};
    }
    if (!reasoner.wants_cities() && !aims_of(view).cities)
        return {assign(settler, Role::settler, {}, 1,
                       reasoner.say("{}: no more cities are wanted", settler))};
    Options options;
    const Walker walker = view.walker(settler);
    for (const CitySite& site :
         city_sites(view, settler.at, reasoner.ai.sites.radius, settler.id)) {
        const auto route = walker.route_toward(
            site.at, 0, turns_allowed(reasoner.ai, reasoner.distance(settler.at, site.at)));
        options.push_back(route ? settle_at(reasoner, settler, site)
                                : Option{"settler", 0,
                                         reasoner.say("{} knows no way to {}", settler, site.at),
                                         site.at});
    }
    if (std::ranges::none_of(options, [](const Option& option) { return option.score > 0; })) {
        options.push_back(assign(settler, Role::settler, {}, 1,
                                 reasoner.say("{} must wait for a site", settler)));
    }
    return options;
}

Options roles_for(const Reasoner& reasoner, const Unit& unit) {
    const UnitType& type = reasoner.type_of(unit);
    if (type.can(Ability::found_city)) return sites_for(reasoner, unit);
    if (type.civilian()) {
        const Role role = reasoner.view.suits(unit, Role::worker) ? Role::worker : Role::envoy;
        if (!reasoner.view.suits(unit, role)) return {};
        return {assign(unit, role, {}, indifference, reasoner.say("{} was raised for it", unit))};
    }
    const bool fresh =
        unit.role == Role::none && unit.trail.empty() && unit.stance == Stance::ready;
    const bool early = is_time_of_discovery(reasoner);
    const bool curious =
        !reasoner.operation_of(unit.id) && !reasoner.view.kind().minor &&
        ((early && unit.role == Role::none && reasoner.view.holdings().units.size() <= 2) ||
         (is_explorer_by_trade(type) && fresh));
    return {assign(unit, Role::guard, {}, indifference, reasoner.say("{} joins the reserve", unit)),
            assign(unit, Role::explorer, {}, curious ? indifference + 200 : 1,
                   reasoner.say("{} {}", unit,
                                curious                      ? "can be spared to see the world"
                                : is_explorer_by_trade(type) ? "has been out already"
                                                             : "is wanted at home"))};
}

/// The soldiers of the reserve who could hold a city. The nearest scores highest.
Options garrisons_for(const Reasoner& reasoner, const City& city, const Soldiers& reserve) {
    const PostWeights& weights = reasoner.ai.posts;
    Options options;
    for (const Unit* soldier : reserve) {
        const Unit& unit = *soldier;
        const UnitType& type = reasoner.type_of(unit);
        const int steps = reasoner.distance(unit.at, city.at);
        if (!is_line_soldier(type) || steps > 2 * reasoner.ai.goals.civil.radius) continue;
        // The defenders of a city give it a garrison, and an army gives one to the capital if it is
        // still being raised or the soldier has not yet left.
        const Operation* operation = reasoner.operation_of(unit.id);
        const bool lent = operation && !operation->directive &&
                          (operation->kind == OperationKind::defend
                               ? operation->goal == city.at
                               : (operation->stage == OperationStage::raise ||
                                  steps <= reasoner.ai.goals.civil.doorstep) &&
                                     city.id == reasoner.view.holdings().capital);
        if (operation && !lent) continue;
        const bool fitting = type.ranged > 0 && type.unit_class != UnitClass::siege;
        const int score =
            std::clamp(800 - weights.per_step * steps + (fitting ? weights.right_kind : 0) -
                           (unit_health - unit.hp),
                       1, 1000);
        Option& option = options.emplace_back(
            assign(unit, Role::garrison, city.at, score,
                   reasoner.say("{} needs a garrison: {} is {} tiles away{}{}", city, unit, steps,
                                fitting ? ", is of the right kind" : "",
                                unit.hp < unit_health ? ", is wounded" : "")));
        if (!operation) continue;
        std::erase(option.update.emplace().operations.emplace_back(*operation).force, unit.id);
    }
    return options;
}

/// Sends a retired explorer out again, if opened borders or embarking now let it find more.
/// It rests less if an objective is still to be found.
Options second_voyage(const Reasoner& reasoner) {
    const PlayerView& view = reasoner.view;
    if (view.kind().minor) return {};
    const bool must_find = aims_of(view).exploring;
    for (const Unit& unit : view.units()) {
        if (unit.role != Role::guard || !is_explorer_by_trade(reasoner.type_of(unit)) ||
            !reasoner.is_due(
                must_find ? reasoner.ai.goals.civil.nap_turns : reasoner.ai.posts.rest_turns,
                unit.id.index()) ||
            reasoner.operation_of(unit.id))
            continue;
        const auto is_unknown = [&](Tile tile) { return !reasoner.known.has_explored(tile); };
        const auto way =
            view.walker(unit).route_to_nearest(is_unknown, reasoner.ai.goals.march_turns);
        if (!way || way->turns < 2) continue;
        return {assign(unit, Role::explorer, {}, indifference,
                       reasoner.say("{} looks for new ways", unit))};
    }
    return {};
}

}  // namespace

Options role(const Reasoner& reasoner) {
    for (const Unit& unit : reasoner.view.units()) {
        if (!has_lapsed(reasoner, unit)) continue;
        if (Options options = roles_for(reasoner, unit); !options.empty()) return options;
    }
    return {};
}

Options post(const Reasoner& reasoner) {
    const PlayerView& view = reasoner.view;
    Soldiers reserve;
    std::vector<Tile> held;
    for (const Unit& unit : view.units()) {
        if (unit.role == Role::guard) reserve.push_back(&unit);
        if (unit.role == Role::garrison && !is_on_campaign(reasoner, unit))
            held.push_back(unit.target);
    }
    if (reserve.empty()) return {};
    std::ranges::sort(held);
    for (const City& city : view.cities()) {
        if (std::ranges::binary_search(held, city.at)) continue;
        if (Options options = garrisons_for(reasoner, city, reserve); !options.empty())
            return options;
    }
    return second_voyage(reasoner);
}

}  // namespace hexmarch::empire
