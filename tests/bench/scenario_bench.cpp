#include <benchmark/benchmark.h>

#include "core/base/random.h"
#include "core/edit/edit.h"
#include "core/edit/territory.h"
#include "core/io/revisions/journal.h"
#include "core/io/scenario.h"
#include "core/rules/load.h"

using namespace hexmarch;

namespace {

/// A square of land with eight players, a city on every 64th tile and a unit on every 16th.
GameState crowded(std::int64_t side) {
    const RulesetPtr rules = standard_rules();
    const Grid grid = Grid::make(side, side).value();
    GameState state = GameState::empty(rules, Map::filled(grid, rules->terrains.find("plains")));
    for (const char* key : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
        state.players.add({.key = key, .team = state.add_team(key)});
    }
    Dice dice(1, "bench");
    for (const Tile tile : grid.tiles()) {
        const auto [x, y] = grid.coord(tile);
        const PlayerId owner(dice.between(1, 8));
        if (dice.chance(20)) state.map.relief.set(tile, Relief::hill);
        if (dice.chance(25)) state.map.feature.set(tile, rules->features.find("forest"));
        if (dice.chance(10)) state.map.resource.set(tile, rules->resources.find("iron"));
        if (dice.chance(10) && x + 1 < side) state.map.set_river({tile, Side{0}}, Flow::clockwise);
        if (x % 8 == 4 && y % 8 == 4) state.cities.add({.owner = owner, .at = tile});
        if (x % 4 == 0 && y % 4 == 0 && !(x % 8 == 4 && y % 8 == 4)) {
            state.units.add({.type = rules->units.find("warrior"), .owner = owner, .at = tile});
        }
    }
    claim_for_landless_cities(state.map, state.cities);
    return state;
}

void save_scenario(benchmark::State& timer) {
    const GameState state = crowded(timer.range());
    while (timer.KeepRunning()) benchmark::DoNotOptimize(scenario_text(state));
}
BENCHMARK(save_scenario)->Arg(128)->Arg(512)->Unit(benchmark::kMillisecond);

void load_scenario(benchmark::State& timer) {
    const std::string text = scenario_text(crowded(timer.range()));
    while (timer.KeepRunning()) {
        benchmark::DoNotOptimize(read_game(text, "bench", standard_rules()).value());
    }
}
BENCHMARK(load_scenario)->Arg(128)->Arg(512)->Unit(benchmark::kMillisecond);

/// What the window does after a dab of a brush, with the checkpoints that fall due.
void journal_entry(benchmark::State& timer) {
    GameState state = crowded(timer.range());
    Journal journal(std::filesystem::temp_directory_path() / "hexmarch_bench.journal");
    if (!journal.record({}, state)) timer.SkipWithError("cannot write");
    Dice dice(1, "dabs");
    while (timer.KeepRunning()) {
        const Tile centre(dice.below(static_cast<int>(state.grid().size())));
        const TerrainId terrain = state.rules->terrains.find(dice.chance(50) ? "snow" : "desert");
        for (const Tile tile : state.grid().within(centre, 3)) state.map.terrain.set(tile, terrain);
        if (!journal.record({}, state)) timer.SkipWithError("cannot write");
    }
    journal.clear();
}
BENCHMARK(journal_entry)->Arg(64)->Arg(200)->Arg(512)->Unit(benchmark::kMillisecond);

/// What it does at the first change after opening or saving.
void journal_checkpoint(benchmark::State& timer) {
    const GameState state = crowded(timer.range());
    Journal journal(std::filesystem::temp_directory_path() / "hexmarch_bench.journal");
    while (timer.KeepRunning()) {
        if (!journal.record({}, state)) timer.SkipWithError("cannot write");
        journal.clear();
    }
}
BENCHMARK(journal_checkpoint)->Arg(64)->Arg(200)->Arg(512)->Unit(benchmark::kMillisecond);

void brush_dab(benchmark::State& timer) {
    const GameState state = crowded(timer.range());
    const TileList brush = state.grid().within(state.grid().at(20, 20), 3);
    const Edit flood = edit::PaintTiles{{brush.begin(), brush.end()},
                                        {.terrain = state.rules->terrains.find("coast")}};
    while (timer.KeepRunning()) benchmark::DoNotOptimize(apply_edit(state, flood).value());
}
BENCHMARK(brush_dab)->Arg(128)->Arg(512)->Unit(benchmark::kMillisecond);

}  // namespace
