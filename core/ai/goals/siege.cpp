#include "core/ai/goals.h"
#include "core/ai/strength.h"

namespace hexmarch::goal {
namespace {

/// The target city of the unit's campaign. A human player's attacker without one takes the nearest
/// enemy city.
Tile quarry_of(const Outlook& outlook) {
    const PlayerId owner =
        outlook.unit.target ? outlook.known.city_owner(outlook.unit.target) : PlayerId();
    if (owner && !outlook.view.is_ally(owner)) return outlook.unit.target;
    Tile nearest;
    for (const KnownCity& city : outlook.view.known_cities()) {
        if (outlook.view.is_enemy(city.owner) &&
            (!nearest || outlook.steps_to(city.at) < outlook.steps_to(nearest)))
            nearest = city.at;
    }
    return nearest;
}

Siege band_at(const Outlook& outlook, Tile city) {
    return siege_of(outlook, city, outlook.ai.war.muster + 1);
}

/// The damage per turn needed to press a siege, which is less than was needed to begin it.
int damage_needed(const Outlook& outlook, Tile tile) {
    const City* city = outlook.known.city(tile);
    const int health = city ? city->hp : city_health;
    return (outlook.ai.war.siege_damage * health * 2 / 3 + city_health - 1) / city_health;
}

std::optional<Option> assault(const Outlook& outlook, Tile city, const Siege& band) {
    constexpr int urgency = 200;
    if (outlook.steps_to(city) > outlook.horizon + outlook.type.range) return {};
    const Allowed<Strike> strike = outlook.view.best_strike(outlook.unit, outlook.stops(), city);
    if (!strike || strike->forecast.may_die()) return {};
    const Forecast& odds = strike->forecast;
    const bool takes = !odds.ranged && odds.dealt.likely >= odds.defender_hp;
    // If there are ranged units, melee units save their health for taking the city.
    const bool spared = band.has_shooters && odds.taken.likely > odds.dealt.likely &&
                        odds.defender_hp > 2 * odds.dealt.likely;
    const bool sturdy = odds.attacker_hp - odds.taken.likely > outlook.weights.civil.retreat_health;
    const bool useful = odds.ranged ? odds.defender_hp > 1 : sturdy && !spared;
    if (!takes && !(useful && band.damage >= damage_needed(outlook, city))) return {};
    Score score =
        outlook.score_from(takes ? outlook.weights.ceiling : outlook.weights.civil.besiege);
    if (!takes) score.add(urgency, "An assault");
    return scored(
        score,
        outlook.say("would deal {} of the city's {} health and take {}{}", odds.dealt.likely,
                    odds.defender_hp, odds.taken.likely, takes ? ", and so capture it" : ""),
        city, {order::Attack{outlook.unit.id, city, strike->from}});
}

}  // namespace

Option besiege(const Outlook& outlook) {
    const Score score = outlook.score_from(outlook.weights.civil.besiege);
    const Tile city = quarry_of(outlook);
    if (!city) return outlook.rule_out("no enemy city is known");
    if (!outlook.view.is_enemy(outlook.known.city_owner(city)))
        return outlook.rule_out("there is no war yet");
    const Siege band = band_at(outlook, city);
    if (std::optional<Option> option = assault(outlook, city, band)) return *std::move(option);
    const std::string why = outlook.say("{} soldiers near {} could deal it {} a turn",
                                        band.soldiers, city, band.damage);
    if (const int needed = damage_needed(outlook, city); band.damage < needed)
        return outlook.rule_out("too few: {}, of the {} needed", why, needed);

    const int steps = outlook.steps_to(city);
    const int gap = std::clamp(outlook.type.range, 1, std::max(1, steps - 1));
    Option closer = steps > 1 ? outlook.approach(city, gap, score, why) : Option();
    if (closer.score > 0 || steps > outlook.ai.war.muster) return closer;
    return scored(outlook.wounded(score),
                  outlook.say("holds its place: {}{}", why, outlook.wounds()), city,
                  {outlook.stay()});
}

Option gather(const Outlook& outlook) {
    const Score score = outlook.score_from(outlook.weights.civil.gather);
    const int muster = outlook.ai.war.muster;
    const Tile city = quarry_of(outlook);
    if (!city) return outlook.rule_out("no enemy city is known");
    const int steps = outlook.steps_to(city);
    const bool afloat = !outlook.type.sails && outlook.is_water(outlook.unit.at);
    if (steps > muster) {
        Option option = outlook.approach(city, muster, score, outlook.say("marches on {}", city));
        if (option.score > 0 || steps > muster + 1) return option;
    }
    const bool shot_at = steps <= outlook.rules.cities.defense.range &&
                         outlook.view.is_enemy(outlook.known.city_owner(city));
    if (shot_at || afloat) {
        for (const Stop& stop : outlook.stops()) {
            const int gap = outlook.distance(stop.at, city);
            if (gap <= outlook.rules.cities.defense.range || gap > muster + 1 ||
                !outlook.known.sees(stop.at) || outlook.is_water(stop.at) != outlook.type.sails) {
                continue;
            }
            return scored(score.halved("Only waiting"),
                          outlook.say("waits for the others on safer ground"), stop.at,
                          {outlook.go(stop.at)});
        }
    }
    return scored(score.halved("Only waiting"), outlook.say("waits for the others near {}", city),
                  city, {outlook.stay()});
}

}  // namespace hexmarch::goal
