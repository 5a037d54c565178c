#include "core/ai/aims.h"
#include "core/ai/influence.h"
#include "core/ai/operations/chart.h"
#include "core/ai/operations/force.h"
#include "core/ai/operations/operations.h"
#include "core/base/text.h"

namespace hexmarch::operations {
namespace {

/// Why an operation should end.
struct Verdict {
    Setback setback = Setback::none;
    std::string_view cause;

    explicit operator bool() const { return setback != Setback::none; }
    /// Even a scenario's order ends when there is nothing left to do.
    bool is_final() const {
        return Set{Setback::achieved, Setback::goal_gone, Setback::superseded}.contains(setback);
    }
};

class Review {
public:
    Review(const Reasoner& reasoner, const Operation& operation)
        : reasoner_(reasoner),
          view_(reasoner.view),
          weights_(reasoner.ai.operations),
          before_(operation),
          next_(operation) {}

    Options options() && {
        call_the_roll();
        Verdict verdict = judge_goal();
        if (!verdict) {
            set_wanted();
            discharge();
            draft();
            verdict = judge_force();
        }
        if (!verdict.is_final() && (!verdict || is_ordered(next_))) {
            if (const Verdict way = advance();
                !verdict || (way && verdict.setback != Setback::no_way))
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

private:
    /// An objective is tried again later, which frees its force meanwhile.
    static bool is_stuck(const Verdict& verdict) {
        return verdict.setback == Setback::no_way || verdict.setback == Setback::stalled;
    }

    int turn() const { return view_.turn(); }
    int power() const { return power_of(reasoner_.rules, soldiers_); }
    int steps_to_goal(const Unit& unit) const { return reasoner_.distance(unit.at, next_.goal); }

    std::string describe(std::string_view news) const {
        return reasoner_.explains()
                   ? reasoner_.say("{} at {}: {}", humanize(key_of(next_.kind)), next_.goal, news)
                   : "";
    }

    std::string report() const {
        return reasoner_.say("{} with a power of {}, of the {} wanted{}",
                             counted(std::ssize(next_.force), "unit"), power(), next_.wanted,
                             next_.rally ? reasoner_.say("; they gather at {}", next_.rally) : "");
    }

    /// Drops those who are dead, recalled or under other orders.
    void call_the_roll() {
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
    bool is_recalled(const Unit& unit) const {
        return next_.kind == OperationKind::defend && !is_ordered(next_) &&
               unit.role == Role::garrison && unit.target && reasoner_.is_invaded(unit.target);
    }

    Verdict judge_goal() {
        if (next_.directive && !directive_) return {Setback::superseded, "its directive is gone"};
        if (next_.objective && view_.has_achieved(next_.objective))
            return {Setback::achieved, "its objective is achieved"};
        if (next_.objective && !is_still_asked()) {
            const Verdict done = judge_place();
            return done ? done : Verdict{Setback::superseded, "no objective asks for it any more"};
        }
        return judge_place();
    }

    bool is_still_asked() const {
        return std::ranges::any_of(aims_of(view_).errands, [&](const Errand& errand) {
            return errand.objective == next_.objective && errand.at == next_.goal;
        });
    }

    Verdict judge_place() {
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

    Verdict judge_target(PlayerId holder) {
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

    Verdict judge_defence(PlayerId holder) const {
        if (is_ordered(next_)) return {};
        if (holder != view_.player()) return {Setback::goal_gone, "the city is lost"};
        const Menace menace = menace_at(reasoner_, next_.goal);
        const int alarm =
            weighted(soldier_power(reasoner_, view_.player()), weights_.alarm_percent);
        if (2 * menace.power < alarm || !menace.nearest)
            return {Setback::achieved, "the danger has passed"};
        const bool passed_by =
            std::ranges::any_of(reasoner_.operations(), [&](const Operation& other) {
                return other.kind == OperationKind::defend && !other.directive &&
                       reasoner_.distance(other.goal, menace.nearest) + 1 <
                           reasoner_.distance(next_.goal, menace.nearest);
            });
        return passed_by ? Verdict{Setback::superseded, "the army is nearer to another city"}
                         : Verdict();
    }

    Verdict judge_harrying(PlayerId holder) {
        if (is_ordered(next_)) {
            const PlayerId landlord = reasoner_.known.has_explored(next_.goal)
                                          ? reasoner_.known.ground(next_.goal).owner
                                          : PlayerId();
            next_.against = landlord && !view_.is_ally(landlord) ? landlord : PlayerId();
            return {};
        }
        if (!holder || !view_.is_enemy(holder))
            return {Setback::goal_gone, "no enemy holds the city"};
        const auto has_loot = [&](const Unit* raider) {
            return static_cast<bool>(
                nearest_loot(view_, next_.goal, next_.radius, raider->at, false));
        };
        if (next_.kind == OperationKind::raid && !soldiers_.empty() &&
            std::ranges::none_of(soldiers_, has_loot))
            return {Setback::achieved, "nothing is left to pillage"};
        return {};
    }

    const Unit* settler() const {
        for (const UnitId id : next_.force) {
            if (view_[id].role == Role::settler && view_[id].target == next_.goal)
                return &view_[id];
        }
        return nullptr;
    }

    /// They cannot all stand on one tile, so a larger force has arrived when it stands around it.
    bool has_arrived() const {
        int radius = 0;
        while (tiles_within(radius) < next_.force.size()) ++radius;
        const bool taken =
            reasoner_.known.city_owner(next_.goal) || reasoner_.known.occupier(next_.goal);
        return !next_.force.empty() && taken && std::ranges::all_of(next_.force, [&](UnitId id) {
            return steps_to_goal(view_[id]) <= radius + 1;
        });
    }

    void set_wanted() {
        const int one = soldier_power(reasoner_, view_.player());
        if (is_campaign(next_)) {
            if (next_.stage == OperationStage::raise)
                next_.wanted = std::max(next_.wanted, power_to_take(reasoner_, next_.goal));
        } else if (next_.kind == OperationKind::defend) {
            const Menace menace = menace_at(reasoner_, next_.goal);
            // In whole soldiers, so that the plan does not change with every wound.
            const int soldiers = (weighted(menace.power, weights_.defence_percent) + one / 2) / one;
            next_.wanted = weighted(
                one, std::max(soldiers, is_ordered(next_) ? weights_.camp_soldiers : 0), 1);
        } else if (next_.wanted == 0) {
            const bool alone = next_.kind == OperationKind::go;
            next_.wanted = alone ? 1 : weighted(one, weights_.camp_soldiers, 1);
        }
    }

    /// An invaded city calls up more than the power that it would build for.
    int most_for_defence() const { return weighted(next_.wanted, weights_.levy_percent); }

    /// A defence lets the furthest of its soldiers go when it has far more than it needs.
    void discharge() {
        if (next_.kind != OperationKind::defend || is_ordered(next_)) return;
        while (!soldiers_.empty()) {
            const Unit* furthest = std::ranges::max(
                soldiers_, {}, [&](const Unit* unit) { return steps_to_goal(*unit); });
            if (power() - power_of(reasoner_.rules, *furthest) <= most_for_defence()) return;
            soldiers_.erase(std::ranges::find(soldiers_, furthest));
            std::erase(next_.force, furthest->id);
        }
    }

    void draft() {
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

    bool would_suffice() const {
        Soldiers all = recruits_for(reasoner_, next_);
        for (const Unit* unit : soldiers_) {
            if (std::ranges::count(all, unit) == 0) all.push_back(unit);
        }
        return power_of(reasoner_.rules, all) >= next_.wanted;
    }

    void enlist(const Unit& unit, Role role) {
        next_.force.push_back(unit.id);
        soldiers_.push_back(&unit);
        drafted_ = true;
        // A garrison keeps its post, to go back to afterwards.
        const bool keeps_post = unit.role == Role::garrison && role == Role::guard;
        if (unit.owner != barbarians && unit.role != role && !keeps_post)
            orders_.emplace_back(
                order::Assign{unit.id, role, role == Role::escort ? next_.goal : Tile()});
    }

    Verdict judge_force() const {
        const bool raising = next_.stage == OperationStage::raise;
        if (next_.kind == OperationKind::escort) return {};
        if (next_.kind == OperationKind::defend && !next_.directive) return {};
        if (next_.force.empty() && !(raising && is_campaign(next_) && !next_.directive))
            return {Setback::no_force, "it has no unit for it"};
        if (is_barred_by_peace()) return {Setback::bound_to_peace, "we may not declare war"};
        if (next_.directive) return judge_directive();

        const City* city = is_campaign(next_) ? reasoner_.known.city(next_.goal) : nullptr;
        const bool falling = city && 2 * city->hp < city_health;
        if (!falling && !is_ordered(next_) && next_.kind != OperationKind::blockade &&
            is_home_in_danger(reasoner_))
            return {Setback::home_in_danger, "one of our own cities is in danger"};
        if (!is_ordered(next_) && is_wanted_at_home())
            return {Setback::home_in_danger, "its soldiers are wanted at home"};
        if (next_.kind == OperationKind::raid && !raising && 2 * power() < next_.wanted)
            return {Setback::too_weak, "the raiders are spent"};
        if (raising && is_campaign(next_) && !is_ordered(next_) &&
            next_.wanted >
                weighted(soldier_power(reasoner_, view_.player()), weights_.largest_army, 1))
            return {Setback::too_weak, "it would take too large an army"};
        if (raising) {
            const bool late =
                turn() > next_.stage_since + weights_.raise_turns && !is_ordered(next_);
            return late ? Verdict{Setback::too_weak, "the force could not be raised"} : Verdict();
        }
        if (is_campaign(next_) && next_.stage != OperationStage::engage && !is_ordered(next_)) {
            if (const Verdict odds = judge_odds()) return odds;
        }
        const int patience =
            reasoner_.ai.war.patience * (next_.kind == OperationKind::blockade ? 2 : 1);
        const bool waits_there =
            next_.kind == OperationKind::go && next_.least_left <= next_.radius;
        if (turn() > next_.advanced_on + patience && !waits_there)
            return {Setback::stalled, "it has come to a standstill"};
        return {};
    }

    Verdict judge_directive() const {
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
    bool is_wanted_at_home() const {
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

    bool is_barred_by_peace() const {
        const PlayerId rival = next_.against;
        const bool hostile = is_campaign(next_) || next_.kind == OperationKind::raid;
        if (!hostile || !rival || view_.is_enemy(rival) || !view_.has_met(rival)) return false;
        const Allowed<Plan> war = view_.check(order::DeclareWar{view_.team_of(rival)});
        return !war && (next_.directive || war.error().code != RefusalCode::no_great_act_left);
    }

    Verdict judge_odds() const {
        const Siege siege = siege_by(reasoner_, next_.goal, soldiers_);
        if (siege.stormers == 0) return {Setback::too_weak, "no melee unit is left to take it"};
        if (2 * siege.damage < damage_needed(reasoner_, next_.goal))
            return {Setback::too_weak, "too few are left to take it"};
        if (power() <
            weighted(power_near(reasoner_, next_.against, next_.goal), weights_.rout_percent))
            return {Setback::odds_turned, "the defenders are too strong"};
        return {};
    }

    void begin(OperationStage stage) {
        if (next_.stage == stage) return;
        next_.stage = stage;
        next_.stage_since = next_.advanced_on = turn();
        next_.least_left = max_store;
    }

    void note_left(int left) {
        if (left >= next_.least_left) return;
        next_.least_left = left;
        next_.advanced_on = turn();
    }

    /// The member that the others are nearest to, of those on land if there are any.
    const Unit& middle() const {
        return view_[std::ranges::min(next_.force, {}, [&](UnitId id) {
            std::int64_t sum = 0;
            for (const UnitId other : next_.force)
                sum += reasoner_.distance(view_[id].at, view_[other].at);
            return std::pair(reasoner_.type_of(view_[id]).sails, sum);
        })];
    }

    Verdict advance() {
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
        const bool near =
            steps_to_goal(middle()) <= next_.radius && next_.kind != OperationKind::go;
        return near || plan_route(reasoner_, middle(), next_.goal, next_.against) ? Verdict()
                                                                                  : no_way;
    }

    /// A chokepoint between the city and the menace, if there is one.
    Tile place_to_stand() const {
        const Tile enemy = menace_at(reasoner_, next_.goal).nearest;
        for (const Tile pass : view_.memory().chart.chokepoints) {
            const int out = reasoner_.distance(next_.goal, pass);
            if (enemy && out <= next_.radius && pass != enemy &&
                out + reasoner_.distance(pass, enemy) <= reasoner_.distance(next_.goal, enemy) + 1)
                return pass;
        }
        return {};
    }

    bool is_raised() const {
        if (next_.directive) return true;
        const Siege siege = siege_by(reasoner_, next_.goal, soldiers_);
        const auto is_pressed = [&](const Objective& objective) {
            return objective.id == next_.objective && objective.deadline > 0 &&
                   turn() + steps_to_goal(middle()) + reasoner_.ai.war.patience >=
                       objective.deadline;
        };
        return (siege.stormers >= stormers_needed(reasoner_, next_) && power() >= next_.wanted) ||
               (siege.stormers > 0 && std::ranges::any_of(view_.objectives(), is_pressed));
    }

    Verdict lay_route() {
        const Unit& leader = middle();
        std::optional<std::vector<Tile>> route =
            plan_route(reasoner_, leader, next_.goal, next_.against);
        if (!route) return no_way;
        const bool wet =
            std::ranges::any_of(*route, [&](Tile tile) { return reasoner_.is_water(tile); });
        next_.kind = wet && !reasoner_.type_of(leader).sails ? OperationKind::landing
                                                             : OperationKind::take_city;
        next_.route = *std::move(route);
        next_.rally = leader.at;
        return {};
    }

    /// Whether a tile that was unexplored when the route was laid has turned out to bar it.
    bool is_barred(Tile tile) const {
        if (!reasoner_.known.has_explored(tile) || tile == next_.goal) return false;
        const Ground ground = reasoner_.known.ground(tile);
        return is_impassable(reasoner_.rules, ground) || reasoner_.rules[ground.terrain].deep ||
               (is_water(reasoner_.rules, ground) && next_.kind != OperationKind::landing &&
                !reasoner_.type_of(middle()).sails);
    }

    /// Whether the route's next tile is barred, and not only by the target's border.
    bool is_route_cut() const {
        const Tile tile = next_.route.front();
        if (!reasoner_.known.has_explored(tile) || tile == next_.goal) return false;
        if (is_barred(tile)) return true;
        const Ground ground = reasoner_.known.ground(tile);
        return waits_at_border(reasoner_, next_) &&
               (!next_.against || view_.team_of(ground.owner) != view_.team_of(next_.against));
    }

    /// Whether those at the front can no longer take the city. Soldiers who came up one by one
    /// would only be killed in turn, so the force then falls back and is raised anew.
    bool has_failed() const {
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
    void turn_aside() {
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

    Verdict advance_campaign() {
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
            const bool doubtful = before_.setback == Setback::no_way ||
                                  reasoner_.is_due(reasoner_.ai.war.council_turns);
            return doubtful && !plan_route(reasoner_, middle(), next_.goal, next_.against)
                       ? no_way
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

    static constexpr Verdict no_way{Setback::no_way, "no way there is known"};

    const Reasoner& reasoner_;
    const PlayerView& view_;
    const OperationWeights& weights_;
    const Operation& before_;
    Operation next_;
    const Directive* directive_ = nullptr;
    Soldiers soldiers_;
    std::vector<Order> orders_;
    bool drafted_ = false;
};

}  // namespace

Options review(const Reasoner& reasoner, const Operation& operation) {
    return operation.is_running() ? Review(reasoner, operation).options() : Options();
}

}  // namespace hexmarch::operations
