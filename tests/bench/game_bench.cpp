#include <benchmark/benchmark.h>

#include "core/model/compare.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "core/worldgen/candidates.h"

namespace hexmarch {
namespace {

/// An all-AI game on one core, victory ignored. Each run takes the next seed from 1. The label is a
/// signature of the games played: a change that only tunes speed leaves it as it was.
void play_game(benchmark::State& timer) {
    worldgen::Settings settings{.width = static_cast<int>(timer.range(0)),
                                .height = static_cast<int>(timer.range(1))};
    std::uint64_t signature = 0;
    const auto count = [&](const char* name, std::size_t amount) {
        timer.counters[name].value += static_cast<double>(amount);
        timer.counters[name].flags = benchmark::Counter::kAvgIterations;
    };
    while (timer.KeepRunning()) {
        timer.PauseTiming();
        ++settings.seed;
        auto world = worldgen::make_candidate(standard_rules(), settings,
                                              {.players = static_cast<int>(timer.range(2))});
        if (!world) return timer.SkipWithError(world.error().text().c_str());
        timer.ResumeTiming();

        Game game(std::move(world->state));
        PlayRecord record;
        play_rounds(game, static_cast<int>(timer.range(3)), AtVictory::play_on, record);

        timer.PauseTiming();
        signature = mix(signature, state_hash(game.state()));
        count("cities", game.state().cities.size());
        count("units", game.state().units.size());
        count("decisions", static_cast<std::size_t>(record.decision_count));
        timer.ResumeTiming();
    }
    timer.SetLabel(fmt::format("signature {:016x}", signature));
}
BENCHMARK(play_game)
    ->Args({80, 52, 8, 250})
    ->Args({80, 52, 8, 150})
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(play_game)->Args({256, 162, 64, 150})->Iterations(2)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hexmarch
