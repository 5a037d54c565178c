// Who serves in an operation.

#include "core/ai/influence.h"
#include "core/ai/operations/review.h"

namespace hexmarch::operations {

/// Drops those who are dead, recalled or under other orders.
void Review::call_the_roll() {
    for (const Directive& directive : view_.directives()) {
        if (directive.id == next_.directive) directive_ = &directive;
    }
    if (directive_ && !directive_->units.empty()) next_.force = directive_->units;
    std::erase_if(next_.force, [&](UnitId id) {
        const Operation* other = reasoner_.operation_of(id);
        const Unit* unit = view_.find_own(id);
        return !unit || (other && other->id != next_.id) || is_recalled(*unit);
    });
    soldiers_ = soldiers_of(reasoner_, next_);
}

/// A garrison that helps to defend another city goes home when its own is invaded.
bool Review::is_recalled(const Unit& unit) const {
    return next_.kind == OperationKind::defend && !is_ordered(next_) &&
           unit.role == Role::garrison && unit.target && reasoner_.is_invaded(unit.target);
}

void Review::set_wanted() {
    const int one = soldier_power(reasoner_, view_.player());
    if (is_campaign(next_)) {
        if (next_.stage == OperationStage::raise)
            next_.wanted = std::max(next_.wanted, power_to_take(reasoner_, next_.goal));
    } else if (next_.kind == OperationKind::defend) {
        const Menace menace = menace_at(reasoner_, next_.goal);
        // In whole soldiers, so that the plan does not change with every wound.
        const int soldiers = (weighted(menace.power, weights_.defence_percent) + one / 2) / one;
        next_.wanted =
            weighted(one, std::max(soldiers, is_ordered(next_) ? weights_.camp_soldiers : 0), 1);
    } else if (next_.wanted == 0) {
        const bool alone = next_.kind == OperationKind::go;
        next_.wanted = alone ? 1 : weighted(one, weights_.camp_soldiers, 1);
    }
}

/// An invaded city calls up more than the power that it would build for.
int Review::most_for_defence() const {
    return weighted(next_.wanted, weights_.levy_percent);
}

/// A defence lets the furthest of its soldiers go when it has far more than it needs.
void Review::discharge() {
    if (next_.kind != OperationKind::defend || is_ordered(next_)) return;
    while (!soldiers_.empty()) {
        const Unit* furthest =
            std::ranges::max(soldiers_, {}, [&](const Unit* unit) { return steps_to_goal(*unit); });
        if (power() - power_of(reasoner_.rules, *furthest) <= most_for_defence()) return;
        soldiers_.erase(std::ranges::find(soldiers_, furthest));
        std::erase(next_.force, furthest->id);
    }
}

void Review::draft() {
    if (directive_ && !directive_->units.empty()) return;
    if (next_.kind == OperationKind::go && !directive_ && !next_.force.empty()) return;
    const bool takes_all = directive_ || next_.kind == OperationKind::blockade;
    const bool takes_reserve = takes_all || is_campaign(next_);
    const int enough = next_.kind == OperationKind::defend && reasoner_.is_invaded(next_.goal)
                           ? most_for_defence()
                           : next_.wanted;
    if (!takes_reserve && power() >= enough) return;

    const Unit* ward = next_.kind == OperationKind::escort ? settler() : nullptr;
    Operation seen_from = next_;
    if (ward) seen_from.goal = ward->at;
    for (const Unit* unit : recruits_for(reasoner_, seen_from)) {
        const bool posted = unit->role == Role::garrison;
        if (power() >= enough && !(takes_reserve && !posted)) continue;
        const int reach = reasoner_.ai.goals.civil.radius * (ward ? 1 : 2);
        if (!takes_reserve && !is_ordered(next_) &&
            reasoner_.distance(unit->at, seen_from.goal) > reach)
            continue;
        // The garrisons stay at their posts until the rest of the army is raised.
        if (posted && is_campaign(next_) && next_.stage == OperationStage::raise &&
            !would_suffice())
            continue;
        enlist(*unit, ward ? Role::escort : Role::guard);
    }
}

bool Review::would_suffice() const {
    Soldiers all = recruits_for(reasoner_, next_);
    for (const Unit* unit : soldiers_) {
        if (std::ranges::count(all, unit) == 0) all.push_back(unit);
    }
    return power_of(reasoner_.rules, all) >= next_.wanted;
}

void Review::enlist(const Unit& unit, Role role) {
    next_.force.push_back(unit.id);
    soldiers_.push_back(&unit);
    drafted_ = true;
    // A garrison keeps its post, to go back to afterwards.
    const bool keeps_post = unit.role == Role::garrison && role == Role::guard;
    if (reasoner_.view.kind().realm && unit.role != role && !keeps_post)
        orders_.emplace_back(
            order::Assign{unit.id, role, role == Role::escort ? next_.goal : Tile()});
}

}  // namespace hexmarch::operations
