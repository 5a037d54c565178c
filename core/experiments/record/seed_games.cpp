#include "core/experiments/record/seed_games.h"

namespace hexmarch::experiments {

std::span<const GameResult> SeedGames::played(std::size_t variant,
                                              std::optional<std::size_t> treatment) const {
    const auto [first, last] = std::ranges::equal_range(
        games_, std::pair(variant, treatment), {}, [&](const GameResult& game) {
            const GameKey key = game.key_in(outline_);
            return std::pair(key.variant, key.treatment);
        });
    const std::span<const GameResult> games(first, last);
    const auto wanted = outline_.rotations * (treatment ? std::ssize(outline_.seats) : 1);
    const bool failed =
        std::ranges::any_of(games, [](const GameResult& game) { return !game.failure.empty(); });
    return std::ssize(games) == wanted && !failed ? games : std::span<const GameResult>();
}

std::optional<TreatedOutcome> treated_outcome(const SeedGames& seed, std::size_t variant,
                                              std::size_t treatment) {
    const std::span<const GameResult> untreated = seed.played(variant);
    const std::span<const GameResult> treated = seed.played(variant, treatment);
    if (untreated.empty() || treated.empty()) return {};
    TreatedOutcome outcome{.games = std::ssize(treated)};
    for (const GameResult& game : treated) {
        const GameResult& twin = untreated[game.rotation];
        const SeatResult& with = game.seats[game.treated - 1];
        const SeatResult& without = twin.seats[game.treated - 1];
        outcome.win += game.win_of(with);
        outcome.untreated_win += twin.win_of(without);
        outcome.score += with.score;
        outcome.untreated_score += without.score;
    }
    for (double* sum :
         {&outcome.win, &outcome.untreated_win, &outcome.score, &outcome.untreated_score}) {
        *sum /= static_cast<double>(outcome.games);
    }
    return outcome;
}

}  // namespace hexmarch::experiments
