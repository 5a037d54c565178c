// The trial `diffusion`.

#include <cmath>

#include "tests/bench/trials/averages.h"
#include "tests/bench/trials/trial.h"
#include "tests/bench/trials/trials.h"

namespace hexmarch::trials {

void diffusion(const Series& series) {
    constexpr int turn = 120;
    const auto gaps = [&](const std::string& model) {
        Series variant = series;
        variant.settings.push_back("diffusion.model=" + model);
        std::vector<double> found;
        const RulesetPtr rules = variant.rules();
        const auto games = series.for_each_seed([&](int seed) {
            return play(series, "diffusion-" + model, world_of(rules, seed, {}),
                        {.turns = turn, .to_the_end = true});
        });
        found.reserve(games.size());
        for (const Outcome& game : games) {
            const auto [last, first] =
                std::ranges::minmax(game.seats | std::views::transform(of_seat(&Standing::techs)));
            found.push_back(first - last);
        }
        return found;
    };
    const std::vector<double> with = gaps("treaties");
    std::vector<double> change = gaps("off");
    const double count = series.worlds;
    const double without = total(change, std::identity()) / count;
    std::ranges::transform(with, change, change.begin(), std::minus());
    const double mean = total(change, std::identity()) / count;
    const double variance = total(change, [&](double one) { return (one - mean) * (one - mean); }) /
                            std::max(1.0, count - 1);
    fmt::print(
        "  mean gap in techs at turn {}: {:.2f} with treaties, {:.2f} with it off; change {:+.2f}, "
        "standard error {:.2f}\n",
        turn, without + mean, without, mean, std::sqrt(variance / count));
}

}  // namespace hexmarch::trials
