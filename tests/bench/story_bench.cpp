#include <benchmark/benchmark.h>

#include "core/edit/edit.h"
#include "core/edit/problems.h"
#include "core/rules/load.h"
#include "core/session/play.h"
#include "core/worldgen/candidates.h"

namespace hexmarch {
namespace {

/// A 44×28 world of 4 players, whose events wait on conditions of several kinds.
GameState world_with_events(std::int64_t count) {
    GameState state = worldgen::make_candidate(
                          standard_rules(), {.seed = 1, .width = 44, .height = 28}, {.players = 4})
                          .value()
                          .state;
    for (int i = 0; i < count; ++i) {
        const PlayerId player(1 + i % 4);
        const std::string name = fmt::format("v{}", i % 100);
        const std::array<StoryCondition, 4> kinds{
            condition::Turn{i / 10}, condition::Variable{name, 1000},
            condition::Any{{condition::HasGold{player, 90'000}, condition::HasUnits{player, 500}}},
            condition::AreaEntered{.player = player, .area = {Tile(i % 44), Tile(i % 43)}}};
        state.story.events.add(
            {.when = {kinds[i / 4 % kinds.size()]},
             .then = {action::Message{player, "Now {" + name + "}"}, action::AddToVariable{name}}});
    }
    return state;
}

void play_100_turns_with_events(benchmark::State& timer) {
    const GameState start = world_with_events(timer.range());
    while (timer.KeepRunning()) {
        Game game(start);
        PlayRecord record;
        play_rounds(game, 100, AtVictory::play_on, record);
    }
}
BENCHMARK(play_100_turns_with_events)->Arg(0)->Arg(3000)->Unit(benchmark::kMillisecond);

/// What the window does for one change: the edit, and the list of problems.
void edit_one_of_many_events(benchmark::State& timer) {
    const GameState state = world_with_events(timer.range());
    StoryEvent event = *state.story.events.begin();
    event.name = "Renamed";
    while (timer.KeepRunning()) {
        benchmark::DoNotOptimize(
            find_problems(apply_edit(state, edit::PutEvent{event}).value().state));
    }
}
BENCHMARK(edit_one_of_many_events)->Arg(1)->Arg(3000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hexmarch
