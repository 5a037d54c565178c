// The trial `mirror`.

#include "core/io/scenario.h"
#include "core/rules/load.h"
#include "tests/bench/trials/averages.h"
#include "tests/bench/trials/trial.h"
#include "tests/bench/trials/trials.h"

namespace hexmarch::trials {
namespace {

/// Half a turn of the map gives each side the other's place. The players are listed in turn order.
constexpr std::string_view mirror_scenario = R"({{
  "format": "hexmarch", "version": 1, "name": "Mirror duel", "seed": {seed},
  "rules": {{"barbarians": {{"level": "off"}}}},
  "map": {{"terrain": [
    "----------------",
    "-gggggppppggggg-",
    "-gggggppppggggg-",
    "-gggggppppggggg-",
    "-gggggppppggggg-",
    "-gggggppppggggg-",
    "-gggggppppggggg-",
    "-gggggppppggggg-",
    "-gggggppppggggg-",
    "----------------"]}},
  "players": [{{"id": "{first}", "civilization": "rome", "techs": ["agriculture"]}},
              {{"id": "{second}", "civilization": "rome", "techs": ["agriculture"]}}],
  "cities": [{{"name": "W", "owner": "west", "at": [3, 4], "capital_of": "west"}},
             {{"name": "E", "owner": "east", "at": [12, 5], "capital_of": "east"}}],
  "units": [{{"type": "warrior", "owner": "west", "at": [3, 4]}},
            {{"type": "warrior", "owner": "east", "at": [12, 5]}}]
}})";

GameState mirror_world(const Series& series, int seed, std::string_view first,
                       std::string_view second) {
    const std::string text = fmt::format(fmt::runtime(mirror_scenario), fmt::arg("seed", seed),
                                         fmt::arg("first", first), fmt::arg("second", second));
    GameState state =
        trusted(read_game(text, "mirror", built_in_rules(series.ruleset.value_or(newest_ruleset))))
            .state;
    state.rules = series.with_settings(state.rules);
    return state;
}

}  // namespace

void mirror(const Series& series) {
    for (const bool west_first : {true, false}) {
        const std::string first = west_first ? "west" : "east";
        const auto games = series.for_each_seed([&](int seed) {
            return play(series, "mirror-" + first,
                        mirror_world(series, seed, first, west_first ? "east" : "west"), {});
        });
        const auto sole_wins = [&](std::size_t seat) {
            return total(games, [&](const Outcome& game) {
                return game.seats[seat].won && !game.seats[1 - seat].won;
            });
        };
        const double west = sole_wins(west_first ? 0 : 1);
        const double east = sole_wins(west_first ? 1 : 0);
        const double drawn = series.worlds - west - east;
        fmt::print("  {} first: west won {}, east {}, {} drawn; west's share {:.0f}%\n", first,
                   west, east, drawn, 100 * (west + drawn / 2) / series.worlds);
    }
}

}  // namespace hexmarch::trials
