#include "core/ai/strength.h"

#include "core/ai/influence.h"

namespace hexmarch {
namespace {

int best_strength(const Reasoner& reasoner, PlayerId rival) {
    int best = 0;
    for (const UnitType& type : reasoner.rules.units) {
        const bool known = !type.tech || reasoner.view.techs_of(rival).contains(type.tech);
        if (known && is_line_soldier(type) && !type.resource) best = std::max(best, type.strength);
    }
    return best;
}

/// In hundredths. Out of sight, a city is taken to be of middling size, with walls if it could have
/// them.
int likely_strength(const Reasoner& reasoner, Tile tile) {
    constexpr int middling = 5;
    if (const City* city = reasoner.known.city(tile)) return reasoner.view.strength_of(*city);
    const auto& defense = reasoner.rules.cities.defense;
    const PlayerId owner = reasoner.known.city_owner(tile);
    const int techs = reasoner.view.has_met(owner) ? reasoner.view.techs_of(owner).size() : 0;
    return 100 * defense.base + middling * defense.hundredths_per_size +
           2 * techs * defense.hundredths_per_tech;
}

/// The techs by which a rival leads in the last third of the race to know them all.
int menace_of(const Reasoner& reasoner, PlayerId rival) {
    const int last_third = static_cast<int>(reasoner.rules.techs.size()) * 2 / 3;
    const int lead = reasoner.view.techs_of(rival).size() -
                     std::max(last_third, reasoner.view.me().techs.size());
    return reasoner.rules.victory.science ? std::max(0, lead) : 0;
}

/// A unit type's strength against cities, in hundredths.
std::int64_t strength_against_cities(const UnitType& type) {
    int percent = 100;
    for (const Effect& effect : type.effects) {
        if (effect.stat == Stat::strength && effect.where.is.contains(Circumstance::against_city))
            percent += effect.amount;
    }
    return std::int64_t{type.ranged > 0 ? type.ranged : type.strength} * std::max(0, percent);
}

}  // namespace

Balance balance_with(const Reasoner& reasoner, PlayerId rival, std::span<const KnownCity> cities) {
    constexpr int hinterland = 3;
    const PlayerView& view = reasoner.view;
    const TeamId team = view.team_of(rival);
    Balance balance;
    for (const Unit& unit : view.units()) {
        if (is_line_soldier(reasoner.type_of(unit)))
            balance.ours += power_of(reasoner.rules, unit) / (unit.role == Role::garrison ? 2 : 1);
    }
    const std::int64_t typical = std::int64_t{best_strength(reasoner, rival)} * unit_health;
    balance.theirs = typical;
    std::vector<Tile> watched;
    for (const KnownCity& city : cities) {
        if (view.team_of(city.owner) != team) continue;
        balance.theirs += typical / (reasoner.known.sees(city.at) ? 4 : 2);
        watched.push_back(city.at);
        for (const City& own : view.cities())
            balance.distance = std::min(balance.distance, reasoner.distance(own.at, city.at));
    }
    if (view.is_enemy(rival)) {
        for (const City& own : view.cities()) watched.push_back(own.at);
    }
    std::vector<UnitId> counted;
    for (const Tile centre : watched) {
        for (const Tile tile : view.grid().within(centre, hinterland)) {
            const Unit* soldier = reasoner.known.military(tile);
            if (!soldier || view.team_of(soldier->owner) != team ||
                std::ranges::count(counted, soldier->id) > 0)
                continue;
            counted.push_back(soldier->id);
            balance.theirs += power_of(reasoner.rules, *soldier);
        }
    }
    return balance;
}

Siege siege_of(const Reasoner& reasoner, Tile city, int radius) {
    boost::container::small_vector<const Unit*, 16> band;
    for (const Unit& unit : reasoner.view.units()) {
        if (unit.role == Role::attacker && is_line_soldier(reasoner.type_of(unit)) &&
            reasoner.distance(unit.at, city) <= radius)
            band.push_back(&unit);
    }
    return siege_by(reasoner, city, {band.data(), band.size()});
}

Siege siege_by(const Reasoner& reasoner, Tile city, std::span<const Unit* const> soldiers) {
    const CombatRules& combat = reasoner.rules.combat;
    const std::int64_t even_blow = (combat.damage_min + combat.damage_max) / 2;
    const std::int64_t defense = std::max(1, likely_strength(reasoner, city));
    Siege siege;
    for (const Unit* unit : soldiers) {
        const UnitType& type = reasoner.type_of(*unit);
        // This approximates the real damage curve for strengths from a third of the city's to twice
        // it.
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

Score appetite_for(const Reasoner& reasoner, PlayerId rival, const Balance& balance, int recruits) {
    constexpr int per_tie = 20;
    constexpr int per_step = 4;
    constexpr int per_tech = 25;
    const Relation& relation = reasoner.view.relation_with(rival);
    const WarWeights& weights = reasoner.ai.war;
    Score appetite = reasoner.blank_score();
    if (relation.permanent || relation.vassal || balance.distance > weights.radius) return appetite;
    Balance planned = balance;
    planned.ours +=
        std::int64_t{recruits} * best_strength(reasoner, reasoner.view.player()) * unit_health;
    const int ties = relation.treaties.size() + (relation.has(Treaty::defensive_pact) ? 2 : 0);
    appetite.add(planned.percent(), "Our army, in percent of theirs");
    if (appetite.total() > 2 * weights.odds_percent)
        appetite.at_most(2 * appetite.use(weights.odds_percent));
    appetite.add(per_tech * menace_of(reasoner, rival), "Their lead in the last techs");
    appetite.scale(appetite.use(reasoner.personality.aggression), 100, "Aggression");
    appetite.add(-appetite.use(weights.odds_percent), "The odds that it needs");
    if (ties > 0) {
        appetite.add(-per_tie * ties * appetite.use(reasoner.personality.friendliness) / 100,
                     "Treaties to break");
    }
    appetite.add(-per_step * balance.distance, "Distance {} between the cities", balance.distance);
    return appetite;
}

bool has_prey(const Reasoner& reasoner) {
    const std::vector<KnownCity> cities = reasoner.view.known_cities();
    return std::ranges::any_of(reasoner.view.rivals(), [&](PlayerId rival) {
        return appetite_for(reasoner, rival, balance_with(reasoner, rival, cities),
                            reasoner.ai.war.soldiers / 2)
                   .total() > 0;
    });
}

Tile campaign_target(const Reasoner& reasoner) {
    for (const Unit& unit : reasoner.view.units()) {
        const PlayerId owner = unit.role == Role::attacker && unit.target
                                   ? reasoner.known.city_owner(unit.target)
                                   : PlayerId();
        if (owner && !reasoner.view.is_ally(owner)) return unit.target;
    }
    return {};
}

}  // namespace hexmarch
