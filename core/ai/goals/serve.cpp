#include "core/ai/aims.h"
#include "core/ai/appraisal.h"
#include "core/ai/goals.h"
#include "core/ai/influence.h"
#include "core/ai/operations/force.h"

namespace hexmarch::goal {
namespace {

/// A general joins the army of a campaign, behind its front. Otherwise it waits in a city.
Option follow_army(const Outlook& outlook, const Score& score) {
    const bool precious = is_precious(outlook.view, outlook.unit.id);
    const auto rank = [&](const Unit& unit) {
        const Operation* mission = outlook.mission_of(unit);
        const bool marches =
            unit.role == Role::attacker || (mission && operations::is_campaign(*mission) &&
                                            mission->stage != OperationStage::raise);
        const bool in_reach = outlook.can_reach(unit.at);
        const bool frail =
            unit.hp <= outlook.weights.civil.retreat_health ||
            (precious && in_reach && outlook.threat(unit.at) > power_of(outlook.rules, unit));
        return std::tuple(!marches, !marches && !outlook.known.city(unit.at), frail, !in_reach,
                          in_reach ? outlook.threat(unit.at) : 0, outlook.steps_to(unit.at));
    };
    std::optional<std::pair<std::invoke_result_t<decltype(rank), Unit>, const Unit*>> chosen;
    for (const Unit& unit : outlook.view.units()) {
        if (!is_line_soldier(outlook.type_of(unit)) || !outlook.walker.can_stop(unit.at)) continue;
        if (const auto its = rank(unit); !chosen || its < chosen->first) chosen = {its, &unit};
    }
    if (!chosen) return outlook.rule_out("no soldier lacks a general");
    const Unit& host = *chosen->second;
    if (host.at == outlook.unit.at) {
        const bool at_ease = outlook.known.city(host.at) && outlook.threat(host.at) == 0;
        return scored(score, outlook.say("leads {}", host), host.at,
                      {order::Hold{outlook.unit.id, at_ease ? Stance::asleep : Stance::ready}});
    }
    if (outlook.can_reach(host.at))
        return scored(score, outlook.say("joins {}", host), host.at, {outlook.go(host.at)});
    return outlook.approach(host.at, 0, score, outlook.say("joins {}", host));
}

/// The bare tile of the realm, beside one of its cities, that is nearest to a foreign city.
Tile site_of_fort(const Outlook& outlook, ImprovementId fort) {
    const std::vector<KnownCity> foreign = outlook.view.known_cities();
    std::optional<std::pair<int, Tile>> nearest;
    for (const City& city : outlook.view.cities()) {
        for (const Tile tile : outlook.view.grid().within(city.at, 1)) {
            const Ground ground = outlook.known.ground(tile);
            if (tile == city.at || ground.owner != city.owner || ground.improvement ||
                ground.resource || !outlook.walker.can_stop(tile) ||
                !outlook.view.can_improve(tile, ground, fort))
                continue;
            for (const KnownCity& other : foreign) {
                const int distance = outlook.distance(tile, other.at);
                if (!outlook.view.is_ally(other.owner) && (!nearest || distance < nearest->first))
                    nearest = {distance, tile};
            }
        }
    }
    return nearest ? nearest->second : Tile();
}

/// The two eldest generals lead. Any other is spent on a fort.
Option raise_fort(const Outlook& outlook, const Score& score) {
    constexpr int leaders = 2;
    const auto is_elder = [&](const Unit& unit) {
        return unit.type == outlook.unit.type && unit.id < outlook.unit.id;
    };
    if (outlook.type.creates.empty() || is_precious(outlook.view, outlook.unit.id) ||
        std::ranges::count_if(outlook.view.units(), is_elder) < leaders)
        return {};
    const ImprovementId fort = *outlook.type.creates.begin();
    const Tile site = site_of_fort(outlook, fort);
    if (!site) return {};
    if (site != outlook.unit.at)
        return outlook.march(site, 0, score, outlook.say("is spare, and will make a {}", fort));
    return scored(score, outlook.say("is spare, and makes a {} toward a rival", fort), site,
                  {order::Build{outlook.unit.id, fort}});
}

/// The own cities where a unit's ability is of use, nearest first.
std::vector<const City*> cities_in_need(const Outlook& outlook, bool converting) {
    std::vector<const City*> cities;
    for (const City& city : outlook.view.cities()) {
        const bool needy = !city.holy && city.religion != outlook.view.me().religion;
        if (converting ? needy : city.at != outlook.unit.at) cities.push_back(&city);
    }
    std::ranges::stable_sort(cities, {},
                             [&](const City* city) { return outlook.steps_to(city->at); });
    return cities;
}

/// Whether a great person would give more as an improvement, over the turns that are left. A
/// prophet is planted once the religion is complete and the empire converted.
bool is_better_planted(const Outlook& outlook) {
    if (outlook.type.creates.empty() || !outlook.type.great) return false;
    if (outlook.type.can(Ability::found_religion)) {
        const Creed* creed = outlook.view.creed();
        return creed && creed->enhanced && cities_in_need(outlook, true).empty();
    }
    const int game = outlook.rules.victory.turn_limit;
    const bool early = 100 * (game - outlook.view.turn()) >=
                       std::int64_t{outlook.weights.civil.planting_percent} * game;
    return early && (outlook.type.can(Ability::discover_tech) ||
                     outlook.type.can(Ability::hurry_production) ||
                     outlook.type.can(Ability::trade_mission));
}

/// A prophet goes to the holy city while the religion can still be enhanced.
Option enhance(const Outlook& outlook, const Score& score) {
    const Creed* creed = outlook.view.creed();
    const City* holy = outlook.nearest_city(
        [&](const City& city) { return city.holy && creed && city.religion == creed->religion; });
    if (!holy || creed->enhanced || !outlook.type.can(Ability::found_religion)) return {};
    if (holy->at != outlook.unit.at)
        return outlook.march(holy->at, 0, score,
                             outlook.say("will enhance the religion in {}", *holy));
    return scored(score, outlook.say("enhances the religion"), holy->at,
                  {order::UseAbility{outlook.unit.id}});
}

/// An engineer goes where most of its work would be used, less the way there.
Option hurry(const Outlook& outlook, const Score& score) {
    const int work = outlook.rules.great_people.hurry_production;
    const auto techs_left = std::ssize(outlook.rules.techs) - outlook.view.me().techs.size();
    const int turns_left = outlook.rules.victory.turn_limit - outlook.view.turn();
    if (techs_left > 0 && is_project_in_sight(outlook) &&
        turns_left > outlook.ai.empire.settler_turns && outlook.known.city(outlook.unit.at))
        return outlook.rule_out("is kept for the project that the last techs will open");
    const auto use_in = [&](const City* city) {
        const std::optional<Item> item = item_in_hand(*city);
        if (!item || !outlook.walker.can_stop(city->at)) return 0;
        const bool wins = item->building && outlook.rules[item->building].wins;
        const int saved = std::min(work, outlook.view.cost_left(*city, *item)) + (wins ? work : 0);
        return std::max(1, saved - 2 * outlook.weights.civil.per_step * outlook.steps_to(city->at));
    };
    std::vector<const City*> cities;
    for (const City& city : outlook.view.cities()) {
        if (use_in(&city) > 0) cities.push_back(&city);
    }
    std::ranges::stable_sort(cities, std::greater(), use_in);
    for (const City* city : cities | std::views::take(outlook.weights.tries)) {
        if (city->at == outlook.unit.at) {
            return scored(score, outlook.say("hurries {}", *item_in_hand(*city)), city->at,
                          {order::UseAbility{outlook.unit.id}});
        }
        Option option = outlook.march(city->at, 0, score, outlook.say("is wanted in {}", *city));
        if (option.score > 0) return option;
    }
    return outlook.rule_out("no city that it can reach is building anything");
}

/// A preacher cannot tell from afar whether a foreign city is converted. It tries the nearest, and
/// keeps to that one.
Option preach_abroad(const Outlook& outlook, const Score& score) {
    Tile aim = outlook.unit.target;
    const auto is_open = [&](Tile tile) {
        const PlayerId owner = outlook.known.city_owner(tile);
        const City* seen = outlook.known.city(tile);
        return owner && !outlook.view.is_enemy(owner) &&
               outlook.view.may_enter(outlook.unit.type, owner) &&
               (!seen || (!seen->holy && seen->religion != outlook.view.me().religion));
    };
    for (const KnownCity& city : aim ? std::vector<KnownCity>() : outlook.view.known_cities()) {
        const int steps = outlook.steps_to(city.at);
        if (steps <= 2 * outlook.weights.civil.radius && is_open(city.at) &&
            (!aim || steps < outlook.steps_to(aim)))
            aim = city.at;
    }
    if (!aim || !is_open(aim)) return outlook.rule_out("no city has work for it");
    Option option = outlook.march(aim, 1, score, outlook.say("may find converts at {}", aim));
    if (option.score > 0 && aim != outlook.unit.target)
        option.orders.insert(option.orders.begin(),
                             order::Assign{outlook.unit.id, Role::envoy, aim});
    return option;
}

}  // namespace

Option serve(const Outlook& outlook) {
    const Score score = outlook.score_from(outlook.weights.civil.serve);
    if (outlook.type.can(Ability::lead)) {
        Option fort = raise_fort(outlook, score);
        return fort.score > 0 ? fort : follow_army(outlook, score);
    }
    if (is_precious(outlook.view, outlook.unit.id))
        return outlook.rule_out("spending it would fail an objective");
    if (Option enhancing = enhance(outlook, score); enhancing.score > 0) return enhancing;
    if (is_better_planted(outlook)) {
        if (Option planting = improve(outlook); planting.score > 0) return planting;
    }
    if (outlook.type.can(Ability::hurry_production)) return hurry(outlook, score);
    if (const order::UseAbility use{outlook.unit.id}; outlook.view.check(use)) {
        return scored(score, outlook.say("can do its work here"), outlook.unit.at, {use});
    }
    if (!outlook.type.creates.empty() && !outlook.type.can(Ability::found_religion) &&
        !outlook.type.can(Ability::trade_mission))
        return improve(outlook);
    const bool founder = outlook.type.can(Ability::found_religion) &&
                         std::ranges::none_of(outlook.view.cities(), &City::holy);
    const bool converting = !founder && (outlook.type.can(Ability::spread_religion) ||
                                         outlook.type.can(Ability::found_religion));
    if (converting && outlook.view.me().religion.empty())
        return outlook.rule_out("there is no state religion");
    const std::vector<const City*> cities = cities_in_need(outlook, converting);
    Option option = outlook.rule_out("no city has work for it");
    for (const City* city : cities | std::views::take(outlook.weights.tries)) {
        option = outlook.march(city->at, converting ? 1 : 0, score,
                               outlook.say("is wanted in {}", *city));
        if (option.score > 0) return option;
    }
    return converting ? preach_abroad(outlook, score) : option;
}

}  // namespace hexmarch::goal
