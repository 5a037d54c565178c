// The trial `alone`.

#include "core/session/step.h"
#include "tests/bench/trials/averages.h"
#include "tests/bench/trials/trial.h"
#include "tests/bench/trials/trials.h"

namespace hexmarch::trials {
namespace {

constexpr int census_turn = 150;
constexpr int last_turn_alone = 300;

struct Growth {
    Standing census;
    int all_techs_turn = last_turn_alone + 1;  ///< Past the last turn if it never knew them all.
};

Growth grow(const Series& series, GameState world) {
    const PlayerId player(1);
    Game game(std::move(world));
    Growth growth;
    while (true) {
        series.save("alone", game);
        if (game.turn() == census_turn) growth.census = standing_of(game, player);
        const bool knows_all = game[player].techs.size() == std::ssize(game.rules().techs);
        if (knows_all) growth.all_techs_turn = std::min(growth.all_techs_turn, game.turn());
        if (game.turn() >= (knows_all ? census_turn : last_turn_alone)) return growth;
        for (const int turn = game.turn(); game.turn() == turn;)
            sure(take_step(game, next_step(game)));
    }
}

}  // namespace

void alone(const Series& series) {
    const RulesetPtr rules = series.rules();
    const auto games = series.for_each_seed([&](int seed) {
        return grow(
            series,
            world_of(rules, seed,
                     {.width = 32, .height = 20, .players = 1, .shape = worldgen::Shape::pangaea}));
    });
    fmt::print(
        "  medians: {} citizens and {} cities on turn {}; all techs on turn {} (not by turn {} in "
        "{} games)\n",
        median(games, [](const Growth& game) { return game.census.citizens; }),
        median(games, [](const Growth& game) { return game.census.cities; }), census_turn,
        median(games, &Growth::all_techs_turn), last_turn_alone,
        total(games, [](const Growth& game) { return game.all_techs_turn > last_turn_alone; }));
}

}  // namespace hexmarch::trials
