#include "core/ai/goals.h"
#include "core/ai/sites.h"

namespace hexmarch::goal {
namespace {

/// A settler that waits thinks again once in so many turns.
constexpr int settler_patience = 8;

/// The nearest own unit of that role with this target, or with any if `target` is none.
const Unit* partner(const Outlook& out, Role role, Tile target) {
    const Unit* nearest = nullptr;
    for (const Unit& other : out.view.units()) {
        const bool fits = role == Role::settler ? out.type_of(other).can(Ability::found_city)
                                                : other.role == role;
        if (!fits || (target && other.target && other.target != target)) continue;
        if (!nearest || out.steps_to(other.at) < out.steps_to(nearest->at)) nearest = &other;
    }
    return nearest;
}

/// The farthest tile of this turn's walk on which the settler would not be left alone.
Tile last_covered_stop(const Outlook& out, const Route& route, const Unit& escort) {
    const std::vector<Stop> shadow =
        escort.decided ? std::vector<Stop>() : out.view.walker(escort).reach();
    Tile last;
    for (const Tile tile : route.path) {
        const bool followed = std::ranges::find(shadow, tile, &Stop::at) != shadow.end() &&
                              out.threat(tile) <= power_of(out.rules, escort);
        if ((followed || out.is_covered(tile)) && out.walker.can_stop(tile)) last = tile;
        if (tile == route.rest) break;
    }
    return last;
}

Option go_to_site(const Outlook& out, Tile site) {
    const int score = out.weights.civil.settle;
    const order::FoundCity found{out.unit.id};
    if (site == out.unit.at)
        return {{}, out.weights.ceiling, out.say("stands on its site"), site, {found}};
    const std::optional<Route> route = out.way_to(site, 0);
    if (!route) {
        return {{},
                score / 2,
                out.say("finds no way to {}, and gives it up", site),
                site,
                {order::Assign{out.unit.id, Role::settler}, out.stay()}};
    }
    if (is_held_up(out.unit, *route))
        return {
            {}, score / 2, out.say("waits: the way to {} is blocked", site), site, {out.stay()}};

    const Unit* escort = partner(out, Role::escort, site);
    Tile stop = escort ? last_covered_stop(out, *route, *escort) : Tile();
    if (stop) {
        return {{},
                out.weights.civil.escort,
                out.say("goes to {} with {}", site, *escort),
                site,
                {out.go(stop)}};
    }
    const bool sheltered = out.known.city(out.unit.at) && out.personality.army > 0 &&
                           out.view.me().control == Control::ai;
    if ((escort || sheltered) && !out.is_due(settler_patience, out.unit.id.index())) {
        return {{}, score, out.say("waits for an escort"), site, {out.stay()}};
    }
    stop = out.step_along(*route, score);
    if (!stop) return {{}, score / 2, out.say("dares not go on alone"), site, {out.stay()}};
    return {{}, score, out.say("goes to {} alone", site), site, {out.go(stop)}};
}

/// Without a site it has no escort either, and the wild is no place to wait.
Option wait_at_home(const Outlook& out) {
    const City* home =
        out.nearest_city([&](const City& city) { return out.walker.can_stop(city.at); });
    if (!home || out.known.ground(out.unit.at).owner == out.unit.owner)
        return out.rule_out("no way to any good site that is known");
    return out.approach(home->at, 0, out.weights.civil.patrol,
                        out.say("knows no good site, and returns to {}", *home));
}

}  // namespace

Option settle(const Outlook& out) {
    const Tile aim =
        out.unit.target && is_free_site(out.view, out.unit.target) ? out.unit.target : Tile();
    if (aim) {
        const auto route =
            out.is_due(settler_patience, out.unit.id.index()) ? out.way_to(aim, 0) : std::nullopt;
        if (!route || !is_held_up(out.unit, *route)) return go_to_site(out, aim);
    }
    // A person's settler chooses for itself, and so does one whose site was taken this turn or
    // whose way is blocked. It waits for a blocked way only if no other is open.
    Tile choice = aim;
    for (const CitySite& site :
         city_sites(out.view, out.unit.at, out.ai.sites.radius, out.unit.id)) {
        const std::optional<Route> route = out.way_to(site.at, 0);
        const bool open = route && !is_held_up(out.unit, *route);
        if (open || (route && !choice)) choice = site.at;
        if (open) break;
    }
    if (!choice) return wait_at_home(out);
    Option option = go_to_site(out, choice);
    option.orders.insert(option.orders.begin(), order::Assign{out.unit.id, Role::settler, choice});
    return option;
}

Option escort(const Outlook& out) {
    const int score = out.weights.civil.escort;
    const Unit* ward = partner(out, Role::settler, out.unit.target);
    if (!ward) return out.rule_out("no settler needs it");
    const int gap = out.walker.can_stop(ward->at) ? 0 : 1;
    if (out.steps_to(ward->at) <= gap) {
        const std::optional<order::Attack> shot = out.shot_in_place();
        return {{}, score, out.say("stands by {}", *ward), ward->at, {shot ? *shot : out.stay()}};
    }
    if (out.can_reach(ward->at)) {
        return {{}, score, out.say("covers {}", *ward), ward->at, {out.go(ward->at)}};
    }
    return out.approach(ward->at, gap, score, out.say("joins {}", *ward));
}

}  // namespace hexmarch::goal
