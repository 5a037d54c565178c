#include "core/ai/goals.h"
#include "core/ai/sites.h"

namespace hexmarch::goal {
namespace {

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
    constexpr int patience = 8;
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
    if (route->rest == out.unit.at)
        return {{}, score / 2, out.say("the way is blocked"), site, {out.stay()}};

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
    if ((escort || sheltered) && !out.is_due(patience, out.unit.id.index())) {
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
    if (out.unit.target && is_free_site(out.view, out.unit.target))
        return go_to_site(out, out.unit.target);
    // A person's settler, or one whose site was taken this turn, chooses for itself.
    for (const CitySite& site :
         city_sites(out.view, out.unit.at, out.ai.sites.radius, out.unit.id)) {
        if (!out.way_to(site.at, 0)) continue;
        Option option = go_to_site(out, site.at);
        option.orders.insert(option.orders.begin(),
                             order::Assign{out.unit.id, Role::settler, site.at});
        return option;
    }
    return wait_at_home(out);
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
