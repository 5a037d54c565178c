#include <benchmark/benchmark.h>

#include "core/experiments/record/game_result.h"
#include "core/experiments/statistics/estimates.h"
#include "core/rules/load.h"

namespace hexmarch {
namespace {

/// Each iteration compares the standard rules with themselves on 20 pairs of fresh seeds. A counter
/// is the share of the comparisons that called that measure different, which should be near 0.05.
void false_alarms(benchmark::State& timer) {
    constexpr int pairs = 20;
    const experiments::Experiment tiny{
        .world = {.size = "16x12", .players = 2, .shape = worldgen::Shape::region},
        .turns = 30,
        .checkpoint = 20};
    const experiments::Design design = experiments::Design::of(tiny, standard_rules()).value();
    std::int64_t seed = 0;
    const auto play_next = [&] {
        for (;;) {
            experiments::GameResult game =
                *play_game(design, {.seed = ++seed}, [] { return false; });
            if (game.failure.empty()) return game;
        }
    };
    while (timer.KeepRunning()) {
        std::array<experiments::Difference, experiments::measures.size()> differences;
        for (int pair = 0; pair < pairs; ++pair) {
            const experiments::GameResult one = play_next();
            const experiments::GameResult other = play_next();
            for (std::size_t m = 0; m < differences.size(); ++m)
                differences[m].add(experiments::measures[m].of(other),
                                   experiments::measures[m].of(one));
        }
        for (std::size_t m = 0; m < differences.size(); ++m) {
            benchmark::Counter& counter = timer.counters[std::string(experiments::measures[m].key)];
            const experiments::Interval possible =
                experiments::measures[m].possible(design.outline());
            counter.value += differences[m].estimate(possible).differs_from(0) ? 1 : 0;
            counter.flags = benchmark::Counter::kAvgIterations;
        }
    }
}
BENCHMARK(false_alarms)->Iterations(400)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hexmarch
