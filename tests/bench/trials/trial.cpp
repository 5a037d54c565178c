#include "tests/bench/trials/trial.h"

#include "core/model/land.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "core/sim/turn.h"
#include "core/worldgen/candidates.h"

namespace hexmarch::trials {
namespace {

template <class T>
T trusted(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().text());
    return *std::move(result);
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
        if (event.kind == EventKind::victory) {
            outcome.victory = game.state().header.victory;
            outcome.victory_turn = game.turn();
        }
    }
}

void play_one_turn(Game& game, Outcome& outcome) {
    const PlayerId player = player_to_move(game);
    PlayRecord record;
    begin_turn(game, player);
    while (std::optional<Decision> decision = next_decision(game, Explain::no)) {
        if (decision->choice().goal == "declare_war")
            ++outcome.seats[player.index() - 1].wars_declared;
        act_on(game, *std::move(decision), record);
    }
    if (player != barbarians && game[player].control == Control::ai)
        count_units(game, player, outcome);
    end_turn(game);
    outcome.refused_orders += record.refused_orders;
    outcome.longest_turn = std::max(outcome.longest_turn, record.decision_count);
}

}  // namespace

GameState world_of(const Setup& setup) {
    RulesetPtr rules = standard_rules();
    for (const std::string& setting : setup.settings)
        rules = trusted(patch_rules(rules, trusted(parse_setting(setting))));
    const worldgen::Settings settings{
        .seed = setup.seed, .width = setup.width, .height = setup.height};
    return trusted(worldgen::make_candidate(rules, settings, {.players = setup.players})).state;
}

Outcome play(GameState state, int turns, bool to_the_end) {
    Game game(std::move(state));
    Events events;
    game.record_events(&events);
    Outcome outcome{.seats = std::vector<Seat>(game.state().players.size() - 1)};
    while (game.turn() < turns && (to_the_end || !outcome.victory)) {
        play_one_turn(game, outcome);
        count_events(game, std::exchange(events, {}), outcome);
    }
    for (const PlayerId id : game.state().civilized_players()) {
        const Ruleset& rules = game.rules();
        const PersonalityId personality =
            game[id].personality ? game[id].personality : rules[game[id].civilization].personality;
        Seat& seat = outcome.seats[id.index() - 1];
        seat.personality = rules[personality].key;
        seat.standing = standing_of(game, id);
        seat.won = winners_of(game.state().header).contains(game.team_of(id));
    }
    outcome.vassals = static_cast<int>(std::ranges::count_if(
        game.state().relations, [](const Relation& one) { return static_cast<bool>(one.vassal); }));
    return outcome;
}

}  // namespace hexmarch::trials
