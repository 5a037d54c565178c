// The trials `random` and `duels`: the AI against weaker players.

#include "tests/bench/trials/trial.h"
#include "tests/bench/trials/trials.h"

namespace hexmarch::trials {
namespace {

/// The seat that the AI under test takes goes round with the seed.
template <class Weaken>
void contest(const Series& series, std::string_view opponents, const WorldSize& size,
             Weaken weaken) {
    const auto hero = [&](int seed) { return static_cast<std::size_t>(seed % size.players); };
    const RulesetPtr rules = series.rules();
    const auto games = series.for_each_seed([&](int seed) {
        GameState state = world_of(rules, seed, size);
        for (const PlayerId id : state.major_players()) {
            if (id.index() - 1 != hero(seed)) weaken(state.players[id], *rules);
            if (size.players == 2 && !state.players[id].personality)
                state.players[id].personality = rules->personalities.find("balanced");
        }
        return play(series, opponents, std::move(state), {});
    });
    std::vector<int> lost;
    for (const Outcome& game : games) {
        if (!game.seats[hero(game.seed)].won) lost.push_back(game.seed);
    }
    fmt::print("  against {}: won {} of {}; lost on seeds [{}]\n", opponents,
               series.worlds - std::ssize(lost), series.worlds, fmt::join(lost, " "));
}

}  // namespace

void against_random(const Series& series) {
    contest(series, "random", {},
            [](Player& player, const Ruleset&) { player.control = Control::random; });
}

/// A duel's world has as much room for each player as the others.
void duels(const Series& series) {
    for (const std::string_view copy : {"pacifist", "hermit"}) {
        contest(series, copy, {.width = 40, .height = 26, .players = 2},
                [copy](Player& player, const Ruleset& rules) {
                    player.personality = rules.personalities.find(copy);
                });
    }
}

}  // namespace hexmarch::trials
