#include "tests/bench/rivals/duel.h"

#include "core/session/step.h"
#include "core/worldgen/candidates.h"
#include "tests/bench/rivals/horde.h"
#include "tests/bench/rivals/rush.h"
#include "tests/bench/rivals/turtle.h"

namespace hexmarch::rivals {
namespace {

/// Ends a duel whose rules have switched off the victory by score.
constexpr int longest_duel = 500;

std::unique_ptr<Greedy> make_bot(Style style, Seat& seat) {
    switch (style) {
        case Style::rush: return std::make_unique<Rush>(seat);
        case Style::horde: return std::make_unique<Horde>(seat);
        case Style::turtle: return std::make_unique<Turtle>(seat);
        case Style::greedy: break;
    }
    return std::make_unique<Greedy>(seat);
}

}  // namespace

Result<GameState> duel_world(const RulesetPtr& rules, int seed) {
    const worldgen::Settings settings{
        .seed = seed, .width = 40, .height = 26, .shape = worldgen::Shape::pangaea};
    auto world = worldgen::make_candidate(rules, settings, {.players = 2});
    if (!world) return failure(world);
    GameState& state = world->state;
    for (const PlayerId id : state.major_players())
        state.players[id].difficulty = rules->difficulties.find("normal");
    state.players[PlayerId(1 + seed % 2)].control = Control::human;
    return std::move(state);
}

Duel play_duel(Style style, GameState world, const std::function<void(const Game&)>& at_round) {
    const bool bot_is_first = world.players[PlayerId(1)].control == Control::human;
    const PlayerId player(bot_is_first ? 1 : 2);
    const PlayerId opponent(bot_is_first ? 2 : 1);
    Game game(std::move(world));
    Seat seat(game, player);
    const std::unique_ptr<Greedy> bot = make_bot(style, seat);
    const Header& header = game.state().header;
    int round = -1;
    while (!is_decided(header) && game.is_alive(player) && game.turn() < longest_duel) {
        if (std::exchange(round, game.turn()) != game.turn() && at_round) at_round(game);
        if (header.in_turn && header.active == player) {
            bot->play_turn();
            if (!is_decided(header)) seat.end_turn();
        } else {
            sure(take_step(game, next_step(game)));
        }
    }
    return {winners_of(header) == Set{game.team_of(player)}, game.turn(), header.victory,
            standing_of(game, player), standing_of(game, opponent)};
}

}  // namespace hexmarch::rivals
