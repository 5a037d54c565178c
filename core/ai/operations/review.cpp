#include "core/ai/operations/review.h"

#include "core/ai/aims.h"
#include "core/ai/influence.h"
#include "core/base/text.h"

namespace hexmarch::operations {

Options Review::options() && {
    call_the_roll();
    Verdict verdict = judge_goal();
    if (!verdict) {
        set_wanted();
        discharge();
        draft();
        verdict = judge_force();
    }
    if (!verdict.is_final() && (!verdict || is_ordered(next_))) {
        if (const Verdict way = advance(); !verdict || (way && verdict.setback != Setback::no_way))
            verdict = way;
    }
    if (verdict.is_final() ||
        (verdict && !next_.directive && (!next_.objective || is_stuck(verdict))))
        return {ending(reasoner_, before_, verdict.setback, describe(verdict.cause))};

    next_.setback = verdict.setback;
    if (next_ == before_) return {};
    const bool reports = verdict && before_.setback != verdict.setback;
    const bool moves = next_.stage != before_.stage || next_.rally != before_.rally;
    Option option =
        planned(reports              ? "cannot_obey"
                : moves || !drafted_ ? key_of(next_.stage)
                                     : "reinforce",
                {}, describe(reports ? verdict.cause : std::string_view(report())), next_);
    option.score = empire::indifference;
    option.orders = std::move(orders_);
    return {std::move(option)};
}

/// An objective is tried again later, which frees its force meanwhile.
bool Review::is_stuck(const Verdict& verdict) {
    return verdict.setback == Setback::no_way || verdict.setback == Setback::stalled;
}

std::string Review::describe(std::string_view news) const {
    return reasoner_.explains()
               ? reasoner_.say("{} at {}: {}", humanize(key_of(next_.kind)), next_.goal, news)
               : "";
}

std::string Review::report() const {
    return reasoner_.say("{} with a power of {}, of the {} wanted{}",
                         counted(std::ssize(next_.force), "unit"), power(), next_.wanted,
                         next_.rally ? reasoner_.say("; they gather at {}", next_.rally) : "");
}

Verdict Review::judge_goal() {
    if (next_.directive && !directive_) return {Setback::superseded, "its directive is gone"};
    if (next_.objective && view_.has_achieved(next_.objective))
        return {Setback::achieved, "its objective is achieved"};
    if (next_.objective && !is_still_asked()) {
        const Verdict done = judge_place();
        return done ? done : Verdict{Setback::superseded, "no objective asks for it any more"};
    }
    return judge_place();
}

bool Review::is_still_asked() const {
    return std::ranges::any_of(aims_of(view_).errands, [&](const Errand& errand) {
        return errand.objective == next_.objective && errand.at == next_.goal;
    });
}

Verdict Review::judge_place() {
    const Knowledge& known = reasoner_.known;
    const PlayerId holder = known.city_owner(next_.goal);
    switch (next_.kind) {
        case OperationKind::take_city:
        case OperationKind::landing: return judge_target(holder);
        case OperationKind::defend: return judge_defence(holder);
        case OperationKind::raid:
        case OperationKind::blockade: return judge_harrying(holder);
        case OperationKind::clear_camp:
            if (known.has_camp(next_.goal) || (next_.objective && !known.sees(next_.goal)))
                return {};
            return {Setback::achieved, "the camp is gone"};
        case OperationKind::escort:
            if (settler()) return {};
            return holder == view_.player()
                       ? Verdict{Setback::achieved, "the city is founded"}
                       : Verdict{Setback::goal_gone, "no settler is bound there"};
        case OperationKind::go:
            if (next_.objective || !has_arrived()) return {};
            return {Setback::achieved, "they are there"};
        case OperationKind::hold: break;
    }
    return {};
}

Verdict Review::judge_target(PlayerId holder) {
    if (holder && view_.is_ally(holder)) return {Setback::achieved, "the city is ours"};
    if (is_ordered(next_)) {
        next_.against = holder;
        const bool bare = !holder && reasoner_.known.sees(next_.goal) &&
                          !reasoner_.known.has_camp(next_.goal) &&
                          reasoner_.enemies_near(next_.goal, next_.radius).empty();
        const auto is_there = [&](const Unit* unit) { return steps_to_goal(*unit) <= 1; };
        if (bare && std::ranges::any_of(soldiers_, is_there))
            return {Setback::achieved, "no enemy is left there"};
        return {};
    }
    if (holder != next_.against) return {Setback::goal_gone, "the city is no longer theirs"};
    return {};
}

Verdict Review::judge_defence(PlayerId holder) const {
    if (is_ordered(next_)) return {};
    if (holder != view_.player()) return {Setback::goal_gone, "the city is lost"};
    const Menace menace = menace_at(reasoner_, next_.goal);
    const int alarm = weighted(soldier_power(reasoner_, view_.player()), weights_.alarm_percent);
    if (2 * menace.power < alarm || !menace.nearest)
        return {Setback::achieved, "the danger has passed"};
    const bool passed_by = std::ranges::any_of(reasoner_.operations(), [&](const Operation& other) {
        return other.kind == OperationKind::defend && !other.directive &&
               reasoner_.distance(other.goal, menace.nearest) + 1 <
                   reasoner_.distance(next_.goal, menace.nearest);
    });
    return passed_by ? Verdict{Setback::superseded, "the army is nearer to another city"}
                     : Verdict();
}

Verdict Review::judge_harrying(PlayerId holder) {
    if (is_ordered(next_)) {
        const PlayerId landlord = reasoner_.known.has_explored(next_.goal)
                                      ? reasoner_.known.ground(next_.goal).owner
                                      : PlayerId();
        next_.against = landlord && !view_.is_ally(landlord) ? landlord : PlayerId();
        return {};
    }
    if (!holder || !view_.is_enemy(holder)) return {Setback::goal_gone, "no enemy holds the city"};
    const auto has_loot = [&](const Unit* raider) {
        return static_cast<bool>(nearest_loot(view_, next_.goal, next_.radius, raider->at, false));
    };
    if (next_.kind == OperationKind::raid && !soldiers_.empty() &&
        std::ranges::none_of(soldiers_, has_loot))
        return {Setback::achieved, "nothing is left to pillage"};
    return {};
}

const Unit* Review::settler() const {
    for (const UnitId id : next_.force) {
        if (view_[id].role == Role::settler && view_[id].target == next_.goal) return &view_[id];
    }
    return nullptr;
}

/// They cannot all stand on one tile, so a larger force has arrived when it stands around it.
bool Review::has_arrived() const {
    int radius = 0;
    while (tiles_within(radius) < next_.force.size()) ++radius;
    const bool taken =
        reasoner_.known.city_owner(next_.goal) || reasoner_.known.occupier(next_.goal);
    return !next_.force.empty() && taken && std::ranges::all_of(next_.force, [&](UnitId id) {
        return steps_to_goal(view_[id]) <= radius + 1;
    });
}

Verdict Review::judge_force() const {
    const bool raising = next_.stage == OperationStage::raise;
    if (next_.kind == OperationKind::escort) return {};
    if (next_.kind == OperationKind::defend && !next_.directive) return {};
    if (next_.force.empty() && !(raising && is_campaign(next_) && !next_.directive))
        return {Setback::no_force, "it has no unit for it"};
    if (is_barred_by_peace()) return {Setback::bound_to_peace, "we may not declare war"};
    if (next_.directive) return judge_directive();

    const City* city = is_campaign(next_) ? reasoner_.known.city(next_.goal) : nullptr;
    const bool falling = city && 2 * city->hp < city_health;
    // An army that has crossed the sea would come home too late.
    const bool far_off =
        next_.kind == OperationKind::landing && next_.stage == OperationStage::engage;
    if (!falling && !far_off && !is_ordered(next_) && next_.kind != OperationKind::blockade &&
        is_home_in_danger(reasoner_))
        return {Setback::home_in_danger, "one of our own cities is in danger"};
    if (!is_ordered(next_) && is_wanted_at_home())
        return {Setback::home_in_danger, "its soldiers are wanted at home"};
    if (next_.kind == OperationKind::raid && !raising && 2 * power() < next_.wanted)
        return {Setback::too_weak, "the raiders are spent"};
    if (raising && is_campaign(next_) && !is_ordered(next_) &&
        next_.wanted > weighted(soldier_power(reasoner_, view_.player()), weights_.largest_army, 1))
        return {Setback::too_weak, "it would take too large an army"};
    if (raising) {
        const bool late = turn() > next_.stage_since + weights_.raise_turns && !is_ordered(next_);
        return late ? Verdict{Setback::too_weak, "the force could not be raised"} : Verdict();
    }
    if (is_campaign(next_) && next_.stage != OperationStage::engage && !is_ordered(next_)) {
        if (const Verdict odds = judge_odds()) return odds;
    }
    const int patience =
        reasoner_.ai.war.patience * (next_.kind == OperationKind::blockade ? 2 : 1);
    const bool waits_there = next_.kind == OperationKind::go && next_.least_left <= next_.radius;
    if (turn() > next_.advanced_on + patience && !waits_there)
        return {Setback::stalled, "it has come to a standstill"};
    return {};
}

Verdict Review::judge_directive() const {
    const Knowledge& known = reasoner_.known;
    if (is_campaign(next_) && known.city_owner(next_.goal) &&
        std::ranges::none_of(
            soldiers_, [&](const Unit* unit) { return reasoner_.type_of(*unit).ranged == 0; }))
        return {Setback::too_weak, "only a melee unit can take a city, and it has none"};
    if (next_.kind == OperationKind::go && known.has_explored(next_.goal) &&
        !known.city_owner(next_.goal) &&
        !view_.may_enter(view_[next_.force.front()].type, known.ground(next_.goal).owner))
        return {Setback::no_way, "the place lies behind a closed border"};
    return {};
}

/// An army that has not yet set out, and a hunt for a camp, give way to lesser dangers too.
bool Review::is_wanted_at_home() const {
    const bool hunt = next_.kind == OperationKind::clear_camp;
    const auto is_raided = [&](const City& city) {
        return city.hp < city_health && !reasoner_.known.military(city.at) &&
               !reasoner_.enemies_near(city.at, 2).empty();
    };
    const auto is_invaded = [&](const City& city) { return reasoner_.is_invaded(city.at); };
    if (hunt && (std::ranges::any_of(view_.cities(), is_raided) ||
                 std::ranges::any_of(view_.cities(), is_invaded)))
        return true;
    return (hunt || (is_campaign(next_) && next_.stage == OperationStage::raise)) &&
           is_home_short_of_soldiers(reasoner_);
}

bool Review::is_barred_by_peace() const {
    const PlayerId rival = next_.against;
    const bool hostile = is_campaign(next_) || next_.kind == OperationKind::raid;
    if (!hostile || !rival || view_.is_enemy(rival) || !view_.has_met(rival)) return false;
    const Allowed<Plan> war = view_.check(order::DeclareWar{view_.team_of(rival)});
    return !war && (next_.directive || war.error().code != RefusalCode::no_great_act_left);
}

Verdict Review::judge_odds() const {
    const Siege siege = siege_by(reasoner_, next_.goal, soldiers_);
    if (siege.stormers == 0) return {Setback::too_weak, "no melee unit is left to take it"};
    if (2 * siege.damage < damage_needed(reasoner_, next_.goal))
        return {Setback::too_weak, "too few are left to take it"};
    if (power() < weighted(power_near(reasoner_, next_.against, next_.goal), weights_.rout_percent))
        return {Setback::odds_turned, "the defenders are too strong"};
    return {};
}

Options review(const Reasoner& reasoner, const Operation& operation) {
    return operation.is_running() ? Review(reasoner, operation).options() : Options();
}

}  // namespace hexmarch::operations
