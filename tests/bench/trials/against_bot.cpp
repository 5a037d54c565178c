// The trials `rivals`, `rush`, `greedy`, `horde` and `turtle`.

#include "tests/bench/trials/trials.h"

namespace hexmarch::trials {

void against_bot(const Series& series, rivals::Style style) {
    const RulesetPtr rules = series.rules();
    const auto games = series.for_each_seed([&](int seed) {
        return rivals::play_duel(style, trusted(rivals::duel_world(rules, seed)),
                                 [&](const Game& game) { series.save(key_of(style), game); });
    });
    fmt::print("  {} won {} of {}\n", key_of(style),
               std::ranges::count(games, true, &rivals::Duel::bot_won), series.worlds);
    for (int i = 0; i < series.worlds; ++i) {
        const rivals::Duel& game = games[i];
        if (!game.bot_won && !series.lists_all) continue;
        fmt::print(
            "    seed {:3} {} on turn {:3} by {:8}  bot:AI cities {}:{}, citizens {}:{}, techs "
            "{}:{}\n",
            series.first_seed + i, game.bot_won ? "won" : "lost", game.turn,
            game.victory ? key_of(*game.victory) : "default", game.bot.cities, game.ai.cities,
            game.bot.citizens, game.ai.citizens, game.bot.techs, game.ai.techs);
    }
}

}  // namespace hexmarch::trials
