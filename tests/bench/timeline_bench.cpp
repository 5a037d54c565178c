#include <chrono>

#include <benchmark/benchmark.h>

#include "core/rules/load.h"
#include "core/sandbox/sandbox.h"
#include "core/worldgen/candidates.h"
#include "tests/bench/heap.h"

namespace hexmarch {
namespace {

/// Jumps to the last decision of every turn of an 80×52 game, the farthest from a keyframe, and
/// explains it.
void jump_in_timeline(benchmark::State& timer) {
    constexpr std::size_t turns = 250;
    auto world = worldgen::make_candidate(standard_rules(), {.seed = 1, .width = 80, .height = 52},
                                          {.players = 8});
    if (!world) return timer.SkipWithError(world.error().text().c_str());
    const double before = heap_megabytes();
    Sandbox sandbox(std::move(world->state));
    while (sandbox.moment().round < turns) sandbox.step_round();
    timer.counters["history_MB"] = heap_megabytes() - before;

    std::chrono::duration<double, std::milli> worst{};
    for (std::size_t jump = 0; timer.KeepRunning(); ++jump) {
        const auto start = std::chrono::steady_clock::now();
        sandbox.go_to(sandbox.timeline().decision_before({jump * 101 % turns + 1}));
        worst = std::max<decltype(worst)>(worst, std::chrono::steady_clock::now() - start);
    }
    timer.counters["worst_ms"] = worst.count();
}
BENCHMARK(jump_in_timeline)->Iterations(250)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hexmarch
