#include "core/ai/empire.h"
#include "core/ai/outlook.h"
#include "core/ai/strength.h"
#include "core/base/text.h"

namespace hexmarch::empire {
namespace {

using Army = std::vector<const Unit*>;

/// The line soldiers that could march: the reserve, and the garrisons of quiet provinces.
Army field_army(const Reasoner& mind) {
    constexpr int earshot = 4;
    Army army;
    for (const Unit& unit : mind.view.units()) {
        const City* post = unit.role == Role::garrison ? mind.known.city(unit.at) : nullptr;
        const bool spare = post && post->id != mind.view.holdings().capital &&
                           mind.enemies_near(unit.at, earshot).empty();
        if (is_line_soldier(mind.type_of(unit)) &&
            (spare || unit.role == Role::guard || unit.role == Role::attacker))
            army.push_back(&unit);
    }
    return army;
}

std::vector<Order> send(const Army& army, Tile city) {
    std::vector<Order> orders;
    for (const Unit* unit : army)
        orders.emplace_back(order::Assign{unit->id, Role::attacker, city});
    return orders;
}

std::vector<Order> recall_army(const Reasoner& mind) {
    std::vector<Order> orders;
    for (const Unit& unit : mind.view.units()) {
        if (unit.role == Role::attacker) orders.emplace_back(order::Assign{unit.id, Role::guard});
    }
    return orders;
}

const Unit& nearest_of(const Reasoner& mind, const Army& army, Tile tile) {
    return *std::ranges::min(army, {},
                             [&](const Unit* unit) { return mind.distance(unit->at, tile); });
}

/// Whether most of the attackers stand still, in camp or for want of a way.
bool has_stalled(const Reasoner& mind) {
    int idle = 0;
    for (const Unit& unit : mind.view.units()) {
        if (unit.role != Role::attacker) continue;
        const bool still = unit.stance == Stance::asleep || unit.turns_fortified > 1;
        idle += still && unit.hp == unit_health ? 1 : -1;
    }
    return idle > 0;
}

bool is_home_in_danger(const Reasoner& mind) {
    return std::ranges::any_of(mind.view.cities(), [&](const City& city) {
        const auto enemies = mind.enemies_near(city.at, 3);
        return std::ranges::count_if(
                   enemies, [](const Unit* enemy) { return enemy->owner != barbarians; }) >= 3;
    });
}

/// Why the campaign against `city` should end; empty if it should not.
std::string_view reason_to_stop(const Reasoner& mind, Tile city) {
    const PlayerId owner = mind.known.city_owner(city);
    if (const Siege siege = siege_of(mind, city); !siege.reaches(mind.ai.war.siege_damage / 2))
        return siege.can_capture ? "too few are left to take it"
                                 : "no melee unit is left to take it";
    const City* seen = mind.known.city(city);
    if (seen && seen->hp < city_health) return {};
    if (is_home_in_danger(mind)) return "one of our own cities is in danger";
    if (mind.is_due(mind.ai.war.patience) && has_stalled(mind))
        return "it has come to a standstill";
    if (mind.view.is_enemy(owner)) return {};
    if (!mind.view.has_met(owner)) return "its owner is a stranger";
    const Relation& relation = mind.view.relation_with(owner);
    if (relation.permanent || relation.vassal || mind.view.turn() < relation.peace_until)
        return "we are bound to peace";
    return mind.is_at_war() ? "another war has begun" : "";
}

Option weigh_target(const Reasoner& mind, const Army& army, const KnownCity& city, int appetite) {
    constexpr int per_step = 6;
    const WarWeights& weights = mind.ai.war;
    const Unit& soldier = nearest_of(mind, army, city.at);
    const int steps = mind.distance(soldier.at, city.at);
    const Siege siege = siege_by(mind, city.at, army);
    const std::string odds = mind.say(
        "{} of {}, {} tiles away: {} could deal it {} a turn, of the {} needed", city.at,
        city.owner, steps, counted(siege.soldiers, "soldier"), siege.damage, weights.siege_damage);
    if (!siege.can_capture)
        return {"attack", 0, mind.say("{}; but only a melee unit can take it", odds), city.at};
    if (!siege.reaches(weights.siege_damage)) return {"attack", 0, odds, city.at};
    if (!mind.view.walker(soldier).route_toward(city.at, weights.muster,
                                                turns_allowed(mind.ai, steps))) {
        return {"attack", 0, mind.say("{}; but there is no way there", odds), city.at};
    }
    const int score = indifference + appetite + std::min(siege.damage - weights.siege_damage, 100) +
                      per_step * (weights.radius - steps);
    return {"attack", std::clamp(score, 1, 1000),
            mind.say("{}; appetite for war {}", odds, appetite), city.at, send(army, city.at)};
}

/// The nearest few cities of one rival.
std::vector<KnownCity> nearest_cities(const Reasoner& mind, const Army& army, PlayerId rival,
                                      std::vector<KnownCity> cities, int radius) {
    constexpr std::size_t most_weighed = 2;
    const auto steps = [&](const KnownCity& city) {
        return mind.distance(nearest_of(mind, army, city.at).at, city.at);
    };
    std::erase_if(cities, [&](const KnownCity& city) {
        return mind.view.team_of(city.owner) != mind.view.team_of(rival) || steps(city) > radius;
    });
    std::ranges::stable_sort(cities, {}, steps);
    cities.resize(std::min(cities.size(), most_weighed));
    return cities;
}

Options choose_campaign(const Reasoner& mind) {
    constexpr int already_at_war = 150;
    const PlayerView& view = mind.view;
    const bool at_war = mind.is_at_war();
    if (!at_war && view.turn() < mind.ai.war.first_turn) return {};
    const std::vector<PlayerId> rivals = view.rivals();
    const Army army = field_army(mind);
    if (rivals.empty() || army.empty() || is_home_in_danger(mind)) return {};

    const std::vector<KnownCity> cities = view.known_cities();
    Options options;
    for (const PlayerId rival : rivals) {
        if (at_war != view.is_enemy(rival)) continue;
        const int appetite =
            at_war ? already_at_war : appetite_for(mind, rival, balance_with(mind, rival, cities));
        if (appetite <= 0 || (!at_war && !view.check(order::DeclareWar{view.team_of(rival)})))
            continue;
        for (const KnownCity& city :
             nearest_cities(mind, army, rival, cities, mind.ai.war.radius * (at_war ? 2 : 1))) {
            options.push_back(weigh_target(mind, army, city, appetite));
        }
    }
    if (!options.empty())
        options.push_back(
            {"stay_home", indifference, mind.say("a campaign must promise more than this")});
    return options;
}

}  // namespace

Options campaign(const Reasoner& mind) {
    constexpr int council_turns = 3;
    const Tile city = campaign_target(mind);
    if (!city) return mind.is_due(council_turns) ? choose_campaign(mind) : Options();
    const std::string_view reason = reason_to_stop(mind, city);
    if (reason.empty()) return {};
    return {{"recall", indifference + 100,
             mind.say("the campaign against {} ends: {}", city, reason), city, recall_army(mind)}};
}

Options war(const Reasoner& mind) {
    const Tile city = campaign_target(mind);
    const PlayerId owner = city ? mind.known.city_owner(city) : PlayerId();
    if (!owner || mind.view.is_enemy(owner)) return {};
    const Siege band = siege_of(mind, city, mind.ai.war.muster + 1);
    const order::DeclareWar order{mind.view.team_of(owner)};
    if (!band.reaches(mind.ai.war.siege_damage) || !mind.view.check(order)) return {};

    const Balance balance = balance_with(mind, owner, mind.view.known_cities());
    // Having come so far, it goes ahead with less than it took to set out.
    const int appetite = appetite_for(mind, owner, balance) + mind.ai.war.odds_percent / 2;
    return {
        {"call_off", indifference, mind.say("a war must promise more than this"), city,
         recall_army(mind)},
        {"declare_war",
         std::clamp(indifference + appetite, 1, 1000),
         mind.say("on {}: {} stand near {}, our army is {}% of what they seem to have, and there "
                  "are {} to break; appetite for war {}",
                  owner, counted(band.soldiers, "soldier"), city, balance.percent(),
                  counted(mind.view.relation_with(owner).treaties.size(), "treaty", "treaties"),
                  appetite),
         city,
         {order}}};
}

}  // namespace hexmarch::empire
