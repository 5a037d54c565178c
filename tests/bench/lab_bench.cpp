#include <benchmark/benchmark.h>

#include "core/experiments/play/play_game.h"
#include "core/experiments/record/measures.h"
#include "core/experiments/statistics/verdict.h"
#include "core/rules/load.h"

namespace hexmarch {
namespace {

/// Each iteration compares the standard rules with themselves on 20 pairs of fresh seeds. A counter
/// is the share of the intervals of that measure that left out zero, which should be near 0.05.
/// "verdict" is the share of the experiments with any verdict, which should be below that.
void false_alarms(benchmark::State& timer) {
    constexpr int pairs = 20;
    const experiments::Experiment tiny{
        .world = {.size = "16x12", .players = 2, .shape = worldgen::Shape::region},
        .turns = 30,
        .checkpoint = 20};
    const experiments::Design design = experiments::Design::of(tiny, standard_rules()).value();
    const std::vector<experiments::Measure> measures = measures_of(design.outline());
    std::int64_t seed = 0;
    const auto play_next = [&] {
        for (;;) {
            experiments::GameResult game =
                *play_game(design, {.seed = ++seed}, [] { return false; });
            if (game.failure.empty()) return game;
        }
    };
    while (timer.KeepRunning()) {
        std::vector<experiments::Difference> differences(measures.size());
        for (int pair = 0; pair < pairs; ++pair) {
            const experiments::GameResult one = play_next();
            const experiments::GameResult other = play_next();
            for (std::size_t m = 0; m < differences.size(); ++m)
                differences[m].add(measures[m].of(other), measures[m].of(one));
        }
        const auto count = [&](const std::string& name, bool alarm) {
            timer.counters[name].value += alarm ? 1 : 0;
            timer.counters[name].flags = benchmark::Counter::kAvgIterations;
        };
        bool any_verdict = false;
        for (std::size_t m = 0; m < differences.size(); ++m) {
            const experiments::Estimate difference = experiments::judged(
                differences[m].estimate(measures[m].possible), 0, {std::ssize(measures)});
            count(measures[m].key, difference.differs_from(0));
            any_verdict |= difference.verdict != experiments::Judgement::none;
        }
        count("verdict", any_verdict);
    }
}
BENCHMARK(false_alarms)->Iterations(400)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hexmarch
