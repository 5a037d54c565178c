#include "core/ai/goals.h"
#include "core/ai/strength.h"

namespace hexmarch::goal {
namespace {

/// The city of its campaign; for a person's attacker without one, the nearest enemy city.
Tile quarry_of(const Outlook& out) {
    const PlayerId owner = out.unit.target ? out.known.city_owner(out.unit.target) : PlayerId();
    if (owner && !out.view.is_ally(owner)) return out.unit.target;
    Tile nearest;
    for (const KnownCity& city : out.view.known_cities()) {
        if (out.view.is_enemy(city.owner) &&
            (!nearest || out.steps_to(city.at) < out.steps_to(nearest)))
            nearest = city.at;
    }
    return nearest;
}

Siege band_at(const Outlook& out, Tile city) {
    return siege_of(out, city, out.ai.war.muster + 1);
}

/// A siege that has begun is pressed with less than it took to begin it.
int damage_needed(const Outlook& out, Tile tile) {
    const City* city = out.known.city(tile);
    const int health = city ? city->hp : city_health;
    return (out.ai.war.siege_damage * health * 2 / 3 + city_health - 1) / city_health;
}

std::optional<Option> assault(const Outlook& out, Tile city, const Siege& band) {
    constexpr int urgency = 200;
    if (out.steps_to(city) > out.horizon + out.type.range) return {};
    const Result<Strike> strike = out.view.best_strike(out.unit, out.stops(), city);
    if (!strike || strike->forecast.may_die()) return {};
    const Forecast& odds = strike->forecast;
    const bool takes = !odds.ranged && odds.dealt.likely >= odds.defender_hp;
    // Where there are shooters, melee units save their health for the breach.
    const bool spared = band.has_shooters && odds.taken.likely > odds.dealt.likely &&
                        odds.defender_hp > 2 * odds.dealt.likely;
    const bool sturdy = odds.attacker_hp - odds.taken.likely > out.weights.civil.retreat_health;
    const bool useful = odds.ranged ? odds.defender_hp > 1 : sturdy && !spared;
    if (!takes && !(useful && band.damage >= damage_needed(out, city))) return {};
    return Option{{},
                  takes ? out.weights.ceiling : out.weights.civil.besiege + urgency,
                  out.say("would deal {} of the city's {} health and take {}{}", odds.dealt.likely,
                          odds.defender_hp, odds.taken.likely, takes ? ", and so capture it" : ""),
                  city,
                  {order::Attack{out.unit.id, city, strike->from}}};
}

}  // namespace

Option besiege(const Outlook& out) {
    const int score = out.weights.civil.besiege;
    const Tile city = quarry_of(out);
    if (!city) return out.rule_out("no enemy city is known");
    if (!out.view.is_enemy(out.known.city_owner(city))) return out.rule_out("there is no war yet");
    const Siege band = band_at(out, city);
    if (std::optional<Option> option = assault(out, city, band)) return *std::move(option);
    const std::string why =
        out.say("{} soldiers near {} could deal it {} a turn", band.soldiers, city, band.damage);
    if (const int needed = damage_needed(out, city); band.damage < needed)
        return out.rule_out("too few: {}, of the {} needed", why, needed);

    const int steps = out.steps_to(city);
    const int gap = std::clamp(out.type.range, 1, std::max(1, steps - 1));
    Option closer = steps > 1 ? out.approach(city, gap, score, why) : Option();
    if (closer.score > 0 || steps > out.ai.war.muster) return closer;
    return {{},
            score * out.unit.hp / unit_health,
            out.say("holds its place: {}{}", why, out.wounds()),
            city,
            {out.stay()}};
}

Option gather(const Outlook& out) {
    const int score = out.weights.civil.gather;
    const int muster = out.ai.war.muster;
    const Tile city = quarry_of(out);
    if (!city) return out.rule_out("no enemy city is known");
    const int steps = out.steps_to(city);
    const bool afloat = !out.type.sails && out.is_water(out.unit.at);
    if (steps > muster) {
        Option option = out.approach(city, muster, score, out.say("marches on {}", city));
        if (option.score > 0 || steps > muster + 1) return option;
    }
    const bool shot_at =
        steps <= out.rules.cities.defense.range && out.view.is_enemy(out.known.city_owner(city));
    if (shot_at || afloat) {
        for (const Stop& stop : out.stops()) {
            const int gap = out.distance(stop.at, city);
            if (gap <= out.rules.cities.defense.range || gap > muster + 1 ||
                !out.known.sees(stop.at) || out.is_water(stop.at) != out.type.sails) {
                continue;
            }
            return {{},
                    score / 2,
                    out.say("waits for the others on safer ground"),
                    stop.at,
                    {out.go(stop.at)}};
        }
    }
    return {{}, score / 2, out.say("waits for the others near {}", city), city, {out.stay()}};
}

}  // namespace hexmarch::goal
