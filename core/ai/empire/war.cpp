#include "core/ai/empire.h"
#include "core/ai/outlook.h"
#include "core/ai/strength.h"
#include "core/base/text.h"

namespace hexmarch::empire {
namespace {

using Army = std::vector<const Unit*>;

/// The line soldiers that could march: the reserve, and the garrisons of quiet provinces.
Army field_army(const Reasoner& reasoner) {
    constexpr int earshot = 4;
    Army army;
    for (const Unit& unit : reasoner.view.units()) {
        const City* post = unit.role == Role::garrison ? reasoner.known.city(unit.at) : nullptr;
        const bool spare = post && post->id != reasoner.view.holdings().capital &&
                           reasoner.enemies_near(unit.at, earshot).empty();
        if (is_line_soldier(reasoner.type_of(unit)) &&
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

std::vector<Order> recall_army(const Reasoner& reasoner) {
    std::vector<Order> orders;
    for (const Unit& unit : reasoner.view.units()) {
        if (unit.role == Role::attacker) orders.emplace_back(order::Assign{unit.id, Role::guard});
    }
    return orders;
}

const Unit& nearest_of(const Reasoner& reasoner, const Army& army, Tile tile) {
    return *std::ranges::min(army, {},
                             [&](const Unit* unit) { return reasoner.distance(unit->at, tile); });
}

/// Whether most of the attackers are standing still, either encamped or unable to find a route.
bool has_stalled(const Reasoner& reasoner) {
    int idle = 0;
    for (const Unit& unit : reasoner.view.units()) {
        if (unit.role != Role::attacker) continue;
        const bool still = unit.stance == Stance::asleep || unit.turns_fortified > 1;
        idle += still && unit.hp == unit_health ? 1 : -1;
    }
    return idle > 0;
}

bool is_home_in_danger(const Reasoner& reasoner) {
    return std::ranges::any_of(reasoner.view.cities(), [&](const City& city) {
        const auto enemies = reasoner.enemies_near(city.at, 3);
        return std::ranges::count_if(
                   enemies, [](const Unit* enemy) { return enemy->owner != barbarians; }) >= 3;
    });
}

/// Why the campaign against `city` should end; empty if it should not.
std::string_view reason_to_stop(const Reasoner& reasoner, Tile city) {
    const PlayerId owner = reasoner.known.city_owner(city);
    if (const Siege siege = siege_of(reasoner, city);
        !siege.reaches(reasoner.ai.war.siege_damage / 2))
        return siege.can_capture ? "too few are left to take it"
                                 : "no melee unit is left to take it";
    const City* seen = reasoner.known.city(city);
    if (seen && seen->hp < city_health) return {};
    if (is_home_in_danger(reasoner)) return "one of our own cities is in danger";
    if (reasoner.is_due(reasoner.ai.war.patience) && has_stalled(reasoner))
        return "it has come to a standstill";
    if (reasoner.view.is_enemy(owner)) return {};
    if (!reasoner.view.has_met(owner)) return "its owner is a stranger";
    const Relation& relation = reasoner.view.relation_with(owner);
    if (relation.permanent || relation.vassal || reasoner.view.turn() < relation.peace_until)
        return "we are bound to peace";
    return reasoner.is_at_war() ? "another war has begun" : "";
}

Option weigh_target(const Reasoner& reasoner, const Army& army, const KnownCity& city,
                    const Score& appetite) {
    constexpr int per_step = 6;
    const WarWeights& weights = reasoner.ai.war;
    const Unit& soldier = nearest_of(reasoner, army, city.at);
    const int steps = reasoner.distance(soldier.at, city.at);
    const Siege siege = siege_by(reasoner, city.at, army);
    const std::string odds = reasoner.say(
        "{} of {}, {} tiles away: {} could deal it {} a turn, of the {} needed", city.at,
        city.owner, steps, counted(siege.soldiers, "soldier"), siege.damage, weights.siege_damage);
    if (!siege.can_capture)
        return {"attack", 0, reasoner.say("{}; but only a melee unit can take it", odds), city.at};
    if (!siege.reaches(weights.siege_damage)) return {"attack", 0, odds, city.at};
    if (!reasoner.view.walker(soldier).route_toward(city.at, weights.muster,
                                                    turns_allowed(reasoner.ai, steps))) {
        return {"attack", 0, reasoner.say("{}; but there is no way there", odds), city.at};
    }
    Score score = appetite;
    score.add(indifference, "The score of staying at home");
    score.add(std::min(siege.damage - score.use(weights.siege_damage), 100), "Damage to spare");
    score.add(per_step * (score.use(weights.radius) - steps), "The army is at distance {}", steps);
    score.at_least(1);
    score.at_most(1000);
    return scored("attack", score, reasoner.say("{}; appetite for war {}", odds, appetite.value()),
                  city.at, send(army, city.at));
}

/// The nearest few cities of one rival.
std::vector<KnownCity> nearest_cities(const Reasoner& reasoner, const Army& army, PlayerId rival,
                                      std::vector<KnownCity> cities, int radius) {
    constexpr std::size_t most_weighed = 2;
    const auto steps = [&](const KnownCity& city) {
        return reasoner.distance(nearest_of(reasoner, army, city.at).at, city.at);
    };
    std::erase_if(cities, [&](const KnownCity& city) {
        return reasoner.view.team_of(city.owner) != reasoner.view.team_of(rival) ||
               steps(city) > radius;
    });
    std::ranges::stable_sort(cities, {}, steps);
    cities.resize(std::min(cities.size(), most_weighed));
    return cities;
}

Options choose_campaign(const Reasoner& reasoner) {
    constexpr int already_at_war = 150;
    const PlayerView& view = reasoner.view;
    const bool at_war = reasoner.is_at_war();
    if (!at_war && view.turn() < reasoner.ai.war.first_turn) return {};
    const std::vector<PlayerId> rivals = view.rivals();
    const Army army = field_army(reasoner);
    if (rivals.empty() || army.empty() || is_home_in_danger(reasoner)) return {};

    const std::vector<KnownCity> cities = view.known_cities();
    Options options;
    for (const PlayerId rival : rivals) {
        if (at_war != view.is_enemy(rival)) continue;
        Score appetite = at_war
                             ? reasoner.blank_score()
                             : appetite_for(reasoner, rival, balance_with(reasoner, rival, cities));
        if (at_war) appetite.add(already_at_war, "Already at war");
        if (appetite.total() <= 0 ||
            (!at_war && !view.check(order::DeclareWar{view.team_of(rival)})))
            continue;
        for (const KnownCity& city : nearest_cities(reasoner, army, rival, cities,
                                                    reasoner.ai.war.radius * (at_war ? 2 : 1))) {
            options.push_back(weigh_target(reasoner, army, city, appetite));
        }
    }
    if (!options.empty())
        options.push_back(
            {"stay_home", indifference, reasoner.say("a campaign must promise more than this")});
    return options;
}

}  // namespace

Options campaign(const Reasoner& reasoner) {
    constexpr int council_turns = 3;
    const Tile city = campaign_target(reasoner);
    if (!city) return reasoner.is_due(council_turns) ? choose_campaign(reasoner) : Options();
    const std::string_view reason = reason_to_stop(reasoner, city);
    if (reason.empty()) return {};
    return {{"recall", indifference + 100,
             reasoner.say("the campaign against {} ends: {}", city, reason), city,
             recall_army(reasoner)}};
}

Options war(const Reasoner& reasoner) {
    const Tile city = campaign_target(reasoner);
    const PlayerId owner = city ? reasoner.known.city_owner(city) : PlayerId();
    if (!owner || reasoner.view.is_enemy(owner)) return {};
    const Siege band = siege_of(reasoner, city, reasoner.ai.war.muster + 1);
    const order::DeclareWar order{reasoner.view.team_of(owner)};
    if (!band.reaches(reasoner.ai.war.siege_damage) || !reasoner.view.check(order)) return {};

    const Balance balance = balance_with(reasoner, owner, reasoner.view.known_cities());
    // Once the army has arrived, declaring war takes lower odds than setting out did.
    Score score = appetite_for(reasoner, owner, balance);
    score.add(score.use(reasoner.ai.war.odds_percent) / 2, "The army has arrived");
    const int appetite = score.value();
    score.add(indifference, "The score of calling it off");
    score.at_least(1);
    score.at_most(1000);
    return {
        {"call_off", indifference, reasoner.say("a war must promise more than this"), city,
         recall_army(reasoner)},
        scored(
            "declare_war", score,
            reasoner.say(
                "on {}: {} stand near {}, our army is {}% of what they seem to have, and there "
                "are {} to break; appetite for war {}",
                owner, counted(band.soldiers, "soldier"), city, balance.percent(),
                counted(reasoner.view.relation_with(owner).treaties.size(), "treaty", "treaties"),
                appetite),
            city, {order})};
}

}  // namespace hexmarch::empire
