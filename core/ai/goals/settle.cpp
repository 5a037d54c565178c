#include "core/ai/aims.h"
#include "core/ai/goals.h"
#include "core/ai/sites.h"

namespace hexmarch::goal {
namespace {

/// The nearest own unit of that role with this target, or with any if `target` is none.
const Unit* partner(const Outlook& outlook, Role role, Tile target) {
    const Unit* nearest = nullptr;
    for (const Unit& other : outlook.view.units()) {
        const bool fits = role == Role::settler ? outlook.type_of(other).can(Ability::found_city)
                                                : other.role == role;
        if (!fits || (target && other.target && other.target != target)) continue;
        if (!nearest || outlook.steps_to(other.at) < outlook.steps_to(nearest->at))
            nearest = &other;
    }
    return nearest;
}

/// The farthest tile of this turn's walk on which the settler would not be left alone.
Tile last_covered_stop(const Outlook& outlook, const Route& route, const Unit& escort) {
    const std::vector<Stop> shadow =
        escort.decided ? std::vector<Stop>() : outlook.view.walker(escort).reach();
    Tile last;
    for (const Tile tile : route.path) {
        const bool followed = std::ranges::find(shadow, tile, &Stop::at) != shadow.end() &&
                              outlook.threat(tile) <= power_of(outlook.rules, escort);
        const bool at_home = outlook.ground_in_sight(tile).owner == outlook.unit.owner &&
                             outlook.threat(tile) == 0 && !outlook.is_haunted(tile);
        if ((followed || at_home || outlook.is_covered(tile)) && outlook.walker.can_stop(tile))
            last = tile;
        if (tile == route.rest) break;
    }
    return last;
}

Option go_to_site(const Outlook& outlook, Tile site) {
    const Score score = outlook.score_from(outlook.weights.civil.settle);
    const order::FoundCity found{outlook.unit.id};
    if (site == outlook.unit.at)
        return scored(outlook.score_from(outlook.weights.ceiling),
                      outlook.say("stands on its site"), site, {found});
    const std::optional<Route> route = outlook.way_to(site, 0);
    if (!route) {
        return scored(score.halved("No way on"),
                      outlook.say("finds no way to {}, and gives it up", site), site,
                      {order::Assign{outlook.unit.id, Role::settler}, outlook.stay()});
    }
    if (is_held_up(outlook.unit, *route))
        return scored(score.halved("No way on"),
                      outlook.say("waits: the way to {} is blocked", site), site, {outlook.stay()});

    const Unit* escort = partner(outlook, Role::escort, site);
    Tile stop = escort ? last_covered_stop(outlook, *route, *escort) : Tile();
    if (stop) {
        return scored(outlook.score_from(outlook.weights.civil.escort),
                      outlook.say("goes to {} with {}", site, *escort), site, {outlook.go(stop)});
    }
    const bool sheltered = outlook.known.city(outlook.unit.at) && outlook.personality.army > 0 &&
                           !outlook.is_automating();
    const Operation* journey = outlook.operation_of(outlook.unit.id);
    const bool overdue =
        journey && outlook.view.turn() > journey->begun + 2 * outlook.weights.civil.patience;
    if ((escort || sheltered) && !overdue &&
        !outlook.is_due(outlook.weights.civil.patience, outlook.unit.id.index())) {
        return scored(score, outlook.say("waits for an escort"), site, {outlook.stay()});
    }
    stop = outlook.step_along(*route, score.value());
    if ((!stop || outlook.is_haunted(stop)) && overdue) {
        return scored(score.halved("No way on"),
                      outlook.say("the way to {} stays unsafe, and it gives it up", site), site,
                      {order::Assign{outlook.unit.id, Role::settler}, outlook.stay()});
    }
    if (!stop || outlook.is_haunted(stop))
        return scored(score.halved("No way on"), outlook.say("dares not go on alone"), site,
                      {outlook.stay()});
    return scored(score, outlook.say("goes to {} alone", site), site, {outlook.go(stop)});
}

/// Returns to a city. A settler without a site has no escort either, so it should not wait in the
/// wild.
Option wait_at_home(const Outlook& outlook) {
    const City* home =
        outlook.nearest_city([&](const City& city) { return outlook.walker.can_stop(city.at); });
    if (!home || outlook.known.ground(outlook.unit.at).owner == outlook.unit.owner)
        return outlook.rule_out("no way to any good site that is known");
    return outlook.approach(home->at, 0, outlook.score_from(outlook.weights.civil.patrol),
                            outlook.say("knows no good site, and returns to {}", *home));
}

}  // namespace

Option settle(const Outlook& outlook) {
    const Tile aim = outlook.unit.target && is_free_site(outlook.view, outlook.unit.target)
                         ? outlook.unit.target
                         : Tile();
    if (aim) {
        const auto route = outlook.is_due(outlook.weights.civil.patience, outlook.unit.id.index())
                               ? outlook.way_to(aim, 0)
                               : std::nullopt;
        if (!route || !is_held_up(outlook.unit, *route)) return go_to_site(outlook, aim);
    }
    if (!outlook.wants_cities() && !aims_of(outlook.view).cities)
        return outlook.rule_out("no more cities are wanted");
    if (!outlook.unit.target && !outlook.is_automating() &&
        !outlook.is_due(outlook.weights.civil.nap_turns, outlook.unit.id.index()))
        return wait_at_home(outlook);
    // A human player's settler picks its own site, as does one whose site was taken this turn or
    // whose route is blocked. It waits on a blocked route only if no other is open.
    Tile choice = aim;
    for (const CitySite& site :
         city_sites(outlook.view, outlook.unit.at, outlook.ai.sites.radius, outlook.unit.id)) {
        const std::optional<Route> route = outlook.way_to(site.at, 0);
        const bool open = route && !is_held_up(outlook.unit, *route);
        if (open || (route && !choice)) choice = site.at;
        if (open) break;
    }
    if (!choice) return wait_at_home(outlook);
    Option option = go_to_site(outlook, choice);
    option.orders.insert(option.orders.begin(),
                         order::Assign{outlook.unit.id, Role::settler, choice});
    return option;
}

Option escort(const Outlook& outlook) {
    const Score score = outlook.score_from(outlook.weights.civil.escort);
    const Unit* ward = partner(outlook, Role::settler, outlook.unit.target);
    if (!ward) return outlook.rule_out("no settler needs it");
    const int gap = outlook.walker.can_stop(ward->at) ? 0 : 1;
    if (outlook.steps_to(ward->at) <= gap) {
        const std::optional<order::Attack> shot = outlook.shot_in_place();
        return scored(score, outlook.say("stands by {}", *ward), ward->at,
                      {shot ? *shot : outlook.stay()});
    }
    if (outlook.can_reach(ward->at)) {
        return scored(score, outlook.say("covers {}", *ward), ward->at, {outlook.go(ward->at)});
    }
    return outlook.approach(ward->at, gap, score, outlook.say("joins {}", *ward));
}

}  // namespace hexmarch::goal
