// Paints 1,000 strokes on a 256x160 world through the tools and the map's scene, then undoes them.

#include <QApplication>

#include <benchmark/benchmark.h>

#include "core/base/random.h"
#include "core/rules/load.h"
#include "core/worldgen/builder.h"
#include "core/worldgen/world.h"
#include "editor/design/design_map.h"
#include "editor/design/tools/toolbox.h"
#include "editor/map/map_view.h"
#include "editor/workspace/workspace.h"
#include "tests/bench/heap.h"

using namespace hexmarch;

namespace {

constexpr int strokes = 1000;

/// Twenty-four medieval realms, so that the history has cities and units to keep as well as tiles.
GameState peopled_world() {
    const auto world =
        worldgen::generate_world(standard_rules(), {.seed = 1, .width = 256, .height = 160});
    return worldgen::make_playable(world->state, {.players = 24, .era = "medieval"})->state;
}

template <class Work>
double cpu_ms(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// With any swatch of any brush, five tiles wide and a dozen long, with no report of the pointer in
/// between: the cheapest that a stroke can be.
void any_stroke(Toolbox& tools, const Grid& grid, Dice& dice) {
    tools.choose(dice.pick(brushTools()).key);
    tools.setSwatch(
        static_cast<std::size_t>(dice.below(static_cast<int>(tools.swatches().size()))));
    tools.setRadius(2);
    const Coord from{dice.below(grid.width()), dice.between(6, grid.height() - 7)};
    tools.press({grid.at(from)});
    tools.release({grid.at(from.x + 10, from.y + dice.between(-6, 6))});
    tools.hover({});
}

void paint_and_undo(benchmark::State& timer) {
    Workspace workspace(standard_rules());
    Toolbox tools(workspace);
    MapView map;
    const DesignMap design_map(workspace, tools, map);
    workspace.document().reset(peopled_world());
    QUndoStack& history = workspace.document().history();
    Dice dice(1, "strokes");
    while (timer.KeepRunning()) {
        const double before = heap_megabytes();
        // A stroke that is refused or changes nothing is neither counted nor timed.
        double painting = 0;
        for (int count = 0; count < strokes; count = history.count()) {
            const double took = cpu_ms([&] { any_stroke(tools, workspace.state().grid(), dice); });
            if (history.count() > count) painting += took;
        }
        timer.counters["history_MB"] = heap_megabytes() - before;
        const double undoing = cpu_ms([&] {
            while (history.canUndo()) history.undo();
        });
        timer.counters["stroke_ms"] = painting / strokes;
        timer.counters["undo_ms"] = undoing / strokes;
    }
}
BENCHMARK(paint_and_undo)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
