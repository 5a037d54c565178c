#include "core/ai/strength.h"

#include "core/ai/influence.h"
#include "core/rules/victories.h"

namespace hexmarch {
namespace {

/// Wounds heal while a soldier is out of sight.
int remembered_power(const Reasoner& reasoner, const UnitSighting& seen) {
    const UnitType& type = reasoner.rules[seen.type];
    if (!is_line_soldier(type)) return 0;
    const std::int64_t healed =
        std::int64_t{reasoner.rules.healing.field} * std::max(0, reasoner.view.turn() - seen.turn);
    return std::max(type.strength, type.ranged) *
           static_cast<int>(std::min<std::int64_t>(unit_health, seen.hp + healed));
}

}  // namespace

bool is_free_to_attack(const Reasoner& reasoner, PlayerId other) {
    const PlayerView& view = reasoner.view;
    if (view.is_enemy(other)) return true;
    if (!view.has_met(other)) return false;
    const Relation& relation = view.relation_with(other);
    return !relation.permanent && !relation.vassal;
}

int soldier_power(const Reasoner& reasoner, PlayerId player) {
    int best = 1;
    for (const UnitType& type : reasoner.rules.units) {
        const bool known = !type.tech || reasoner.view.techs_of(player).contains(type.tech);
        if (known && is_line_soldier(type) && !type.resource && !type.barbarian &&
            !type.unique_to && type.limit == 0 && type.available.empty())
            best = std::max({best, type.strength, type.ranged});
    }
    return best * unit_health;
}

int power_of(const Ruleset& rules, const Soldiers& soldiers) {
    std::int64_t power = 0;
    for (const Unit* unit : soldiers) power += power_of(rules, *unit);
    return bounded(power);
}

int strength_against_cities(const UnitType& type) {
    std::int64_t percent = 100;
    for (const Effect& effect : type.effects) {
        if (effect.stat == Stat::strength && effect.where.is.contains(Circumstance::against_city))
            percent += effect.amount;
    }
    return bounded((type.ranged > 0 ? type.ranged : type.strength) *
                   std::max<std::int64_t>(0, percent));
}

const CitySighting* sighting_of(const Reasoner& reasoner, Tile city) {
    const std::vector<CitySighting>& cities = reasoner.view.memory().cities;
    const auto seen = std::ranges::find(cities, city, &CitySighting::at);
    return seen == cities.end() ? nullptr : &*seen;
}

int likely_strength(const Reasoner& reasoner, Tile city) {
    if (const City* seen = reasoner.known.city(city)) return reasoner.view.strength_of(*seen);
    const auto& defense = reasoner.rules.cities.defense;
    const PlayerId owner = reasoner.known.city_owner(city);
    const int techs =
        owner && reasoner.view.has_met(owner) ? reasoner.view.techs_of(owner).size() : 0;
    // Counting each tech twice stands for the walls and the garrison that come with them.
    const int guess = 100 * defense.base +
                      reasoner.ai.war.unseen_size * defense.hundredths_per_size +
                      2 * techs * defense.hundredths_per_tech;
    const CitySighting* seen = sighting_of(reasoner, city);
    return seen ? std::max(seen->strength, seen->strength > 0 ? guess * 3 / 4 : guess) : guess;
}

Balance balance_with(const Reasoner& reasoner, PlayerId rival, std::span<const KnownCity> cities) {
    const PlayerView& view = reasoner.view;
    const TeamId team = view.team_of(rival);
    Balance balance;
    for (const Unit& unit : view.units()) {
        if (is_line_soldier(reasoner.type_of(unit))) balance.ours += power_of(reasoner.rules, unit);
    }
    for (const UnitSighting& seen : view.memory().sightings) {
        if (view.team_of(seen.owner) == team) balance.theirs += remembered_power(reasoner, seen);
    }
    for (const KnownCity& city : cities) {
        if (view.team_of(city.owner) != team) continue;
        ++balance.cities;
        for (const City& own : view.cities())
            balance.distance = std::min(balance.distance, reasoner.distance(own.at, city.at));
    }
    const std::int64_t one = soldier_power(reasoner, rival);
    balance.theirs =
        one + std::max(balance.theirs, one * balance.cities * reasoner.ai.war.unseen_percent / 100);
    return balance;
}

int power_near(const Reasoner& reasoner, PlayerId rival, Tile place) {
    std::int64_t power = 0;
    for (const UnitSighting& seen : reasoner.view.memory().sightings) {
        if (reasoner.view.team_of(seen.owner) == reasoner.view.team_of(rival) &&
            reasoner.distance(seen.at, place) <= reasoner.ai.operations.watch_radius)
            power += remembered_power(reasoner, seen);
    }
    return bounded(power);
}

Menace menace_at(const Reasoner& reasoner, Tile place) {
    const OperationWeights& weights = reasoner.ai.operations;
    Menace menace;
    int least = std::numeric_limits<int>::max();
    for (const UnitSighting& seen : reasoner.view.memory().sightings) {
        const int steps = reasoner.distance(seen.at, place);
        if (steps > weights.watch_radius || reasoner.view.is_outlaw(seen.owner) ||
            seen.turn + weights.fresh_turns < reasoner.view.turn() ||
            !is_free_to_attack(reasoner, seen.owner) || reasoner.known.city_owner(seen.at))
            continue;
        int power = remembered_power(reasoner, seen);
        if (power == 0) continue;
        if (steps > reasoner.ai.goals.civil.doorstep) {
            const bool at_home = reasoner.known.has_explored(seen.at) &&
                                 reasoner.known.ground(seen.at).owner == seen.owner;
            if (at_home) power = weighted(power, weights.at_home_percent);
            if (!reasoner.view.is_enemy(seen.owner)) power = weighted(power, weights.peace_percent);
        }
        menace.power = bounded(std::int64_t{menace.power} + power);
        ++menace.soldiers;
        if (steps >= least) continue;
        least = steps;
        menace.chief = seen.owner;
        menace.nearest = seen.at;
    }
    return menace;
}

Siege siege_by(const Reasoner& reasoner, Tile city, const Soldiers& soldiers) {
    const int defense = likely_strength(reasoner, city);
    Siege siege;
    for (const Unit* unit : soldiers) {
        const UnitType& type = reasoner.type_of(*unit);
        if (!is_line_soldier(type)) continue;
        const int blow = std::min(
            reasoner.view.likely_damage(strength_against_cities(type), defense), city_health);
        // A melee unit must rest after each assault.
        siege.damage += type.ranged > 0 ? blow : blow / 2;
        ++(type.ranged > 0 ? siege.shooters : siege.stormers);
    }
    return siege;
}

int damage_needed(const Reasoner& reasoner, Tile city) {
    const WarWeights& weights = reasoner.ai.war;
    return weighted(weights.siege_damage,
                    std::clamp(likely_strength(reasoner, city) / weights.stout_city, 50, 100));
}

int tech_lead_of(const Reasoner& reasoner, PlayerId rival) {
    const int last_third = static_cast<int>(reasoner.rules.techs.size()) * 2 / 3;
    const int lead = reasoner.view.techs_of(rival).size() -
                     std::max(last_third, reasoner.view.me().techs.size());
    return lead > 0 && can_be_won(reasoner.rules, Victory::science) ? lead : 0;
}

}  // namespace hexmarch
