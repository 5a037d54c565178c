#include "core/ai/strength.h"

#include "core/ai/influence.h"

namespace hexmarch {
namespace {

int best_strength(const Reasoner& mind, PlayerId rival) {
    int best = 0;
    for (const UnitType& type : mind.rules.units) {
        const bool known = !type.tech || mind.view.techs_of(rival).contains(type.tech);
        if (known && is_line_soldier(type) && !type.resource) best = std::max(best, type.strength);
    }
    return best;
}

/// In hundredths. Out of sight, a city is taken to be of middling size, with walls if it could have
/// them.
int likely_strength(const Reasoner& mind, Tile tile) {
    constexpr int middling = 5;
    if (const City* city = mind.known.city(tile)) return mind.view.strength_of(*city);
    const auto& defense = mind.rules.cities.defense;
    const PlayerId owner = mind.known.city_owner(tile);
    const int techs = mind.view.has_met(owner) ? mind.view.techs_of(owner).size() : 0;
    return 100 * defense.base + middling * defense.hundredths_per_size +
           2 * techs * defense.hundredths_per_tech;
}

/// The techs by which a rival leads in the last third of the race to know them all.
int menace_of(const Reasoner& mind, PlayerId rival) {
    const int last_third = static_cast<int>(mind.rules.techs.size()) * 2 / 3;
    const int lead =
        mind.view.techs_of(rival).size() - std::max(last_third, mind.view.me().techs.size());
    return mind.rules.victory.science ? std::max(0, lead) : 0;
}

/// In hundredths.
std::int64_t strength_against_cities(const UnitType& type) {
    int percent = 100;
    for (const Effect& effect : type.effects) {
        if (effect.stat == Stat::strength && effect.where.is.contains(Circumstance::against_city))
            percent += effect.amount;
    }
    return std::int64_t{type.ranged > 0 ? type.ranged : type.strength} * std::max(0, percent);
}

}  // namespace

Balance balance_with(const Reasoner& mind, PlayerId rival, std::span<const KnownCity> cities) {
    constexpr int hinterland = 3;
    const PlayerView& view = mind.view;
    const TeamId team = view.team_of(rival);
    Balance balance;
    for (const Unit& unit : view.units()) {
        if (is_line_soldier(mind.type_of(unit)))
            balance.ours += power_of(mind.rules, unit) / (unit.role == Role::garrison ? 2 : 1);
    }
    const std::int64_t typical = std::int64_t{best_strength(mind, rival)} * unit_health;
    balance.theirs = typical;
    std::vector<Tile> watched;
    for (const KnownCity& city : cities) {
        if (view.team_of(city.owner) != team) continue;
        balance.theirs += typical / (mind.known.sees(city.at) ? 4 : 2);
        watched.push_back(city.at);
        for (const City& own : view.cities())
            balance.distance = std::min(balance.distance, mind.distance(own.at, city.at));
    }
    if (view.is_enemy(rival)) {
        for (const City& own : view.cities()) watched.push_back(own.at);
    }
    std::vector<UnitId> counted;
    for (const Tile centre : watched) {
        for (const Tile tile : view.grid().within(centre, hinterland)) {
            const Unit* soldier = mind.known.military(tile);
            if (!soldier || view.team_of(soldier->owner) != team ||
                std::ranges::count(counted, soldier->id) > 0)
                continue;
            counted.push_back(soldier->id);
            balance.theirs += power_of(mind.rules, *soldier);
        }
    }
    return balance;
}

Siege siege_of(const Reasoner& mind, Tile city, int radius) {
    boost::container::small_vector<const Unit*, 16> band;
    for (const Unit& unit : mind.view.units()) {
        if (unit.role == Role::attacker && is_line_soldier(mind.type_of(unit)) &&
            mind.distance(unit.at, city) <= radius)
            band.push_back(&unit);
    }
    return siege_by(mind, city, {band.data(), band.size()});
}

Siege siege_by(const Reasoner& mind, Tile city, std::span<const Unit* const> soldiers) {
    const CombatRules& combat = mind.rules.combat;
    const std::int64_t even_blow = (combat.damage_min + combat.damage_max) / 2;
    const std::int64_t defense = std::max(1, likely_strength(mind, city));
    Siege siege;
    for (const Unit* unit : soldiers) {
        const UnitType& type = mind.type_of(*unit);
        // Close to the real curve from a third of the city's strength to twice it.
        const std::int64_t blow =
            even_blow * (3 * strength_against_cities(type) + defense) / (4 * defense);
        // A melee unit must rest between assaults.
        const int share = type.ranged > 0 ? 100 : 60;
        ++siege.soldiers;
        siege.damage +=
            static_cast<int>(std::min<std::int64_t>(blow, city_health) * share / 100 *
                             (unit_health + unit->hp) / (2 * std::int64_t{unit_health}));
        (type.ranged > 0 ? siege.has_shooters : siege.can_capture) = true;
    }
    return siege;
}

int appetite_for(const Reasoner& mind, PlayerId rival, const Balance& balance, int recruits) {
    constexpr int per_tie = 20;
    constexpr int per_step = 4;
    constexpr int per_tech = 25;
    const Relation& relation = mind.view.relation_with(rival);
    const WarWeights& weights = mind.ai.war;
    if (relation.permanent || relation.vassal || balance.distance > weights.radius) return 0;
    Balance planned = balance;
    planned.ours += std::int64_t{recruits} * best_strength(mind, mind.view.player()) * unit_health;
    const int ties = relation.treaties.size() + (relation.has(Treaty::defensive_pact) ? 2 : 0);
    const int urge =
        std::min(planned.percent(), 2 * weights.odds_percent) + per_tech * menace_of(mind, rival);
    return urge * mind.personality.aggression / 100 - weights.odds_percent -
           per_tie * ties * mind.personality.friendliness / 100 - per_step * balance.distance;
}

bool has_prey(const Reasoner& mind) {
    const std::vector<KnownCity> cities = mind.view.known_cities();
    return std::ranges::any_of(mind.view.rivals(), [&](PlayerId rival) {
        return appetite_for(mind, rival, balance_with(mind, rival, cities),
                            mind.ai.war.soldiers / 2) > 0;
    });
}

Tile campaign_target(const Reasoner& mind) {
    for (const Unit& unit : mind.view.units()) {
        const PlayerId owner = unit.role == Role::attacker && unit.target
                                   ? mind.known.city_owner(unit.target)
                                   : PlayerId();
        if (owner && !mind.view.is_ally(owner)) return unit.target;
    }
    return {};
}

}  // namespace hexmarch
