#include "core/ai/empire.h"
#include "core/ai/outlook.h"
#include "core/ai/sites.h"
#include "core/ai/strength.h"

namespace hexmarch::empire {
namespace {

constexpr int age_of_discovery = 12;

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

/// Whether the purpose of the unit's role no longer exists.
bool has_lapsed(const Reasoner& reasoner, const Unit& unit) {
    const PlayerId landlord = unit.target ? reasoner.known.city_owner(unit.target) : PlayerId();
    if (!reasoner.view.suits(unit, unit.role)) return true;
    switch (unit.role) {
        case Role::none: return true;
        case Role::settler: return unit.target && !is_free_site(reasoner.view, unit.target);
        case Role::explorer:
            return !is_explorer_by_trade(reasoner.type_of(unit)) &&
                   reasoner.view.turn() >= age_of_discovery;
        case Role::garrison: return landlord != unit.owner;
        case Role::escort: return !unit.target || !is_filled(reasoner, Role::settler, unit.target);
        case Role::attacker: return !landlord || reasoner.view.is_ally(landlord);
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
    const bool early = reasoner.view.turn() < age_of_discovery;
    const bool curious =
        (early && unit.role == Role::none && reasoner.view.holdings().units.size() <= 2) ||
        (is_explorer_by_trade(type) && fresh);
    return {assign(unit, Role::guard, {}, indifference, reasoner.say("{} joins the reserve", unit)),
            assign(unit, Role::explorer, {}, curious ? indifference + 200 : 1,
                   reasoner.say("{} {}", unit,
                                curious                      ? "can be spared to see the world"
                                : is_explorer_by_trade(type) ? "has been out already"
                                                             : "is wanted at home"))};
}

/// The soldiers who could take a post near `where`. The nearest scores highest.
Options candidates(const Reasoner& reasoner, Role role, Tile target, Tile where,
                   const std::string& what) {
    constexpr int per_step = 30;
    constexpr int from_a_post = 120;
    constexpr int for_a_shooter = 60;
    Options options;
    for (const Unit& unit : reasoner.view.units()) {
        const UnitType& type = reasoner.type_of(unit);
        const bool free = unit.role == Role::guard;
        const bool lent = role == Role::escort && unit.role == Role::garrison &&
                          reasoner.enemies_near(unit.at, 2).empty();
        const int steps = reasoner.distance(unit.at, where);
        if (!is_line_soldier(type) || (!free && !lent) ||
            steps > reasoner.ai.goals.civil.radius * (role == Role::garrison ? 2 : 1))
            continue;
        const bool fitting =
            (type.ranged > 0) == (role == Role::garrison) && type.unit_class != UnitClass::siege;
        const int score = 800 - per_step * steps - (lent ? from_a_post : 0) +
                          (fitting ? for_a_shooter : 0) - (unit_health - unit.hp);
        options.push_back(assign(unit, role, target, score,
                                 reasoner.say("{}: {} is {} tiles away{}{}{}", what, unit, steps,
                                              lent ? ", would leave its post" : "",
                                              fitting ? ", is of the right kind" : "",
                                              unit.hp < unit_health ? ", is wounded" : "")));
    }
    return options;
}

Options reinforcements(const Reasoner& reasoner) {
    const Tile city = campaign_target(reasoner);
    if (!city) return {};
    for (const Unit& unit : reasoner.view.units()) {
        if (unit.role != Role::guard || !is_line_soldier(reasoner.type_of(unit)) ||
            !reasoner.enemies_near(unit.at, 3).empty())
            continue;
        return {assign(unit, Role::attacker, city, indifference,
                       reasoner.say("{} follows the army to {}", unit, city))};
    }
    return {};
}

/// Sends a retired explorer out again, since opened borders or embarking may let it find more.
Options second_voyage(const Reasoner& reasoner) {
    constexpr int rest_turns = 24;
    for (const Unit& unit : reasoner.view.units()) {
        if (unit.role != Role::guard || !is_explorer_by_trade(reasoner.type_of(unit)) ||
            !reasoner.is_due(rest_turns, unit.id.index()))
            continue;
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
    for (const Unit& unit : reasoner.view.units()) {
        if (unit.role != Role::settler || !unit.target || unit.target == unit.at ||
            is_filled(reasoner, Role::escort, unit.target))
            continue;
        Options options = candidates(reasoner, Role::escort, unit.target, unit.at,
                                     reasoner.say("{} needs an escort", unit));
        if (!options.empty()) return options;
    }
    for (const City& city : reasoner.view.cities()) {
        if (is_filled(reasoner, Role::garrison, city.at)) continue;
        Options options = candidates(reasoner, Role::garrison, city.at, city.at,
                                     reasoner.say("{} needs a garrison", city));
        if (!options.empty()) return options;
    }
    Options options = reinforcements(reasoner);
    return options.empty() ? second_voyage(reasoner) : options;
}

}  // namespace hexmarch::empire
