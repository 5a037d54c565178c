#include "tests/bench/trials/trial.h"

#include "core/experiments/design/seats.h"
#include "core/experiments/play/anomalies.h"
#include "core/model/land.h"
#include "core/session/step.h"
#include "core/sim/turn.h"
#include "core/worldgen/candidates.h"

namespace hexmarch::trials {
namespace {

/// Whether no walk over land joins a city that has just been taken to another of its captor's.
bool is_overseas(const Game& game, PlayerId captor, Tile city) {
    std::vector<bool> reached(game.grid().size());
    reached[city.index()] = true;
    std::vector<Tile> open{city};
    while (!open.empty()) {
        const Tile at = open.back();
        open.pop_back();
        for (const Tile near : game.grid().neighbours(at)) {
            if (!near || reached[near.index()] ||
                !is_habitable(game.rules(), game.map().ground(near)))
                continue;
            if (game.at(near).city && game.occupier(near) == captor) return false;
            reached[near.index()] = true;
            open.push_back(near);
        }
    }
    return game.holdings(captor).cities.size() > 1;
}

void count_leftovers(const Game& game, Outcome& outcome) {
    for (const Unit& unit : game.state().units) {
        if (!game.is_major(unit.owner)) continue;
        const UnitType& type = game.type_of(unit);
        if (type.great) {
            if (!type.can(Ability::lead)) ++outcome.great_people_left;
        } else if (type.can(Ability::found_city)) {
            ++outcome.settlers_left;
        } else if (type.can(Ability::spread_religion)) {
            ++outcome.missionaries_left;
        }
    }
}

/// Leaves out the wars that a pact or a master draws a team into.
bool is_declaration(const Game& game, const Event& event) {
    return event.kind == EventKind::war && game.is_major(event.player) &&
           game.is_major(event.other) && event.tie.bond == Bond::none &&
           event.other_tie.bond == Bond::none;
}

void count_units(const Game& game, PlayerId player, Outcome& outcome) {
    for (const UnitId id : game.holdings(player).units) {
        const Unit& unit = game[id];
        ++outcome.unit_turns;
        if (unit.role == Role::none || unit.stance == Stance::asleep) ++outcome.idle_turns;
        if (!game.type_of(unit).sails && is_water(game.state(), unit.at)) ++outcome.crossings;
    }
}

void count_events(const Game& game, const Events& events, Outcome& outcome) {
    for (const Event& event : events) {
        if (event.kind == EventKind::wonder_built) ++outcome.wonders;
        if (event.kind == EventKind::camp_cleared) ++outcome.camps_cleared;
        if (event.kind == EventKind::civilian_captured && event.player == barbarians)
            ++outcome.civilians_lost;
        if (event.kind == EventKind::city_captured && !outcome.victory) ++outcome.cities_taken;
        if (event.kind == EventKind::city_captured && !outcome.first_taken_overseas &&
            is_overseas(game, event.player, event.at))
            outcome.first_taken_overseas = game.turn();
        if (is_declaration(game, event)) {
            ++outcome.seats[experiments::seat_number(game.state(), event.player) - 1].wars_declared;
            if (!outcome.first_war) outcome.first_war = game.turn();
        }
        if (event.kind == EventKind::victory) {
            outcome.victory = game.state().header.victory;
            outcome.victory_turn = game.turn();
        }
    }
}

void play_one_turn(Game& game, std::optional<experiments::AnomalyWatch>& watch, Outcome& outcome) {
    const PlayerId player = player_to_move(game);
    PlayRecord record;
    Events events;
    do {
        const TimelineStep step = next_step(game);
        if (std::holds_alternative<TurnEnded>(step) && game.is_major(player) &&
            game[player].control == Control::ai)
            count_units(game, player, outcome);
        events.clear();
        sure(take_step(game, step, &events, &record));
        count_events(game, events, outcome);
        if (watch) watch->after(game, step, events);
    } while (game.state().header.in_turn);
    outcome.refused_orders += record.refused_orders;
    outcome.longest_turn = std::max(outcome.longest_turn, record.decision_count);
}

}  // namespace

GameState world_of(const RulesetPtr& rules, int seed, const WorldSize& size) {
    const worldgen::Settings settings{
        .seed = seed, .width = size.width, .height = size.height, .shape = size.shape};
    return trusted(worldgen::make_candidate(rules, settings, {.players = size.players})).state;
}

Outcome play(const Series& series, std::string_view name, GameState state,
             const PlayOptions& options) {
    Game game(std::move(state));
    std::optional<experiments::AnomalyWatch> watch;
    if (options.finds_anomalies) watch.emplace(game);
    Outcome outcome{.seed = static_cast<int>(game.state().header.seed),
                    .seats = std::vector<Seat>(game.state().major_players().size())};
    series.save(name, game);
    while (game.turn() < options.turns && (options.to_the_end || !outcome.victory)) {
        const int turn = game.turn();
        play_one_turn(game, watch, outcome);
        if (game.turn() != turn) series.save(name, game);
    }
    if (watch) outcome.anomalies = watch->found();
    count_leftovers(game, outcome);
    for (const PlayerId id : game.state().major_players()) {
        const Ruleset& rules = game.rules();
        const PersonalityId personality =
            game[id].personality ? game[id].personality : rules[game[id].civilization].personality;
        Seat& seat = outcome.seats[experiments::seat_number(game.state(), id) - 1];
        seat.personality = rules[personality].key;
        seat.standing = standing_of(game, id);
        seat.won = winners_of(game.state().header).contains(game.team_of(id));
    }
    outcome.vassals = static_cast<int>(std::ranges::count_if(
        game.state().relations, [](const Relation& one) { return static_cast<bool>(one.vassal); }));
    return outcome;
}

}  // namespace hexmarch::trials
