#include <benchmark/benchmark.h>

#include "core/rules/load.h"
#include "core/worldgen/candidates.h"

namespace hexmarch {
namespace {

/// A whole world with twelve starts, on one core. Each run takes the next of ten seeds.
void generate_world(benchmark::State& timer) {
    const RulesetPtr rules = standard_rules();
    worldgen::Settings settings{.width = static_cast<int>(timer.range(0)),
                                .height = static_cast<int>(timer.range(1))};
    while (timer.KeepRunning()) {
        ++settings.seed;
        const auto world = worldgen::make_candidate(rules, settings, {.players = 12});
        if (!world) return timer.SkipWithError(world.error().text().c_str());
    }
}
// The second has ten times the tiles of the first.
BENCHMARK(generate_world)
    ->Args({128, 80})
    ->Args({400, 256})
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hexmarch
