#include "core/experiments/play/anomalies.h"

#include "core/model/land.h"
#include "core/model/naming.h"

namespace hexmarch::experiments {
namespace {

namespace anomaly_limit {
constexpr int idle_turns = 15;
/// The reserve waits this near to a city.
constexpr int reserve_radius = 3;
constexpr int islet_tiles = 12;
constexpr int pacing_returns = 8;
constexpr int pacing_stay = 3;
constexpr int role_returns = 5;
constexpr int role_stay = 8;
constexpr int great_person_turns = 20;
constexpr int settler_turns = 30;
/// Units lost no further apart than this are lost in one bankruptcy.
constexpr int bankruptcy_gap = 10;
constexpr int army_size = 2;
constexpr int stalled_turns = 10;
constexpr int empty_capital_turns = 5;
}  // namespace anomaly_limit

/// An idle seat is not the AI's, and a city-state is meant to stay at home.
bool is_judged(const Game& game, PlayerId player) {
    return game[player].control != Control::idle && !game.state().is_minor(player);
}

bool is_near_own_city(const Game& game, const Unit& unit, int radius) {
    return std::ranges::any_of(game.holdings(unit.owner).cities, [&](CityId city) {
        return game.grid().distance(game[city].at, unit.at) <= radius;
    });
}

bool is_beside_own_civilian(const Game& game, const Unit& unit) {
    return std::ranges::any_of(game.grid().within(unit.at, 1), [&](Tile tile) {
        return game.at(tile).civilian && game.occupier(tile) == unit.owner;
    });
}

/// Whether it is a barbarian on an islet or a pond, who has nowhere to go.
bool is_marooned(const Game& game, const Unit& unit) {
    if (game.kind_of(unit.owner).realm) return false;
    const bool afloat = is_water(game.state(), unit.at);
    TileList room{unit.at};
    for (std::size_t i = 0; i < room.size(); ++i) {
        for (const Tile tile : game.grid().neighbours(room[i])) {
            if (!tile || std::ranges::find(room, tile) != room.end()) continue;
            const Ground ground = game.map().ground(tile);
            if (!is_impassable(game.rules(), ground) && !game.rules()[ground.terrain].deep &&
                is_water(game.rules(), ground) == afloat)
                room.push_back(tile);
        }
        if (std::ssize(room) > anomaly_limit::islet_tiles) return false;
    }
    return true;
}

const Operation* operation_of(const Game& game, const Unit& unit) {
    for (const Operation& operation : game[unit.owner].memory.operations) {
        if (std::ranges::count(operation.force, unit.id) > 0) return &operation;
    }
    return nullptr;
}

/// The enemy's city that it has set out to take, if there is one.
Tile quarry_of(const Game& game, const Unit& unit) {
    const Operation* operation = operation_of(game, unit);
    const bool marches =
        operation && operation->stage != OperationStage::raise &&
        (operation->kind == OperationKind::take_city || operation->kind == OperationKind::landing);
    const Tile goal = marches                       ? operation->goal
                      : unit.role == Role::attacker ? unit.target
                                                    : Tile();
    const CityId city = goal ? game.at(goal).city : CityId();
    return city && game.at_war(unit.owner, game[city].owner) ? goal : Tile();
}

/// Whether standing still is its job, or is judged as another kind of anomaly.
bool may_stand_still(const Game& game, const Unit& unit, const tracks::UnitTrack& track) {
    if (game.type_of(unit).civilian()) return !track.seeks_work;
    const Occupants& here = game.at(unit.at);
    if (here.city || here.camp || unit.hp < unit_health) return true;
    if (const Operation* operation = operation_of(game, unit)) {
        const bool posted = operation->kind == OperationKind::hold ||
                            game.grid().distance(unit.at, operation->goal) <= operation->radius + 1;
        if (posted || quarry_of(game, unit)) return true;
    }
    switch (unit.role) {
        case Role::guard: return is_near_own_city(game, unit, anomaly_limit::reserve_radius);
        case Role::garrison: return is_near_own_city(game, unit, 1);
        case Role::escort: return is_beside_own_civilian(game, unit);
        default: return static_cast<bool>(quarry_of(game, unit));
    }
}

bool is_at_war_with_a_player(const Game& game, PlayerId player) {
    const Set<TeamId> enemies =
        game.caches().enemies[game.team_of(player).index()] - Set{barbarian_team};
    return !enemies.empty() && !(enemies & game.living_teams()).empty();
}

/// Whether the player has land soldiers, and none of them is in the city or beside it.
bool is_left_undefended(const Game& game, const City& city) {
    bool has_soldiers = false;
    for (const UnitId id : game.holdings(city.owner).units) {
        const Unit& unit = game[id];
        const UnitType& type = game.type_of(unit);
        if (type.civilian() || type.sails) continue;
        if (game.grid().distance(unit.at, city.at) <= 1) return false;
        has_soldiers = true;
    }
    return has_soldiers;
}

}  // namespace

AnomalyWatch::AnomalyWatch(const Game& start)
    : turn_(start.turn()), mover_(start.state().header.active) {
    for (const Unit& unit : start.state().units) track_of(unit);
}

void AnomalyWatch::after(const Game& game, const TimelineStep& step,
                         std::span<const Event> events) {
    if (std::holds_alternative<Changed>(step)) {
        // An edit may move or renumber anything, so no spell goes on across it.
        units_.clear();
        players_.clear();
    } else if (std::holds_alternative<TurnBegun>(step)) {
        mover_ = game.state().header.active;
        first_decision_.reset();
    }
    for (const Event& event : events) note_event(game, event);
    if (const auto* decided = std::get_if<Decided>(&step)) note_decision(game, *decided);
    if (std::holds_alternative<TurnEnded>(step)) review_turn(game);
    ++steps_;
    turn_ = game.turn();
    mover_ = game.state().header.active;
}

std::vector<Anomaly> AnomalyWatch::found() const {
    std::vector<Anomaly> anomalies;
    anomalies.reserve(longest_.size());
    for (const auto& entry : longest_) anomalies.push_back(entry.second);
    return anomalies;
}

tracks::UnitTrack& AnomalyWatch::track_of(const Unit& unit) {
    tracks::UnitTrack& track = units_[unit.id];
    if (track.owner != unit.owner) track = {.owner = unit.owner, .at = unit.at};
    return track;
}

void AnomalyWatch::note_event(const Game& game, const Event& event) {
    if (event.kind == EventKind::attacked || event.kind == EventKind::pillaged) {
        for (const UnitId id : {event.unit, event.defender}) {
            if (const Unit* unit = game.state().units.find(id)) track_of(*unit).busy = true;
        }
    } else if (event.kind == EventKind::bankrupt && event.detail == EventDetail::none &&
               is_judged(game, event.player)) {
        tracks::PlayerTrack& track = players_[event.player];
        tracks::Spell& spell = track.bankrupt;
        if (turn_ - spell.last_turn > anomaly_limit::bankruptcy_gap) spell = {};
        if (spell.times == 0) {
            track.first_unpaid =
                name_of(game.state(), Unit{.id = event.unit, .type = event.unit_type});
        }
        spell.extend(turn_, turn_moment(event.at));
        record(game, AnomalyKind::bankruptcy, spell, event.at, track.first_unpaid);
    }
}

void AnomalyWatch::note_decision(const Game& game, const Decided& decided) {
    if (!first_decision_) first_decision_ = steps_;
    if (const Unit* unit = game.state().units.find(decided.unit)) {
        tracks::UnitTrack& track = track_of(*unit);
        if (!track.decision) track.decision = {turn_, steps_, unit->id, track.at};
        track.seeks_work = decided.goal == "improve";
    }
    for (const Order& order : decided.orders) {
        if (const auto* assign = std::get_if<order::Assign>(&order)) note_post(game, *assign);
    }
}

void AnomalyWatch::note_post(const Game& game, const order::Assign& order) {
    const Unit* unit = game.state().units.find(order.unit);
    if (!unit || !is_judged(game, mover_)) return;
    tracks::UnitTrack& track = track_of(*unit);
    // The target of an explorer or a worker is only its next stop.
    const bool roams = order.role == Role::explorer || order.role == Role::worker;
    const tracks::Post post{order.role, roams ? Tile() : order.target};
    if (std::exchange(track.post, post) == post) return;
    auto& posts = track.posts;
    if (!posts.arrive(post, turn_, anomaly_limit::role_stay)) return;
    posts.returns.extend(turn_, tracks::Moment{turn_, steps_, unit->id, unit->at});
    if (posts.returns.times >= anomaly_limit::role_returns) {
        record(game, AnomalyKind::role_loop, posts.returns, unit->at, name_of(game.state(), *unit));
    }
}

void AnomalyWatch::review_turn(const Game& game) {
    if (is_judged(game, mover_)) {
        if (mover_ != barbarians) {
            review_army(game);
            review_capital(game);
        }
        for (const UnitId id : game.holdings(mover_).units) review_unit(game, game[id]);
    }
    if (mover_ != barbarians) return;
    for (auto entry = units_.begin(); entry != units_.end();) {
        entry = game.state().units.find(entry->first) ? entry + 1 : units_.erase(entry);
    }
}

void AnomalyWatch::review_unit(const Game& game, const Unit& unit) {
    tracks::UnitTrack& track = track_of(unit);
    const std::optional<tracks::Moment> decision = std::exchange(track.decision, {});
    const bool moved = std::exchange(track.at, unit.at) != unit.at;
    const bool busy = std::exchange(track.busy, false) || unit.job;
    const auto extend = [&](AnomalyKind kind, tracks::Spell& spell, int needed) {
        spell.extend(turn_, decision);
        if (spell.times >= needed && !is_marooned(game, unit))
            record(game, kind, spell, unit.at, name_of(game.state(), unit));
    };

    if (moved || busy || may_stand_still(game, unit, track)) {
        track.idle = {};
    } else {
        extend(AnomalyKind::idle_unit, track.idle, anomaly_limit::idle_turns);
    }

    // A general goes wherever the army does, and is never spent.
    const UnitType& type = game.type_of(unit);
    if (busy || type.can(Ability::lead)) {
        track.walk = {};
    } else if (moved && track.walk.arrive(unit.at, turn_, anomaly_limit::pacing_stay)) {
        extend(AnomalyKind::pacing, track.walk.returns, anomaly_limit::pacing_returns);
    }

    if (unit.owner == barbarians) return;
    if (type.can(Ability::found_city)) {
        extend(AnomalyKind::unspent_settler, track.unspent, anomaly_limit::settler_turns);
    } else if (type.great && !type.can(Ability::lead)) {
        extend(AnomalyKind::unspent_great_person, track.unspent, anomaly_limit::great_person_turns);
    }
}

void AnomalyWatch::review_army(const Game& game) {
    int soldiers = 0;
    bool fought = false;
    Tile objective;
    int nearest = 0;
    std::optional<tracks::Moment> decision;
    for (const UnitId id : game.holdings(mover_).units) {
        const Unit& unit = game[id];
        const Tile quarry = quarry_of(game, unit);
        if (!quarry) continue;
        const tracks::UnitTrack& track = track_of(unit);
        fought = fought || track.busy;
        const int distance = game.grid().distance(unit.at, quarry);
        if (soldiers++ > 0 && distance >= nearest) continue;
        objective = quarry;
        nearest = distance;
        if (track.decision) decision = track.decision;
    }

    tracks::PlayerTrack& army = players_[mover_];
    if (soldiers < anomaly_limit::army_size || fought || objective != army.objective ||
        nearest < army.nearest) {
        army.stalled = {};
        army.objective = objective;
        army.nearest = nearest;
        return;
    }
    army.stalled.extend(turn_, decision);
    if (army.stalled.times >= anomaly_limit::stalled_turns) {
        record(game, AnomalyKind::stalled_army, army.stalled, objective,
               name_of(game.state(), game[game.at(objective).city]));
    }
}

void AnomalyWatch::review_capital(const Game& game) {
    tracks::Spell& spell = players_[mover_].empty_capital;
    const City* capital = game.state().cities.find(game.holdings(mover_).capital);
    if (!capital || game.at(capital->at).military || !is_at_war_with_a_player(game, mover_) ||
        !is_left_undefended(game, *capital)) {
        spell = {};
        return;
    }
    if (spell.shown && spell.shown->at != capital->at) spell = {};
    spell.extend(turn_, turn_moment(capital->at));
    if (spell.times >= anomaly_limit::empty_capital_turns) {
        record(game, AnomalyKind::empty_capital, spell, capital->at,
               name_of(game.state(), *capital));
    }
}

tracks::Moment AnomalyWatch::turn_moment(Tile at) const {
    return {.turn = turn_, .step = first_decision_.value_or(steps_), .at = at};
}

void AnomalyWatch::record(const Game& game, AnomalyKind kind, tracks::Spell& spell, Tile at,
                          const std::string& subject) {
    Anomaly& longest = longest_.try_emplace({mover_, kind}, Anomaly{.cases = 0}).first->second;
    if (!std::exchange(spell.counted, true)) ++longest.cases;
    if (spell.turns() <= longest.turns) return;
    const tracks::Moment moment = spell.shown.value_or(turn_moment(at));
    const Coord place = game.grid().coord(moment.at);
    longest = {.kind = kind,
               .player = game[mover_].key,
               .turn = moment.turn,
               .step = moment.step,
               .unit = moment.unit ? moment.unit.value : 0,
               .subject = subject,
               .x = place.x,
               .y = place.y,
               .turns = spell.turns(),
               .cases = longest.cases};
}

}  // namespace hexmarch::experiments
