// The stages of an operation, and the way of a campaign.

#include "core/ai/operations/chart.h"
#include "core/ai/operations/review.h"

namespace hexmarch::operations {

void Review::begin(OperationStage stage) {
    if (next_.stage == stage) return;
    next_.stage = stage;
    next_.stage_since = next_.advanced_on = turn();
    next_.least_left = max_store;
}

void Review::note_left(int left) {
    if (left >= next_.least_left) return;
    next_.least_left = left;
    next_.advanced_on = turn();
}

/// The member that the others are nearest to, of those on land if there are any.
const Unit& Review::middle() const {
    return view_[std::ranges::min(next_.force, {}, [&](UnitId id) {
        std::int64_t sum = 0;
        for (const UnitId other : next_.force)
            sum += reasoner_.distance(view_[id].at, view_[other].at);
        return std::pair(reasoner_.type_of(view_[id]).sails, sum);
    })];
}

Verdict Review::advance() {
    if (next_.force.empty()) return {};
    if (is_campaign(next_)) return advance_campaign();
    if (next_.kind == OperationKind::escort) {
        begin(soldiers_.empty() ? OperationStage::raise : OperationStage::march);
        return {};
    }

    const bool fresh = next_.stage == OperationStage::raise;
    begin(next_.kind == OperationKind::go ? OperationStage::march : OperationStage::engage);
    if (next_.kind == OperationKind::hold) return {};
    if (next_.kind == OperationKind::defend && !next_.directive) {
        next_.rally = place_to_stand();
        return {};
    }
    if (!next_.directive) note_left(std::max(next_.radius, steps_to_goal(middle())));
    if (!fresh && !(is_ordered(next_) && reasoner_.is_due(reasoner_.ai.war.council_turns)))
        return before_.setback == Setback::no_way ? no_way : Verdict();
    const bool near = steps_to_goal(middle()) <= next_.radius && next_.kind != OperationKind::go;
    return near || plan_route(reasoner_, middle(), next_.goal, next_.against) ? Verdict() : no_way;
}

/// A chokepoint between the city and the menace, if there is one.
Tile Review::place_to_stand() const {
    const Tile enemy = menace_at(reasoner_, next_.goal).nearest;
    for (const Tile pass : view_.memory().chart.chokepoints) {
        const int out = reasoner_.distance(next_.goal, pass);
        if (enemy && out <= next_.radius && pass != enemy &&
            out + reasoner_.distance(pass, enemy) <= reasoner_.distance(next_.goal, enemy) + 1)
            return pass;
    }
    return {};
}

bool Review::is_raised() const {
    if (next_.directive) return true;
    const Siege siege = siege_by(reasoner_, next_.goal, soldiers_);
    const auto is_pressed = [&](const Objective& objective) {
        return objective.id == next_.objective && objective.deadline > 0 &&
               turn() + steps_to_goal(middle()) + reasoner_.ai.war.patience >= objective.deadline;
    };
    return (siege.stormers >= stormers_needed(reasoner_, next_) && power() >= next_.wanted) ||
           (siege.stormers > 0 && std::ranges::any_of(view_.objectives(), is_pressed));
}

Verdict Review::lay_route() {
    const Unit& leader = middle();
    std::optional<std::vector<Tile>> route =
        plan_route(reasoner_, leader, next_.goal, next_.against);
    if (!route) return no_way;
    const bool wet =
        std::ranges::any_of(*route, [&](Tile tile) { return reasoner_.is_water(tile); });
    next_.kind =
        wet && !reasoner_.type_of(leader).sails ? OperationKind::landing : OperationKind::take_city;
    next_.route = *std::move(route);
    next_.rally = leader.at;
    return {};
}

/// Whether a tile that was unexplored when the route was laid has turned out to bar it.
bool Review::is_barred(Tile tile) const {
    if (!reasoner_.known.has_explored(tile) || tile == next_.goal) return false;
    const Ground ground = reasoner_.known.ground(tile);
    return is_impassable(reasoner_.rules, ground) ||
           (reasoner_.rules[ground.terrain].deep && !reasoner_.view.can_cross_ocean()) ||
           (is_water(reasoner_.rules, ground) && next_.kind != OperationKind::landing &&
            !reasoner_.type_of(middle()).sails);
}

/// Whether the route's next tile is barred, and not only by the target's border.
bool Review::is_route_cut() const {
    const Tile tile = next_.route.front();
    if (!reasoner_.known.has_explored(tile) || tile == next_.goal) return false;
    if (is_barred(tile)) return true;
    const Ground ground = reasoner_.known.ground(tile);
    return waits_at_border(reasoner_, next_) &&
           (!next_.against || view_.team_of(ground.owner) != view_.team_of(next_.against));
}

/// Whether those at the front can no longer take the city. Soldiers who came up one by one
/// would only be killed in turn, so the force then falls back and is raised anew.
bool Review::has_failed() const {
    if (next_.directive || !next_.against) return false;
    Soldiers front;
    for (const Unit* unit : soldiers_) {
        if (steps_to_goal(*unit) <= reasoner_.ai.war.muster + weights_.spread + 1)
            front.push_back(unit);
    }
    const Siege siege = siege_by(reasoner_, next_.goal, front);
    const City* city = reasoner_.known.city(next_.goal);
    const int health = city ? city->hp : city_health;
    const bool stormer_near = std::ranges::any_of(soldiers_, [&](const Unit* unit) {
        return reasoner_.type_of(*unit).ranged == 0 &&
               steps_to_goal(*unit) <= reasoner_.ai.goals.civil.radius;
    });
    const int needed = reasoner_.rules.healing.city_walls +
                       weighted(damage_needed(reasoner_, next_.goal), health, 4 * city_health);
    return !stormer_near || siege.damage < needed;
}

/// An army that is held up on its march turns on an enemy city that is nearer.
void Review::turn_aside() {
    if (is_ordered(next_) || turn() <= next_.advanced_on + weights_.wait_turns) return;
    const Unit& leader = middle();
    int least = steps_to_goal(leader);
    for (const KnownCity& city : view_.known_cities()) {
        const int steps = reasoner_.distance(leader.at, city.at);
        if (!view_.is_enemy(city.owner) || steps + 1 >= least ||
            was_given_up(reasoner_, city.at, OperationKind::take_city))
            continue;
        least = steps;
        next_.goal = city.at;
        next_.against = city.owner;
        next_.rally = {};
        next_.advanced_on = turn();
    }
}

Verdict Review::advance_campaign() {
    if (next_.stage == OperationStage::engage && has_failed()) {
        begin(OperationStage::raise);
        next_.wanted = weighted(next_.wanted, weights_.regroup_percent);
        next_.rally = {};
        return {};
    }
    if (next_.stage == OperationStage::engage) {
        const City* city = reasoner_.known.city(next_.goal);
        note_left(city ? city->hp : city_health + steps_to_goal(middle()));
        // Land that was unexplored when the route was laid may have turned out to be sea.
        const bool doubtful =
            before_.setback == Setback::no_way || reasoner_.is_due(reasoner_.ai.war.council_turns);
        return doubtful && !plan_route(reasoner_, middle(), next_.goal, next_.against) ? no_way
                                                                                       : Verdict();
    }
    if (next_.stage == OperationStage::raise) {
        if (!is_raised()) return {};
        if (const Verdict way = lay_route()) return way;
        begin(OperationStage::muster);
    }
    turn_aside();
    // A rally point in the unknown may lie beyond a barrier that has been found since.
    const bool doubtful = before_.setback == Setback::no_way ||
                          (next_.rally && !reasoner_.known.has_explored(next_.rally) &&
                           turn() > next_.advanced_on + 1);
    if (!next_.rally || doubtful || is_barred(next_.rally) ||
        (!next_.route.empty() && is_route_cut())) {
        if (const Verdict way = lay_route()) return way;
    }
    if (!is_gathered(reasoner_, next_)) return {};

    const auto is_there = [&] {
        return next_.route.empty() ||
               (reasoner_.distance(next_.rally, next_.goal) <= reasoner_.ai.war.muster &&
                std::ssize(next_.route) <= 2 * reasoner_.ai.war.muster);
    };
    if (is_there()) {
        begin(OperationStage::engage);
        next_.route.clear();
        return {};
    }
    begin(OperationStage::march);
    for (int step = 0; step < weights_.stride && !is_there() && !is_route_cut() &&
                       !waits_at_border(reasoner_, next_);
         ++step) {
        next_.rally = next_.route.front();
        next_.route.erase(next_.route.begin());
        next_.advanced_on = turn();
        if (!is_gathered(reasoner_, next_)) break;
    }
    return {};
}

}  // namespace hexmarch::operations
