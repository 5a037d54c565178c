// What each unit of a campaign does: whom it attacks, and where it stands.

#include "tests/bench/rivals/campaign.h"
#include "tests/bench/rivals/marches.h"

namespace hexmarch::rivals {
namespace {

/// The likely damage of each shooter that can hit one target.
using Shots = SmallMap<UnitId, int>;

/// Highest for a city that can fall now, then an easy kill, then the walls, then anyone.
double worth_of(const Field& field, Tile target, const Shots& shots) {
    int total = 0;
    int hardest = 0;
    for (const auto& [shooter, damage] : shots) {
        total += damage;
        hardest = std::max(hardest, damage);
    }
    const int health = field.health_at(target);
    const bool is_town = field.towns.contains(target);
    if (total == 0 || health <= (is_town ? 1 : 0)) return 0;
    if (is_town) return total + 15 >= health ? 9 : 1;
    return total >= health ? 1.5 * hardest / health + 0.1 : 0.5 * total / health;
}

}  // namespace

/// How many enemy cities can shoot at this tile, but for the one under assault.
int Campaign::under_fire(Tile tile) const {
    int cities = 0;
    for (const auto& [at, town] : field_.towns) {
        if (town.hostile && seat_.distance(tile, at) <= 2 && !(storming_ && at == goal_)) ++cities;
    }
    return cities;
}

void Campaign::shoot() {
    std::vector<Tile> targets;
    for (const auto& [at, hp] : field_.foes) {
        if (!field_.towns.contains(at)) targets.push_back(at);
    }
    if (storming_) targets.push_back(goal_);

    SmallMap<Tile, Shots> shots;
    for (const Unit& unit : field_.army) {
        const bool rests = resting_.contains(unit.id) && !is_storming_below(90);
        if (!shoots(unit) || unit.attacked || rests) continue;
        for (const Tile target : targets) {
            if (seat_.distance(unit.at, target) > seat_.rules()[unit.type].moves + 1) continue;
            const Allowed<Plan> plan = seat_.view().check(order::Attack{unit.id, target});
            if (plan &&
                (plan->path.empty() || under_fire(plan->path.back()) <= under_fire(unit.at)))
                shots[target][unit.id] = plan->forecast->dealt.likely;
        }
    }

    const auto worth = [&](const auto& one) { return worth_of(field_, one.first, one.second); };
    const auto targets_of = [&](const auto& shot) {
        return std::ranges::count_if(
            shots, [&](const auto& one) { return one.second.contains(shot.first); });
    };
    while (!shots.empty()) {
        const auto best = std::ranges::max_element(shots, {}, worth);
        if (worth(*best) <= 0) return;
        const UnitId shooter = std::ranges::min_element(best->second, {}, targets_of)->first;
        seat_.order(order::Attack{shooter, best->first});
        for (auto& [target, others] : shots) others.erase(shooter);
        look();
    }
}

/// A melee unit attacks only to take a city, or to finish a unit off in safety.
bool Campaign::strike(const Unit& unit) {
    if (shoots(unit)) return false;
    for (const Tile at : seat_.grid().within(unit.at, seat_.rules()[unit.type].moves)) {
        const int health = field_.health_at(at);
        if (health == 0) continue;
        const Allowed<Plan> plan = seat_.view().check(order::Attack{unit.id, at});
        if (!plan || plan->forecast->dealt.likely < health) continue;
        const bool risky =
            storming_ || under_fire(at) > 0 || plan->forecast->taken.likely + 50 >= unit.hp;
        if (risky && !field_.towns.contains(at)) continue;
        seat_.order(order::Attack{unit.id, at});
        look();
        storming_ = storming_ && field_.towns.contains(goal_);
        return true;
    }
    return false;
}

/// A place is best if the unit can shoot from it at once, and leaves room for those behind.
double Campaign::firing_place_badness(const Unit& unit, Tile tile) const {
    const PlayerView view = seat_.view();
    // Declaring war would evict it from owned land.
    const bool ready = storming_
                           ? view.check(order::Attack{unit.id, goal_, tile}).has_value()
                           : !view.known().has_explored(tile) || !view.known().ground(tile).owner;
    std::optional<int> room;
    for (const Unit& other : field_.army) {
        const int gap = seat_.distance(other.at, goal_);
        if (shoots(other) && other.id != unit.id && gap > 2 && gap < 6)
            room = std::min(room.value_or(out_of_reach), seat_.distance(tile, other.at));
    }
    return (ready ? -14 : -5) - seat_.distance(tile, goal_) / 2.0 - room.value_or(0);
}

double Campaign::badness(const Unit& unit, Tile tile, int line) const {
    const int gap = seat_.distance(tile, goal_);
    const int moved = tile != unit.at ? 1 : 0;
    int danger = 0;
    for (const auto& [at, hp] : field_.foes) danger += std::max(0, 4 - seat_.distance(tile, at));
    if (resting_.contains(unit.id) && !is_storming_below(60))
        return danger + 9 * (under_fire(tile) + (storming_ && gap <= 2 ? 1 : 0)) + moved;

    const PlayerView view = seat_.view();
    double place = cost(tile);
    if (line != deploy) {
        place = std::max(cost(tile), 2 * line - cost(tile)) + (gap <= 2 ? 9 : 0);
    } else if (!shoots(unit)) {
        if (storming_ && gap == 1) place -= 9;
    } else if (can_shoot(view, tile, goal_)) {
        place = firing_place_badness(unit, tile);
    }
    return place + 2.5 * under_fire(tile) + danger / 10.0 + 0.3 * moved -
           (elevation(view, tile) > 0 ? 0.2 : 0);
}

/// Moves to the best tile in reach, no nearer to the goal than `line`.
void Campaign::step(const Unit& unit, int line) {
    const Unit* now = seat_.find(unit.id);
    if (!now) return;
    const PlayerView view = seat_.view();
    Tile best = unit.at;
    double least = badness(unit, best, line);
    for (const Stop& stop : view.walker(*now).reach()) {
        const double bad = badness(unit, stop.at, line);
        if (bad >= least) continue;
        best = stop.at;
        least = bad;
    }
    if (best != unit.at) {
        seat_.order(order::Move{unit.id, best});
    } else if (unit.stance != Stance::fortified) {
        seat_.order(order::Hold{unit.id, Stance::fortified});
    }
}

}  // namespace hexmarch::rivals
